package minesweeper

import "github.com/puzzled/puzzled/internal/grid"

const (
	mineSymbol  = '*'
	emptySymbol = '.'
)

var layoutFormat = grid.Format{
	Alphabet: grid.NewAlphabet(map[byte]string{
		mineSymbol: "", emptySymbol: "·",
		'0': "", '1': "", '2': "", '3': "", '4': "", '5': "", '6': "", '7': "", '8': "",
	}),
	Legend:      `"*" or "."`,
	Empty:       ".012345678",
	SpaceIsCell: true,
	MaxSide:     MaxSide,
}

// ParseLayout reads rows of "*" for a mine and "." for an empty cell, or an
// annotated board.
func ParseLayout(text string) (*Layout, error) {
	sheet, err := layoutFormat.Read(text)
	if err != nil {
		return nil, err
	}
	mines := make([]bool, sheet.Area())
	for i, symbol := range sheet.Symbols {
		mines[i] = symbol == mineSymbol
	}
	layout := newLayout(sheet.Size, mines)
	// Without this check, a board that marks its mines with 1 would read as having none.
	for i, symbol := range sheet.Symbols {
		if symbol != mineSymbol && symbol != emptySymbol && symbol != '0'+layout.counts[i] {
			return nil, sheet.Fault(i, `this cell says %c but touches %d mines; write a mine as "*" and any other cell as "."`,
				symbol, layout.counts[i])
		}
	}
	return layout, nil
}

// String returns the canonical text.
func (l *Layout) String() string {
	return l.text(func(int) byte { return emptySymbol })
}

// Annotated returns the text with each empty cell's count of neighbouring mines.
func (l *Layout) Annotated() string {
	return l.text(func(i int) byte { return '0' + l.counts[i] })
}

func (l *Layout) text(emptyCell func(index int) byte) string {
	symbols := make([]byte, l.Area())
	for i, mined := range l.mines {
		if symbols[i] = mineSymbol; !mined {
			symbols[i] = emptyCell(i)
		}
	}
	return grid.Join(l.Size, symbols)
}
