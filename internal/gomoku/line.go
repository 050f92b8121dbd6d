package gomoku

import "github.com/puzzled/puzzled/internal/grid"

// winningLine returns the points of a side's first win in reading order, or nil.
func (p *Position) winningLine(side Stone) []grid.Cell {
	last := PointAt(grid.Cell{Row: p.size - 1, Col: p.size - 1})
	for first := PointAt(grid.Cell{}); first <= last; first++ {
		if !p.Holds(first, side) {
			continue
		}
		for direction, step := range Directions {
			// A stone's window still says what the stone makes.
			made := Pattern(p.table[p.lines.view(first, direction).window()] >> (PatternBits * (side - Black)) & (1<<PatternBits - 1))
			if made != Five {
				continue
			}
			var line []grid.Cell
			for point := first; p.Holds(point, side); point += step {
				line = append(line, point.Cell())
			}
			return line
		}
	}
	return nil
}
