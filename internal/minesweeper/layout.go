// Package minesweeper holds the rules and the text forms of minesweeper.
package minesweeper

import "github.com/puzzled/puzzled/internal/grid"

// MaxSide bounds a board's rows and columns.
const MaxSide = 1000

// Layout is where the mines are.
type Layout struct {
	grid.Size
	mines []bool
	// counts holds the number of mines around each cell.
	counts []uint8
}

func newLayout(size grid.Size, mines []bool) *Layout {
	layout := &Layout{size, mines, make([]uint8, size.Area())}
	for i, mined := range mines {
		if !mined {
			continue
		}
		for neighbour := range size.Around(size.CellAt(i)) {
			layout.counts[size.Index(neighbour)]++
		}
	}
	return layout
}
