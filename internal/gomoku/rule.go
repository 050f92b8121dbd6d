package gomoku

import "github.com/puzzled/puzzled/internal/grid"

// Rule says which lines of stones win.
type Rule int

// The rules.
const (
	Freestyle Rule = iota // five or more win
	Standard              // exactly five win
)

const five = 5

// directions has one step along each of the four lines through a point.
var directions = [...]grid.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}

// run is an unbroken line of one side's stones.
type run struct {
	first, step grid.Cell
	length      int
}

func (r run) points() []grid.Cell {
	points := make([]grid.Cell, r.length)
	for i, point := 0, r.first; i < r.length; i, point = i+1, point.Add(r.step) {
		points[i] = point
	}
	return points
}

func (r Rule) wins(line run) bool {
	return line.length == five || (line.length > five && r == Freestyle)
}

// runThrough returns the longest run along step that holds the stone on point.
func (b *Board) runThrough(point, step grid.Cell) run {
	stone, back := b.At(point), grid.Cell{Row: -step.Row, Col: -step.Col}
	line := run{first: point, step: step}
	for b.At(line.first.Add(back)) == stone {
		line.first = line.first.Add(back)
	}
	for p := line.first; b.At(p) == stone; p = p.Add(step) {
		line.length++
	}
	return line
}

// winThrough returns a winning run that holds the stone on point.
func (b *Board) winThrough(point grid.Cell, rule Rule) (run, bool) {
	for _, step := range directions {
		if line := b.runThrough(point, step); rule.wins(line) {
			return line, true
		}
	}
	return run{}, false
}

// winningLine returns the points of a side's first win in reading order, or nil.
func (b *Board) winningLine(side Stone, rule Rule) []grid.Cell {
	for i, stone := range b.stones {
		if stone != side {
			continue
		}
		if line, ok := b.winThrough(b.CellAt(i), rule); ok {
			return line.points()
		}
	}
	return nil
}
