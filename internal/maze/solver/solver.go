// Package solver finds shortest ways through mazes.
//
// One way is found by jump point search. A batch that pays for it first gets a
// graph of the board's corners, most of which is contracted into a hierarchy,
// and landmarks to guide searches through the rest.
package solver

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/work"
)

// Way is the answer to a search.
type Way struct {
	// Length counts a straight step as 1 and a diagonal one as √2.
	Length float64
	// Path holds every cell, both ends included. It is nil when there is no way.
	Path []grid.Cell
	// Moves spells the path out, unless diagonal steps were allowed.
	Moves []maze.Move
	// Note says why there is no way.
	Note string
}

// scratch is the memory of one Solve.
type scratch struct {
	terrain terrain
	jumper  jumper
	stops   []spot
}

var scratchPool work.Pool[scratch]

// maxPooledBytes keeps the visits of a huge search from outliving it.
const maxPooledBytes = 16 << 20

func (s *scratch) release() {
	if s.jumper.visits.bytes <= maxPooledBytes {
		s.terrain.board, s.terrain.floor.rows, s.jumper.goals = nil, plane{}, goals{}
		scratchPool.Put(s)
	}
}

// Solve finds a shortest way from the start to the nearest goal. A diagonal
// step, if allowed, needs both ways round to be free.
func Solve(ctx context.Context, m *maze.Maze, diagonal bool) (Way, error) {
	if !m.IsFloor(m.Start) {
		return Way{Note: fmt.Sprintf("the start %v is a wall", m.Start)}, nil
	}
	s := scratchPool.Get()
	way, err := s.solve(ctx, m, diagonal)
	s.release()
	return way, err
}

func (s *scratch) solve(ctx context.Context, m *maze.Maze, diagonal bool) (Way, error) {
	s.terrain.load(m.Board, diagonal)
	s.jumper.terrain = &s.terrain
	ends := s.terrain.goalsOf(m.Goals)
	if ends.first == ends.last && !m.IsFloor(ends.first) {
		return Way{Note: fmt.Sprintf("the goal %v is a wall", ends.first)}, nil
	}
	total, err := s.search(ctx, m, ends)
	if err != nil {
		return Way{}, err
	}
	if total == noWay {
		return Way{Note: "walls cut the start off from the goal"}, nil
	}
	meter := work.NewMeter(ctx, work.Unlimited)
	if s.stops, err = s.jumper.trail(meter, s.stops); err != nil {
		return Way{}, err
	}
	return s.terrain.spellOut(meter, s.stops, total)
}

// A search is long once it has done minPatience work, and a unit for every so
// many tiles. Finding the regions then adds little to its time.
const minPatience, tilesPerPatience = 1 << 18, 8

// search returns the cost of a shortest way to any goal, or noWay. A long search
// goes on only if a goal is in the start's region, or it would visit all of that.
func (s *scratch) search(ctx context.Context, m *maze.Maze, ends goals) (cost, error) {
	s.jumper.begin(m.Start, ends)
	patience := max(minPatience, m.Floor().Area()/tilesPerPatience)
	total, err := s.jumper.proceed(work.NewMeter(ctx, int64(patience)))
	if !errors.Is(err, work.ErrExhausted) {
		return total, err
	}
	meter := work.NewMeter(ctx, work.Unlimited)
	regions, err := findRegions(meter, &s.terrain.floor.rows)
	if err != nil {
		return noWay, err
	}
	home := regions.of(m.Tile(m.Start))
	for goal := range m.Goals.All() {
		if m.IsFloor(goal) && regions.of(m.Tile(goal)) == home {
			return s.jumper.proceed(meter)
		}
		if err := meter.Spend(1); err != nil {
			return noWay, err
		}
	}
	return noWay, nil
}

// spellOut lists every cell and move of the way through some stops.
func (m metric) spellOut(meter *work.Meter, stops []spot, total cost) (Way, error) {
	straight, diagonal := total.steps()
	path := append(make([]grid.Cell, 0, straight+diagonal+1), stops[0].cell())
	var moves []maze.Move
	if m == fourWay {
		moves = make([]maze.Move, 0, straight)
	}
	for step, end := range m.legs(stops) {
		before := len(path)
		path = extend(path, step, end)
		if m == fourWay {
			move := moveOf(step)
			for range len(path) - before {
				moves = append(moves, move)
			}
		}
		if err := meter.Spend(len(path) - before); err != nil {
			return Way{}, err
		}
	}
	return Way{Length: total.length(), Path: path, Moves: moves}, nil
}

// extend repeats a step until the path is at an end, for which it must have room.
func extend(path []grid.Cell, step, end grid.Cell) []grid.Cell {
	cell := path[len(path)-1]
	leg := path[len(path):cap(path)][:max(abs(end.Row-cell.Row), abs(end.Col-cell.Col))]
	for i := range leg {
		cell = cell.Add(step)
		leg[i] = cell
	}
	return path[:len(path)+len(leg)]
}

func moveOf(step grid.Cell) maze.Move {
	if step.Col == 0 {
		return maze.Up + maze.Move(oneIf(step.Row > 0))
	}
	return maze.Left + maze.Move(oneIf(step.Col > 0))
}

// legs yields the direction and the last cell of each straight line on the
// usual ways from stop to stop.
func (m metric) legs(stops []spot) iter.Seq2[grid.Cell, grid.Cell] {
	return func(yield func(step, end grid.Cell) bool) {
		from := stops[0].cell()
		for _, stop := range stops[1:] {
			for _, end := range [...]grid.Cell{m.bend(from, stop.cell()), stop.cell()} {
				if end != from && !yield(toward(from, end), end) {
					return
				}
				from = end
			}
		}
	}
}
