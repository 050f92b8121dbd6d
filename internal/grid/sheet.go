package grid

import (
	"bytes"
	"strings"

	"github.com/puzzled/puzzled/internal/fault"
)

// Sheet is a rectangle of canonical symbols that remembers where in the text
// each one stood.
type Sheet struct {
	Size
	Symbols []byte // row-major

	rows   []Line
	layout layout
}

// Fault returns a MalformedBoard fault at the symbol with the given index.
func (s *Sheet) Fault(index int, format string, args ...any) *fault.Error {
	cell := s.CellAt(index)
	row := s.rows[cell.Row]
	return row.Fault(s.layout.offsetOf(row.Text, cell.Col), format, args...)
}

// Join returns the canonical text of row-major symbols: rows joined by "\n".
func Join(size Size, symbols []byte) string {
	var text strings.Builder
	text.Grow(size.Area() + size.Rows)
	for row := range size.Rows {
		if row > 0 {
			text.WriteByte('\n')
		}
		text.Write(symbols[row*size.Cols:][:size.Cols])
	}
	return text.String()
}

// End returns the start or the goal of a route: the cell given in the named
// field, else the only cell with the mark, else nil.
func (s *Sheet) End(field string, given *Cell, mark byte) (*Cell, error) {
	if given != nil {
		return given, s.Check(field, *given)
	}
	first := bytes.IndexByte(s.Symbols, mark)
	if first < 0 {
		return nil, nil
	}
	if last := bytes.LastIndexByte(s.Symbols, mark); last != first {
		err := s.Fault(last, "there is more than one %q; remove the others, or set %s", string(mark), field)
		err.Kind = fault.AmbiguousBoard
		return nil, err
	}
	return new(s.CellAt(first)), nil
}
