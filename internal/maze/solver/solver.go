// Package solver finds shortest ways through mazes.
package solver

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/work"
)

// Way is the answer to a search.
type Way struct {
	// Path holds every cell, both ends included. It is nil when there is no way.
	Path  []grid.Cell
	Moves []maze.Move
	// Note says why there is no way.
	Note string
}

// Solve finds a shortest way from the start to the nearest goal, breadth first.
func Solve(ctx context.Context, m *maze.Maze) (Way, error) {
	if !m.IsFloor(m.Start) {
		return Way{Note: fmt.Sprintf("the start %v is a wall", m.Start)}, nil
	}
	if m.Goals.Count() == 1 && !m.IsFloor(m.FirstGoal()) {
		return Way{Note: fmt.Sprintf("the goal %v is a wall", m.FirstGoal())}, nil
	}
	seen := make([]bool, m.Area())
	arrivals := make([]maze.Move, m.Area())
	meter := work.NewMeter(ctx, work.Unlimited)
	seen[m.Index(m.Start)] = true
	for queue := []grid.Cell{m.Start}; len(queue) > 0; queue = queue[1:] {
		if err := meter.Spend(1); err != nil {
			return Way{}, err
		}
		if m.Goals.Has(queue[0]) {
			return traceBack(m, arrivals, queue[0]), nil
		}
		for _, move := range maze.Moves {
			if next := move.From(queue[0]); m.CanStep(queue[0], move.Step()) && !seen[m.Index(next)] {
				seen[m.Index(next)], arrivals[m.Index(next)] = true, move
				queue = append(queue, next)
			}
		}
	}
	return Way{Note: "walls cut the start off from the goal"}, nil
}

func traceBack(m *maze.Maze, arrivals []maze.Move, cell grid.Cell) Way {
	way := Way{Path: []grid.Cell{cell}}
	for cell != m.Start {
		move := arrivals[m.Index(cell)]
		cell = move.Reverse().From(cell)
		way.Path, way.Moves = append(way.Path, cell), append(way.Moves, move)
	}
	slices.Reverse(way.Path)
	slices.Reverse(way.Moves)
	return way
}
