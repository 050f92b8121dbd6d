package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// tick is how often a long run flushes its output and redraws its bar.
const tick = 200 * time.Millisecond

const unknownTotal = -1

// progress is how far a run has come.
type progress struct {
	bar      *progressbar.ProgressBar // nil unless standard error is a terminal
	done     int64                    // in the unit of the bar's total
	puzzles  int
	lastTick time.Time
}

func (r *run) startProgress(total int64) {
	r.progress.lastTick = time.Now()
	if stderr := r.command.ErrOrStderr(); isTerminal(stderr) {
		r.progress.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(stderr),
			progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0))
	}
}

// advance records finished work. A run shorter than a tick never shows a bar.
func (r *run) advance(amount, puzzles int) {
	p := &r.progress
	p.done, p.puzzles = p.done+int64(amount), p.puzzles+puzzles
	if time.Since(p.lastTick) < tick {
		return
	}
	p.lastTick = time.Now()
	r.out.Flush()
	if p.bar != nil {
		// A bar that cannot be drawn is no reason to stop.
		_ = p.bar.Set64(p.done)
		p.bar.Describe(fmt.Sprintf("%d puzzles", p.puzzles))
	}
}

// clear takes the bar off the line, for other output to use. The next tick draws it again.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// totalBytes returns the size of the files, if they all have one.
func totalBytes(files []string) (total int64) {
	for _, file := range files {
		info, err := os.Stat(file)
		if err != nil || !info.Mode().IsRegular() {
			return unknownTotal
		}
		total += info.Size()
	}
	if total == 0 {
		return unknownTotal
	}
	return total
}
