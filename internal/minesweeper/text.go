package minesweeper

import (
	"strings"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
)

const (
	// markSymbols is indexed by Mark.
	markSymbols = "012345678?F*"
	mineSymbol  = '*'
	emptySymbol = '.'
)

var layoutFormat = grid.Format{
	Alphabet:    alphabetWithNumbers(map[byte]string{mineSymbol: "💣", emptySymbol: "·"}),
	Legend:      `"*" or "."`,
	Empty:       ".012345678",
	SpaceIsCell: true,
	MaxSide:     MaxSide,
}

var viewFormat = grid.Format{
	Alphabet:     alphabetWithNumbers(map[byte]string{mineSymbol: "💣", '?': "", 'F': "⚑🚩"}),
	Legend:       `"?" for covered, "F" for a flag, a number from 0 to 8, or "*"`,
	PrintsDigits: true,
	MaxSide:      MaxSide,
}

func alphabetWithNumbers(spellings map[byte]string) *grid.Alphabet {
	for number := range Covered {
		spellings[markSymbols[number]] = ""
	}
	return grid.NewAlphabet(spellings)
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
	layout := NewLayout(sheet.Size, mines)
	// Without this check, a board that marks its mines with 1 would read as having none.
	for i, symbol := range sheet.Symbols {
		if symbol != emptySymbol && symbol != markSymbols[layout.marks[i]] {
			return nil, sheet.Fault(i, `this cell says %c but touches %d mines; write a mine as "*" and any other cell as "."`,
				symbol, layout.marks[i])
		}
	}
	return layout, nil
}

// String returns the canonical text.
func (l *Layout) String() string { return text(l.Size, l.marks, "...........*") }

// Annotated returns the text with each empty cell's count of neighbouring mines.
func (l *Layout) Annotated() string { return text(l.Size, l.marks, markSymbols) }

// String returns the canonical text.
func (v *View) String() string { return text(v.Size, v.Marks, markSymbols) }

func text(size grid.Size, marks []Mark, spelling string) string {
	symbols := make([]byte, len(marks))
	for i, mark := range marks {
		symbols[i] = spelling[mark]
	}
	return grid.Join(size, symbols)
}

// ParseView reads a view that is small enough to solve: rows of "?" for a
// covered cell, "F" for a flag, numbers, and "*" for an open mine.
func ParseView(text string) (*View, error) {
	format := viewFormat
	format.MaxSide = MaxSolvedSide
	view, _, err := readView(&format, text)
	return view, err
}

// ParseShown reads what a picture shows: the view, held against the layout if there is
// one, or else the board, which may be a layout to show open or a view itself.
func ParseShown(board, view string) (*View, error) {
	if board == "" && view == "" {
		return nil, fault.New(fault.MissingField, "board", "send a board or a view")
	}
	if board == "" {
		shown, _, err := readView(&viewFormat, view)
		return shown, fault.In("view", err)
	}
	layout, err := ParseLayout(board)
	switch {
	case err == nil && view == "":
		return &View{layout.Size, layout.marks}, nil
	case err == nil:
		shown, err := parseViewOf(layout, view)
		return shown, fault.In("view", err)
	case view == "" && strings.ContainsAny(board, "?Ff"):
		shown, _, err := readView(&viewFormat, board)
		return shown, fault.In("board", err)
	}
	return nil, fault.In("board", err)
}

func readView(format *grid.Format, text string) (*View, *grid.Sheet, error) {
	sheet, err := format.Read(text)
	if err != nil {
		return nil, nil, err
	}
	view := &View{sheet.Size, make([]Mark, sheet.Area())}
	for i, symbol := range sheet.Symbols {
		view.Marks[i] = Mark(strings.IndexByte(markSymbols, symbol))
	}
	return view, sheet, nil
}

// parseViewOf reads a view and holds it against the layout.
func parseViewOf(layout *Layout, text string) (*View, error) {
	view, sheet, err := readView(&viewFormat, text)
	if err != nil {
		return nil, err
	}
	if view.Size != layout.Size {
		return nil, fault.New(fault.InvalidField, "", "the view is %v, but the board is %v", view.Size, layout.Size)
	}
	for i, mark := range view.Marks {
		if !mark.IsCovered() && mark != layout.marks[i] {
			// The message must not say what is there, as it may reach a player.
			err := sheet.Fault(i, "this cell contradicts the board")
			err.Kind = fault.InvalidField
			return nil, err
		}
	}
	return view, nil
}
