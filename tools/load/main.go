// Load measures the suite under load. It starts the binaries itself, on
// loopback, and stops them when its fixed time is up:
//
//	go run ./tools/load [flags] path|overload|uploads|restart
package main

import (
	"flag"
	"fmt"
	"os"
	"time"
)

var (
	binDir      = flag.String("bin", "bin", "the directory of the binaries")
	duration    = flag.Duration("time", time.Minute, "how long to keep the load up")
	viaHTTP     = flag.Bool("http", false, "overload and uploads: call through the gateway")
	sameRequest = flag.Bool("same", false, "overload: repeat one request, as clients that retry do")
	costly      = flag.String("board", "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
		"overload: the sudoku that is costly to explain; by default Arto Inkala's of 2012")
)

func main() {
	flag.Parse()
	scenarios := map[string]func(*fleet) error{
		"path": measurePath, "overload": measureOverload, "uploads": measureUploads, "restart": measureRestarts,
		"noop-service": serveNoop, "noop-gateway": serveStockGateway,
	}
	scenario, known := scenarios[flag.Arg(0)]
	if !known {
		fmt.Fprintln(os.Stderr, "usage: load [flags] path|overload|uploads|restart")
		flag.PrintDefaults()
		os.Exit(2)
	}
	var f fleet
	err := scenario(&f)
	if f.stop(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}
