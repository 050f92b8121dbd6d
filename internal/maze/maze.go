// Package maze holds the rules and the text forms of mazes.
package maze

import "github.com/puzzled/puzzled/internal/grid"

// MaxSide bounds a board's rows and columns.
const MaxSide = 4096

// Maze is a board of walls and floor, with a start and at least one goal.
type Maze struct {
	grid.Size
	Start grid.Cell
	Goals []grid.Cell

	walls []bool
}

// New returns the maze with the given row-major walls.
func New(size grid.Size, walls []bool, start, goal grid.Cell) *Maze {
	return &Maze{size, start, []grid.Cell{goal}, walls}
}

// IsFloor reports whether a cell is on the board and not a wall.
func (m *Maze) IsFloor(cell grid.Cell) bool {
	return m.Contains(cell) && !m.walls[m.Index(cell)]
}
