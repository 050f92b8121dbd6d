package maze

import (
	"bytes"
	"strings"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
)

const (
	wallSymbol  = '#'
	floorSymbol = '.'
	startSymbol = 'S'
	goalSymbol  = 'E'
)

// Options settle what a board's text leaves open, or override its marks.
type Options struct {
	Start, Goal *grid.Cell
	// Wall is the character that stands for a wall, if it is not "#".
	Wall string
}

// Parse reads rows of "#" and ".", or of 0 and 1, with optional marks for the
// start and the goals. An end that is neither marked nor given is a corner: top
// left for the start, bottom right for the goal.
func Parse(text string, options Options) (*Maze, error) {
	format, err := formatFor(options.Wall)
	if err != nil {
		return nil, err
	}
	sheet, err := format.Read(text)
	if err != nil {
		return nil, err
	}
	m := &Maze{Size: sheet.Size, walls: make([]bool, sheet.Area())}
	if err := m.findEnds(sheet, options); err != nil {
		return nil, err
	}
	wall, err := m.wallOf(sheet, options.Wall)
	if err != nil {
		return nil, err
	}
	for i, symbol := range sheet.Symbols {
		m.walls[i] = symbol == wall
	}
	return m, nil
}

func formatFor(wall string) (*grid.Format, error) {
	spellings := map[byte]string{wallSymbol: "█■", floorSymbol: "·□", startSymbol: "", goalSymbol: "G", '0': "", '1': ""}
	if strings.ContainsAny(wall, ".·□SsEeGg\r\n") || strings.ContainsFunc(wall, grid.IsFiller) {
		return nil, fault.New(fault.InvalidField, "wall", "%s already means something else", fault.Quote(wall))
	}
	if !isDigit(wall) {
		spellings[wallSymbol] += wall
	}
	return &grid.Format{
		Alphabet:    grid.NewAlphabet(spellings),
		Legend:      `"#", ".", "S" or "E", or "0" or "1"`,
		Empty:       ".01",
		SpaceIsCell: true,
		MaxSide:     MaxSide,
	}, nil
}

func isDigit(symbol string) bool { return symbol == "0" || symbol == "1" }

func (m *Maze) findEnds(sheet *grid.Sheet, options Options) error {
	start, err := sheet.End("start", options.Start, startSymbol)
	if err != nil {
		return err
	}
	if start != nil {
		m.Start = *start
	}
	if options.Goal != nil {
		m.Goals = []grid.Cell{*options.Goal}
		return m.Check("goal", *options.Goal)
	}
	for i, symbol := range sheet.Symbols {
		if symbol == goalSymbol {
			m.Goals = append(m.Goals, m.CellAt(i))
		}
	}
	if m.Goals == nil {
		m.Goals = []grid.Cell{m.CellAt(m.Area() - 1)}
	}
	return nil
}

// wallOf returns the symbol that is the wall on this sheet.
func (m *Maze) wallOf(sheet *grid.Sheet, named string) (byte, error) {
	digit := bytes.IndexAny(sheet.Symbols, "01")
	switch {
	case digit < 0:
		return wallSymbol, nil
	case bytes.ContainsAny(sheet.Symbols, "#."):
		return 0, sheet.Fault(max(digit, bytes.IndexAny(sheet.Symbols, "#.")), `the board mixes digits with "#" or "."`)
	case isDigit(named):
		return named[0], nil
	case named != "":
		return 0, fault.New(fault.InvalidField, "wall", `the board is made of digits, so the wall is "0" or "1"`)
	}
	floor := sheet.Symbols[m.Index(m.Start)]
	settled := isDigit(string(floor))
	for _, goal := range m.Goals {
		settled = settled && sheet.Symbols[m.Index(goal)] == floor
	}
	if !settled {
		at := sheet.Fault(digit, "")
		return 0, fault.New(fault.AmbiguousBoard, "",
			`either digit could be the wall, as the ends are not all on the same one; set wall to "0" or "1"`).At(at.Line, at.Column)
	}
	return '0' + '1' - floor, nil
}

// String returns the canonical text.
func (m *Maze) String() string {
	symbols := make([]byte, m.Area())
	for i, wall := range m.walls {
		if symbols[i] = floorSymbol; wall {
			symbols[i] = wallSymbol
		}
	}
	for _, goal := range m.Goals {
		symbols[m.Index(goal)] = goalSymbol
	}
	symbols[m.Index(m.Start)] = startSymbol
	return grid.Join(m.Size, symbols)
}
