package generator

import (
	"math/bits"

	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/sudoku/explainer"
)

// The ratings of the singles.
const (
	lastValue    explainer.Rating = 10
	hiddenInBox  explainer.Rating = 12
	hiddenInLine explainer.Rating = 15
	nakedSingle  explainer.Rating = 23
)

// place is a cell and the digit that the solution has there.
type place struct {
	row, col, box, digit uint8 // the digit counts from 0
	band, stack          uint8
	// boxRows and boxCols have a bit for each row and column of the cell's box.
	boxRows, boxCols uint16
}

// tally says where the givens are, as bit sets.
type tally struct {
	digitsIn  [3][sudoku.MaxSize]uint16 // of each row, column and box
	filledRow [sudoku.MaxSize]uint16    // the filled columns of a row
	filledCol [sudoku.MaxSize]uint16    // the filled rows of a column
	rowsWith  [sudoku.MaxSize]uint16    // by digit
	colsWith  [sudoku.MaxSize]uint16
	// boxColsWith has, by digit and band, the columns of the boxes that hold the
	// digit. BoxRowsWith is the same for a stack's rows.
	boxColsWith, boxRowsWith [sudoku.MaxSize][4]uint16
}

func (t *tally) toggle(p *place) {
	row, col, digit := uint16(1)<<p.row, uint16(1)<<p.col, uint16(1)<<p.digit
	t.digitsIn[0][p.row] ^= digit
	t.digitsIn[1][p.col] ^= digit
	t.digitsIn[2][p.box] ^= digit
	t.filledRow[p.row] ^= col
	t.filledCol[p.col] ^= row
	t.rowsWith[p.digit] ^= row
	t.colsWith[p.digit] ^= col
	t.boxColsWith[p.digit][p.band] ^= p.boxCols
	t.boxRowsWith[p.digit][p.stack] ^= p.boxRows
}

// singles answers the question that digging asks most: would singles alone put
// these cells back? Then the puzzle keeps its solution and gets no harder than a
// single. Knowing the solution makes each test a few bit operations.
type singles struct {
	tally
	hardest explainer.Rating // the hardest single that may be used
	all     uint16
	places  []place
	blanks  []*place // scratch
}

// reset starts from a full grid.
func (s *singles) reset(shape *sudoku.Shape, solution []uint8) {
	s.tally, s.all, s.places = tally{}, uint16(1<<shape.Size-1), s.places[:0]
	boxRows, boxCols := shape.Box.Rows, shape.Box.Cols
	for cell, units := range shape.UnitsOf {
		row, col, box := units[0], units[1]-shape.Size, units[2]-2*shape.Size
		band, stack := box/boxRows, box%boxRows
		s.places = append(s.places, place{
			uint8(row), uint8(col), uint8(box), solution[cell] - 1, uint8(band), uint8(stack),
			(1<<boxRows - 1) << (band * boxRows), (1<<boxCols - 1) << (stack * boxCols),
		})
		s.toggle(&s.places[cell])
	}
}

// restores reports whether singles fill the orbit, given a puzzle in which it is blank.
func (s *singles) restores(cells orbit, puzzle []uint8) bool {
	t := s.tally
	// Most removals early on are undone at once, with no need to look further.
	missing := len(cells)
	for _, cell := range cells {
		if s.isSingle(&t, &s.places[cell]) {
			missing--
		}
	}
	if missing == 0 {
		return true
	}
	s.blanks = s.blanks[:0]
	for cell, digit := range puzzle {
		if digit == 0 {
			s.blanks = append(s.blanks, &s.places[cell])
		}
	}
	for blanks := s.blanks; ; {
		left := blanks[:0]
		for _, p := range blanks {
			if s.isSingle(&t, p) {
				t.toggle(p)
			} else {
				left = append(left, p)
			}
		}
		if filled := s.allFilled(&t, cells); filled || len(left) == len(blanks) {
			return filled
		}
		blanks = left
	}
}

func (s *singles) allFilled(t *tally, cells orbit) bool {
	for _, cell := range cells {
		if p := &s.places[cell]; t.filledRow[p.row]&(1<<p.col) == 0 {
			return false
		}
	}
	return true
}

func (s *singles) isSingle(t *tally, p *place) bool {
	row, col := uint16(1)<<p.row, uint16(1)<<p.col
	if s.hardest >= nakedSingle && t.digitsIn[0][p.row]|t.digitsIn[1][p.col]|t.digitsIn[2][p.box]|1<<p.digit == s.all {
		return true
	}
	if s.hardest >= hiddenInLine &&
		(t.filledRow[p.row]|t.colsWith[p.digit]|t.boxColsWith[p.digit][p.band]|col == s.all ||
			t.filledCol[p.col]|t.rowsWith[p.digit]|t.boxRowsWith[p.digit][p.stack]|row == s.all) {
		return true
	}
	if s.hardest < hiddenInBox {
		return t.digitsIn[2][p.box]|1<<p.digit == s.all
	}
	openCols := p.boxCols &^ t.colsWith[p.digit]
	if openCols&^t.filledRow[p.row] != col {
		return false
	}
	for others := p.boxRows &^ t.rowsWith[p.digit] &^ row; others != 0; others &= others - 1 {
		if openCols&^t.filledRow[bits.TrailingZeros16(others)] != 0 {
			return false
		}
	}
	return true
}
