// Package generator carves mazes, and places their ends to suit a difficulty.
package generator

import (
	"context"
	"slices"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/play"
	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/work"
)

// presetAttempts is far more than needed, as most carvings suit their preset.
const presetAttempts = 200

// Puzzle is a maze with a shortest way through it.
type Puzzle struct {
	Maze  *maze.Maze
	Moves []maze.Move
	Stats Stats
}

// Generate makes the maze of a seed, on a board of 2·rows+1 by 2·cols+1 tiles.
//
// The start is at one end of the way with the most decisions. From easy to expert,
// the goal is two, three, four or five fifths of that many decisions away.
func Generate(ctx context.Context, seed string, options Options) (Puzzle, error) {
	o, err := options.resolve(ctx)
	if err != nil {
		return Puzzle{}, err
	}
	if o.size.Area() == 1 {
		return singleRoom(), nil
	}
	b := builder{o, &dice{Source: random.New(o.purpose(), seed)}, work.NewMeter(ctx, work.Unlimited)}
	build := b.placeGoal
	if o.mask != nil && o.mask.goal != noRoom {
		build = b.rankCarvings
	}
	r, err := build(ctx)
	if err != nil {
		return Puzzle{}, err
	}
	return r.puzzle(), nil
}

// builder fills one order.
type builder struct {
	order
	dice  *dice
	meter *work.Meter
}

// placeGoal meets the level by where it puts the goal.
func (b builder) placeGoal(ctx context.Context) (route, error) {
	preset, isPreset := b.preset()
	for range presetAttempts {
		s, err := b.carveAndSurvey(ctx)
		if err != nil {
			return route{}, err
		}
		if isPreset {
			if r, err := s.routeTo(b.meter, preset.goal(s)); err != nil {
				return route{}, err
			} else if !preset.admits(r) {
				continue
			}
		}
		return s.routeTo(b.meter, levels[b.level].goal(s))
	}
	return route{}, fault.New(fault.BudgetExhausted, "difficulty", "no %v maze came of this seed; try another", b.level)
}

// rankCarvings meets the level where the mask has fixed the goal. It carves a
// maze for each level, and hands them out in the order of their decisions.
func (b builder) rankCarvings(ctx context.Context) (route, error) {
	routes := make([]route, play.Expert)
	for i := range routes {
		s, err := b.carveAndSurvey(ctx)
		if err != nil {
			return route{}, err
		}
		if routes[i], err = s.routeTo(b.meter, b.mask.goal); err != nil {
			return route{}, err
		}
	}
	slices.SortStableFunc(routes, func(a, b route) int { return a.stats.Decisions - b.stats.Decisions })
	return routes[b.level-play.Easy], nil
}

// carveAndSurvey carves a maze and surveys it from its start. Unless that is marked,
// it is the hardest room to reach from a marked goal, or else from the first room.
func (b builder) carveAndSurvey(ctx context.Context) (*survey, error) {
	p, err := b.carve(ctx, b.dice)
	if err != nil {
		return nil, err
	}
	from := p.roomFrom(0)
	switch {
	case b.mask == nil:
	case b.mask.start != noRoom:
		return p.survey(b.meter, b.mask.start)
	case b.mask.goal != noRoom:
		from = b.mask.goal
	}
	s, err := p.survey(b.meter, from)
	if err != nil {
		return nil, err
	}
	return p.survey(b.meter, s.hardestRoom())
}

func (r *route) puzzle() Puzzle {
	moves := make([]maze.Move, 0, r.stats.SolutionLength)
	for _, move := range r.way {
		moves = append(moves, move, move) // into the door, and out of it
	}
	stats := r.stats
	stats.DeadEnds, stats.Junctions = r.countRooms()
	return Puzzle{maze.New(maze.NewBoard(r.floor()), r.tile(r.start), r.tile(r.goal)), moves, stats}
}

// singleRoom has no second room for its goal, which is a door in the right wall instead.
func singleRoom() Puzzle {
	floor := grid.NewBits(grid.Size{Rows: 3, Cols: 3})
	start := grid.Cell{Row: 1, Col: 1}
	goal := maze.Right.From(start)
	floor.Add(start)
	floor.Add(goal)
	return Puzzle{maze.New(maze.NewBoard(floor), start, goal), []maze.Move{maze.Right}, Stats{SolutionLength: 1, DeadEnds: 1}}
}
