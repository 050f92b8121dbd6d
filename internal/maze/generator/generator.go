// Package generator carves mazes.
package generator

import (
	"context"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/work"
)

// Generate carves a maze with exactly one way between any two of its rooms, by
// a depth-first walk. The ends are in the top left and the bottom right room.
func Generate(ctx context.Context, seed string, rooms grid.Size) (*maze.Maze, error) {
	tiles := grid.Size{Rows: 2*rooms.Rows + 1, Cols: 2*rooms.Cols + 1}
	floor := grid.NewBits(tiles)
	start, goal := grid.Cell{Row: 1, Col: 1}, grid.Cell{Row: tiles.Rows - 2, Col: tiles.Cols - 2}
	source, meter := random.New("maze", seed), work.NewMeter(ctx, work.Unlimited)

	floor.Add(start)
	for trail := []grid.Cell{start}; len(trail) > 0; {
		if err := meter.Spend(1); err != nil {
			return nil, err
		}
		room := trail[len(trail)-1]
		choices := make([]maze.Move, 0, len(maze.Moves))
		for _, move := range maze.Moves {
			if next := move.From(move.From(room)); tiles.Contains(next) && !floor.Has(next) {
				choices = append(choices, move)
			}
		}
		if len(choices) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		move := choices[source.Below(len(choices))]
		door := move.From(room)
		floor.Add(door)
		floor.Add(move.From(door))
		trail = append(trail, move.From(door))
	}
	return maze.New(maze.NewBoard(floor), start, goal), nil
}
