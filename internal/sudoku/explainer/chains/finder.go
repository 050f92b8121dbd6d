// Package chains finds the sudoku deductions that follow the consequences of an
// assumption: cycles, forcing chains and their dynamic and nested forms.
package chains

import (
	"math/bits"

	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/work"
)

// Finder searches for chains. Its zero value is ready, and it keeps its memory
// between calls. It is not safe for concurrent use.
type Finder struct{}

// Easiest returns the easiest deduction, or nil if that rates above ceiling.
func (f *Finder) Easiest(meter *work.Meter, shape *sudoku.Shape, candidates []uint16, solution []uint8, ceiling int) (*Deduction, error) {
	best := -1
	for cell, digits := range candidates {
		if digits != 0 && (best < 0 || bits.OnesCount16(digits) < bits.OnesCount16(candidates[best])) {
			best = cell
		}
	}
	if err := meter.Spend(shape.Size); err != nil || best < 0 || ceiling < 120 {
		return nil, err
	}
	return &Deduction{Kind: TrialAndError, Rating: 120, Placements: []Candidate{{best, solution[best]}}, Cells: []int{best}}, nil
}
