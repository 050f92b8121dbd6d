// Versus times two shell commands in turn, on one core's worth of CPU, and
// prints how many times faster the first is:
//
//	go run ./tools/versus 'bin/puzzled sudoku solve FILE' 'PEER FILE'
//
// Times on a shared machine drift, so only a ratio from one run means anything.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"time"
)

func main() {
	rounds := flag.Int("rounds", 7, "how often to run each command")
	items := flag.Float64("items", 1, "how many items our command handles")
	peerItems := flag.Float64("peer-items", 0, "how many the peer's handles, if not as many")
	flag.Parse()
	if flag.NArg() != 2 || *rounds < 1 {
		log.Fatal("usage: versus [flags] OUR-COMMAND PEER-COMMAND")
	}
	if *peerItems == 0 {
		peerItems = items
	}
	var ours, theirs, ratios []float64
	for range *rounds {
		our, their := *items/cpuTime(flag.Arg(0)).Seconds(), *peerItems/cpuTime(flag.Arg(1)).Seconds()
		ours, theirs, ratios = append(ours, our), append(theirs, their), append(ratios, our/their)
	}
	fmt.Printf("ours %.1f/s, peer %.1f/s, ratio %.2f (from %.2f to %.2f)\n",
		median(ours), median(theirs), median(ratios), slices.Min(ratios), slices.Max(ratios))
}

// cpuTime returns the user and system time of a command, whose output it discards.
func cpuTime(command string) time.Duration {
	cmd := exec.Command("sh", "-c", command)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOMAXPROCS=1"), os.Stderr
	if err := cmd.Run(); err != nil {
		log.Fatalf("%s: %v", command, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
