package solver

import (
	"context"

	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/work"
)

// Solver holds the memory of a search, for reuse. Its zero value is ready. It
// is not safe for concurrent use.
type Solver struct{}

// Count counts solutions up to limit, and writes the first into solution
// unless that is nil. Conflicting givens count 0. It fails only when ctx ends.
func (*Solver) Count(ctx context.Context, shape *sudoku.Shape, digits []uint8, limit int, solution []uint8) (int, error) {
	s := search{shape: shape, all: 1<<shape.Size - 1, limit: max(limit, 1), meter: work.NewMeter(ctx, work.Unlimited)}
	var start position
	for cell, digit := range digits {
		if digit == 0 {
			continue
		}
		if s.candidates(&start, cell)&(1<<(digit-1)) == 0 {
			return 0, nil
		}
		s.place(&start, cell, 1<<(digit-1))
	}
	if err := s.explore(start); err != nil {
		return 0, err
	}
	if s.result.Count > 0 {
		copy(solution, s.result.Solution.Digits())
	}
	return s.result.Count, nil
}

// HasSolutionWithout reports whether there is a solution in which the blank
// cell is not digit.
func (s *Solver) HasSolutionWithout(ctx context.Context, shape *sudoku.Shape, digits []uint8, cell int, digit uint8) (bool, error) {
	trial := append([]uint8(nil), digits...)
	for trial[cell] = 1; int(trial[cell]) <= shape.Size; trial[cell]++ {
		if trial[cell] == digit {
			continue
		}
		if count, err := s.Count(ctx, shape, trial, 1, nil); count > 0 || err != nil {
			return count > 0, err
		}
	}
	return false, nil
}
