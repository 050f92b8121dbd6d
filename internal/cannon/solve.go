package cannon

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/work"
)

// Tour is the answer to a search.
type Tour struct {
	// Path holds every square the cannon stands on, both ends included. It is
	// nil when the goal is out of reach.
	Path []grid.Cell
	// Note says why the goal is out of reach.
	Note string
}

// Solve finds a shortest tour, breadth first.
func Solve(ctx context.Context, p *Position) (Tour, error) {
	switch {
	case p.Goal == nil:
		return Tour{}, fault.New(fault.MissingField, "goal", `the board has no "E", so say where the cannon should go`)
	case p.hasPiece(p.Start):
		return Tour{Note: fmt.Sprintf("another piece stands on the start %v", p.Start)}, nil
	case p.hasPiece(*p.Goal):
		return Tour{Note: fmt.Sprintf("a piece stands on the goal %v", p.Goal)}, nil
	}
	const unseen = -1
	cameFrom := slices.Repeat([]int32{unseen}, p.Area())
	cameFrom[p.Index(p.Start)] = int32(p.Index(p.Start))
	meter := work.NewMeter(ctx, work.Unlimited)
	var landings []grid.Cell
	for queue := []grid.Cell{p.Start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from == *p.Goal {
			return Tour{Path: p.traceBack(cameFrom)}, nil
		}
		if err := meter.Spend(p.Rows + p.Cols); err != nil {
			return Tour{}, err
		}
		for _, step := range directions {
			landings = p.appendLandings(landings[:0], from, step)
			for _, to := range landings {
				if cameFrom[p.Index(to)] == unseen {
					cameFrom[p.Index(to)] = int32(p.Index(from))
					queue = append(queue, to)
				}
			}
		}
	}
	return Tour{Note: "no series of jumps leads to the goal"}, nil
}

func (p *Position) traceBack(cameFrom []int32) []grid.Cell {
	path := []grid.Cell{*p.Goal}
	for cell := *p.Goal; cell != p.Start; {
		cell = p.CellAt(int(cameFrom[p.Index(cell)]))
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}
