// Package solver finds and counts the solutions of a sudoku.
package solver

import (
	"context"
	"math/bits"

	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/work"
)

// Result is what a search found.
type Result struct {
	Count    int           // the number of solutions, up to the limit
	Solution *sudoku.Board // the first of them; nil if there is none
}

// Solve counts a board's solutions up to limit, which is taken to be at least 1.
// It fails only when ctx ends.
func Solve(ctx context.Context, board *sudoku.Board, limit int) (Result, error) {
	s := search{shape: board.Shape(), limit: max(limit, 1), meter: work.NewMeter(ctx, work.Unlimited)}
	s.all = 1<<s.shape.Size - 1
	var start position
	for cell, digit := range board.Digits() {
		if digit == 0 {
			continue
		}
		if s.candidates(&start, cell)&(1<<(digit-1)) == 0 {
			return Result{}, nil
		}
		s.place(&start, cell, 1<<(digit-1))
	}
	if err := s.explore(start); err != nil {
		return Result{}, err
	}
	return s.result, nil
}

// digitSet has bit d-1 set for digit d.
type digitSet = uint16

type position struct {
	digits [sudoku.MaxSize * sudoku.MaxSize]uint8
	used   [3 * sudoku.MaxSize]digitSet // by unit
}

type search struct {
	shape  *sudoku.Shape
	all    digitSet
	limit  int
	meter  *work.Meter
	result Result
}

func (s *search) explore(start position) error {
	for stack := []position{start}; len(stack) > 0 && s.result.Count < s.limit; {
		if err := s.meter.Spend(s.shape.Size); err != nil {
			return err
		}
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		cell, options := s.choose(&p)
		if cell == full {
			if err := s.record(&p); err != nil {
				return err
			}
		}
		for ; options != 0; options &= options - 1 {
			stack = append(stack, p)
			s.place(&stack[len(stack)-1], cell, options&-options)
		}
	}
	return nil
}

func (s *search) record(p *position) (err error) {
	if s.result.Count++; s.result.Count == 1 {
		s.result.Solution, err = sudoku.New(p.digits[:s.shape.Area()])
	}
	return err
}

// full is the cell that choose returns when none is blank.
const full = -1

// choose returns the cell to fill next and the digits to try there: a single if
// there is one, or else the fewest candidates. No digits means a dead end.
func (s *search) choose(p *position) (best int, options digitSet) {
	var candidates [len(p.digits)]digitSet
	best, fewest := full, s.shape.Size+1
	for cell := range s.shape.Area() {
		if p.digits[cell] != 0 {
			continue
		}
		candidates[cell] = s.candidates(p, cell)
		if count := bits.OnesCount16(candidates[cell]); count <= 1 {
			return cell, candidates[cell]
		} else if count < fewest {
			best, options, fewest = cell, candidates[cell], count
		}
	}
	for unit, cells := range s.shape.Units {
		var once, twice digitSet
		for _, cell := range cells {
			twice |= once & candidates[cell]
			once |= candidates[cell]
		}
		if once|p.used[unit] != s.all {
			return cells[0], 0
		}
		for _, cell := range cells {
			if hidden := candidates[cell] &^ twice; hidden != 0 {
				return cell, hidden & -hidden
			}
		}
	}
	return best, options
}

func (s *search) candidates(p *position, cell int) digitSet {
	units := &s.shape.UnitsOf[cell]
	return s.all &^ (p.used[units[0]] | p.used[units[1]] | p.used[units[2]])
}

func (s *search) place(p *position, cell int, digit digitSet) {
	p.digits[cell] = uint8(bits.Len16(digit))
	for _, unit := range s.shape.UnitsOf[cell] {
		p.used[unit] |= digit
	}
}
