// Package solver finds a cannon's shortest way to its goal.
package solver

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzled/puzzled/internal/cannon"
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

// Solve finds a shortest tour, in time linear in the board's area.
func Solve(ctx context.Context, p *cannon.Position) (Tour, error) {
	switch {
	case p.Goal == nil && p.Rule == cannon.Tour:
		return Tour{}, fault.New(fault.MissingField, "goal", `the board has no "E", so say where the cannon should go`)
	case p.Goal == nil:
		return Tour{}, fault.New(fault.MissingField, "goal", "a FEN marks no goal, so say where the cannon should go")
	case p.Lost():
		return Tour{Note: "the game is lost: the cannon has taken a piece off its goal"}, nil
	case p.HasPiece(p.Start):
		return Tour{Note: fmt.Sprintf("another piece stands on the start %v", p.Start)}, nil
	case p.Rule == cannon.Tour && p.HasPiece(*p.Goal):
		return Tour{Note: fmt.Sprintf("a piece stands on the goal %v", p.Goal)}, nil
	case p.Start == *p.Goal:
		return Tour{Path: []grid.Cell{p.Start}}, nil
	}
	if rejection := p.CheckLanding(*p.Goal); rejection != nil {
		return Tour{Note: "the goal can never be taken: " + rejection.Message}, nil
	}
	search, note := searchRuns, "no series of jumps leads to the goal"
	if p.Rule != cannon.Tour {
		search, note = searchSquares, "no series of moves leads to the goal without a capture on the way"
	}
	path, err := search(p, work.NewMeter(ctx, work.Unlimited))
	if path != nil || err != nil {
		return Tour{Path: path}, err
	}
	return Tour{Note: note}, nil
}

// searchSquares goes breadth first from square to square, which is enough for
// the ninety of a real game.
func searchSquares(p *cannon.Position, meter *work.Meter) ([]grid.Cell, error) {
	paths := make([][]grid.Cell, p.Area())
	paths[p.Index(p.Start)] = []grid.Cell{p.Start}
	for queue := []grid.Cell{p.Start}; len(queue) > 0 && paths[p.Index(*p.Goal)] == nil; queue = queue[1:] {
		if err := meter.Spend(1); err != nil {
			return nil, err
		}
		for _, to := range p.MovesFrom(queue[0]) {
			if paths[p.Index(to)] != nil {
				continue
			}
			paths[p.Index(to)] = append(slices.Clip(paths[p.Index(queue[0])]), to)
			if !p.HasPiece(to) { // a capture ends the game
				queue = append(queue, to)
			}
		}
	}
	return paths[p.Index(*p.Goal)], nil
}
