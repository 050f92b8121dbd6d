package sudoku

import "github.com/puzzled/puzzled/internal/grid"

// MaxSize is the side of the largest board.
const MaxSize = 16

// Shape is the geometry of one size of board. Cells are row-major indexes.
// All boards of a size share one Shape, so it must not be changed.
type Shape struct {
	Size int       // the side, which is also the largest digit
	Box  grid.Size // the rows and columns of one box
	// Units lists the cells of each row, then each column, then each box.
	Units [][]int
	// UnitsOf gives a cell's row, column and box, as indexes into Units.
	UnitsOf [][3]int
	// Peers lists the other cells that share a unit with a cell, in order.
	Peers [][]int
}

var shapes = []*Shape{newShape(2, 2), newShape(2, 3), newShape(3, 3), newShape(3, 4), newShape(4, 4)}

// ShapeOf returns the shape with the given side, or nil if there is none.
func ShapeOf(size int) *Shape {
	for _, shape := range shapes {
		if shape.Size == size {
			return shape
		}
	}
	return nil
}

func shapeWithArea(area int) *Shape {
	for _, shape := range shapes {
		if shape.Area() == area {
			return shape
		}
	}
	return nil
}

// Area returns the number of cells.
func (s *Shape) Area() int { return s.Size * s.Size }

// Grid returns the board's extent, which converts between cells and indexes.
func (s *Shape) Grid() grid.Size { return grid.Size{Rows: s.Size, Cols: s.Size} }

func newShape(boxRows, boxCols int) *Shape {
	size := boxRows * boxCols
	s := &Shape{
		Size:    size,
		Box:     grid.Size{Rows: boxRows, Cols: boxCols},
		Units:   make([][]int, 3*size),
		UnitsOf: make([][3]int, size*size),
		Peers:   make([][]int, size*size),
	}
	for cell := range s.UnitsOf {
		row, col := cell/size, cell%size
		box := row/boxRows*boxRows + col/boxCols
		s.UnitsOf[cell] = [3]int{row, size + col, 2*size + box}
		for _, unit := range s.UnitsOf[cell] {
			s.Units[unit] = append(s.Units[unit], cell)
		}
	}
	for cell, own := range s.UnitsOf {
		for other, theirs := range s.UnitsOf {
			if other != cell && (own[0] == theirs[0] || own[1] == theirs[1] || own[2] == theirs[2]) {
				s.Peers[cell] = append(s.Peers[cell], other)
			}
		}
	}
	return s
}
