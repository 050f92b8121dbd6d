package explainer

import (
	"fmt"
	"slices"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/sudoku"
)

// Marks are the pencil marks of one cell.
type Marks struct {
	Cell   grid.Cell
	Digits []int
}

// Request is a puzzle, a player's progress in it, and how far to explain.
type Request struct {
	Givens *sudoku.Board
	// Entries holds the player's digits, with or without the givens. It may be nil.
	Entries *sudoku.Board
	// Marks narrow the candidates of empty cells. A cell without any has every
	// digit that its peers allow.
	Marks          []Marks
	MaxSteps       int  // 0 for no limit
	UntilPlacement bool // stop after the first step that fills a cell
}

func (r *Request) check() error {
	switch {
	case r.Givens == nil:
		return fault.New(fault.MissingField, "board", "a board is required")
	case r.Entries != nil && r.Entries.Shape() != r.Givens.Shape():
		return fault.New(fault.InvalidField, "entries", "the grid is %v, but the board is %v",
			r.Entries.Shape().Grid(), r.Givens.Shape().Grid())
	case r.MaxSteps < 0:
		return fault.New(fault.InvalidField, "max_steps", "%d is negative; use 0 for all steps", r.MaxSteps)
	}
	return nil
}

// digits returns the givens with the entries written over them.
func (r *Request) digits() []uint8 {
	digits := slices.Clone(r.Givens.Digits())
	if r.Entries != nil {
		for cell, digit := range r.Entries.Digits() {
			if digit != 0 {
				digits[cell] = digit
			}
		}
	}
	return digits
}

// allowed returns the digits that the marks leave open in each cell.
func (r *Request) allowed() ([]mask, error) {
	size := r.Givens.Shape().Grid()
	allowed := make([]mask, size.Area())
	var listed cellSet
	for i, marks := range r.Marks {
		field := fmt.Sprintf("candidates[%d]", i)
		if err := size.Check(field+".cell", marks.Cell); err != nil {
			return nil, err
		}
		cell := size.Index(marks.Cell)
		if listed.meets(only[cell]) {
			return nil, fault.New(fault.InvalidField, field+".cell", "%v is listed twice", marks.Cell)
		}
		listed = listed.or(only[cell])
		for _, digit := range marks.Digits {
			if digit < 1 || digit > size.Rows {
				return nil, fault.New(fault.InvalidField, field+".digits", "%d is not a digit from 1 to %d", digit, size.Rows)
			}
			allowed[cell] |= bit(digit - 1)
		}
	}
	for cell, digits := range allowed {
		if digits == 0 {
			allowed[cell] = ^mask(0)
		}
	}
	return allowed, nil
}
