package wire

import (
	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/minesweeper"
)

// ToMineLayout parses a request's board.
func ToMineLayout(board string) (*minesweeper.Layout, error) {
	layout, err := minesweeper.ParseLayout(board)
	return layout, fault.In("board", err)
}
