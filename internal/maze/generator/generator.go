// Package generator carves mazes.
package generator

import (
	"cmp"
	"context"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/play"
	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/work"
)

// Algorithm is a way to carve a maze.
type Algorithm int

// The algorithms. The zero value means that none was asked for.
const (
	Backtracker Algorithm = iota + 1
	Kruskal
	Prim
	Wilson
	Eller
	HuntAndKill
	RecursiveDivision
	Sidewinder
	BinaryTree
	GrowingTree
)

// MaxSide bounds a maze's rows and columns of rooms.
const MaxSide = (maze.MaxSide - 1) / 2

// Options say what maze to make.
type Options struct {
	Difficulty   play.Difficulty
	Rows, Cols   int
	Algorithm    Algorithm
	BraidPercent *int
	Mask         string
}

// Stats measure a maze.
type Stats struct{ SolutionLength, DeadEnds, Junctions, Turns, Decisions int }

// Puzzle is a maze with a shortest way through it.
type Puzzle struct {
	Maze  *maze.Maze
	Moves []maze.Move
	Stats Stats
}

// Generate carves a maze with exactly one way between any two of its rooms, by
// a depth-first walk. The ends are in the top left and the bottom right room.
func Generate(ctx context.Context, seed string, options Options) (Puzzle, error) {
	rooms := grid.Size{Rows: cmp.Or(options.Rows, 15), Cols: cmp.Or(options.Cols, 15)}
	var moves []maze.Move
	tiles := grid.Size{Rows: 2*rooms.Rows + 1, Cols: 2*rooms.Cols + 1}
	floor := grid.NewBits(tiles)
	start, goal := grid.Cell{Row: 1, Col: 1}, grid.Cell{Row: tiles.Rows - 2, Col: tiles.Cols - 2}
	source, meter := random.New("maze", seed), work.NewMeter(ctx, work.Unlimited)

	floor.Add(start)
	for trail := []grid.Cell{start}; len(trail) > 0; {
		if err := meter.Spend(1); err != nil {
			return Puzzle{}, err
		}
		room := trail[len(trail)-1]
		for i := len(moves)/2 + 1; room == goal && i < len(trail); i++ {
			for _, move := range maze.Moves {
				if move.From(move.From(trail[i-1])) == trail[i] {
					moves = append(moves, move, move)
				}
			}
		}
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
	return Puzzle{maze.New(maze.NewBoard(floor), start, goal), moves, Stats{SolutionLength: len(moves)}}, nil
}
