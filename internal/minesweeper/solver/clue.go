package solver

import (
	"slices"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/minesweeper"
)

// clue is what one number says: exactly need of its cells are mines.
type clue struct {
	number int   // the number's place in the view
	cells  []int // its neighbours that are still in doubt
	need   int
}

// clueSheet is the clues of a view.
type clueSheet struct {
	*minesweeper.View
	clues []clue
	// byCell lists the clues that each cell is in. It is built on first use.
	byCell map[int][]*clue
}

// readClues takes open mines as known, and the cells for which isKnownMine is true.
func readClues(view *minesweeper.View, isKnownMine func(cell int) bool) *clueSheet {
	sheet := &clueSheet{View: view}
	var cells []int
	for i, mark := range view.Marks {
		if !mark.IsNumber() {
			continue
		}
		first, need := len(cells), int(mark)
		for neighbour := range view.Around(view.CellAt(i)) {
			switch cell := view.Index(neighbour); {
			case view.Marks[cell].IsNumber():
			case view.Marks[cell] == minesweeper.Mine || isKnownMine(cell):
				need--
			default:
				cells = append(cells, cell)
			}
		}
		if len(cells) > first || need != 0 {
			sheet.clues = append(sheet.clues, clue{i, slices.Clip(cells[first:]), need})
		}
	}
	return sheet
}

func (s *clueSheet) cluesOf(cell int) []*clue {
	if s.byCell == nil {
		s.byCell = map[int][]*clue{}
		for i := range s.clues {
			for _, cell := range s.clues[i].cells {
				s.byCell[cell] = append(s.byCell[cell], &s.clues[i])
			}
		}
	}
	return s.byCell[cell]
}

// nearest returns up to limit clues that shared cells link to the first ones, closest first.
func (s *clueSheet) nearest(first []*clue, limit int) []*clue {
	found, seen := slices.Clone(first), map[*clue]bool{}
	for _, c := range first {
		seen[c] = true
	}
	for i := 0; i < len(found) && len(found) < limit; i++ {
		for _, cell := range found[i].cells {
			for _, next := range s.cluesOf(cell) {
				if !seen[next] {
					found, seen[next] = append(found, next), true
				}
			}
		}
	}
	return found[:min(len(found), limit)]
}

func (s *clueSheet) cellsAt(indexes []int) []grid.Cell {
	cells := make([]grid.Cell, len(indexes))
	for i, index := range indexes {
		cells[i] = s.CellAt(index)
	}
	return cells
}

// numbersOf returns where the clues are, in reading order.
func (s *clueSheet) numbersOf(clues ...*clue) []grid.Cell {
	indexes := make([]int, len(clues))
	for i, c := range clues {
		indexes[i] = c.number
	}
	slices.Sort(indexes)
	return s.cellsAt(indexes)
}
