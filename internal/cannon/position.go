// Package cannon holds the rules, the text forms and the solver of the cannon's
// tour: a piece that moves along rows and columns, always over exactly one other.
package cannon

import "github.com/puzzled/puzzled/internal/grid"

// MaxSide bounds a board's rows and columns.
const MaxSide = 4096

// Position is a board of pieces that stand still, the cannon, and its goal.
type Position struct {
	grid.Size
	Start grid.Cell
	Goal  *grid.Cell // nil if there is none

	pieces []bool
}

// directions are the four ways along a row or column, opposites side by side.
var directions = [...]grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

func (p *Position) hasPiece(cell grid.Cell) bool { return p.Contains(cell) && p.pieces[p.Index(cell)] }

func (p *Position) isEmpty(cell grid.Cell) bool { return p.Contains(cell) && !p.pieces[p.Index(cell)] }

// appendLandings appends the squares that a cannon on from can jump to along step.
func (p *Position) appendLandings(landings []grid.Cell, from, step grid.Cell) []grid.Cell {
	screen := from.Add(step)
	for p.isEmpty(screen) {
		screen = screen.Add(step)
	}
	for cell := screen.Add(step); p.isEmpty(cell); cell = cell.Add(step) {
		landings = append(landings, cell)
	}
	return landings
}
