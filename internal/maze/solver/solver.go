// Package solver finds shortest ways through mazes.
package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
)

// Way is the answer to a search.
type Way struct {
	Length float64
	// Path holds every cell, both ends included. It is nil when there is no way.
	Path  []grid.Cell
	Moves []maze.Move
	// Note says why there is no way.
	Note string
}

// BatchOptions say how to answer a batch.
type BatchOptions struct {
	Diagonal, Waypoints bool
	MaxWaypoints        int
}

// Result answers one route.
type Result struct {
	Reachable bool
	Length    float64
	Waypoints []grid.Cell
}

// ErrTooManyWaypoints reports that a batch has passed its MaxWaypoints.
var ErrTooManyWaypoints = errors.New("the routes have too many waypoints")

// Solve finds a shortest way from the start to the nearest goal.
func Solve(ctx context.Context, m *maze.Maze, diagonal bool) (Way, error) {
	if !m.IsFloor(m.Start) {
		return Way{Note: fmt.Sprintf("the start %v is a wall", m.Start)}, nil
	}
	if m.Goals.Count() == 1 && !m.IsFloor(m.FirstGoal()) {
		return Way{Note: fmt.Sprintf("the goal %v is a wall", m.FirstGoal())}, nil
	}
	lengths, parents := map[grid.Cell]float64{m.Start: 0}, map[grid.Cell]grid.Cell{}
	way, end := Way{Length: math.Inf(1)}, m.Start
	for queue := []grid.Cell{m.Start}; len(queue) > 0; queue = queue[1:] {
		if err := ctx.Err(); err != nil {
			return Way{}, err
		}
		cell := queue[0]
		if m.Goals.Has(cell) && lengths[cell] < way.Length {
			way.Length, end = lengths[cell], cell
		}
		for next := range m.Around(cell) {
			step := grid.Cell{Row: next.Row - cell.Row, Col: next.Col - cell.Col}
			cost := math.Hypot(float64(step.Row), float64(step.Col))
			if old, seen := lengths[next]; (diagonal || cost == 1) && m.CanStep(cell, step) && (!seen || lengths[cell]+cost < old-1e-9) {
				lengths[next], parents[next] = lengths[cell]+cost, cell
				queue = append(queue, next)
			}
		}
	}
	if math.IsInf(way.Length, 1) {
		return Way{Note: "walls cut the start off from the goal"}, nil
	}
	for way.Path = []grid.Cell{end}; end != m.Start; end = parents[end] {
		way.Path = append(way.Path, parents[end])
		for _, move := range maze.Moves {
			if !diagonal && move.From(parents[end]) == end {
				way.Moves = append(way.Moves, move)
			}
		}
	}
	slices.Reverse(way.Path)
	slices.Reverse(way.Moves)
	return way, nil
}

// SolveBatch answers many routes on one board.
func SolveBatch(ctx context.Context, board *maze.Board, routes []maze.Route, options BatchOptions) ([]Result, error) {
	results, total := make([]Result, len(routes)), 0
	for i, route := range routes {
		way, err := Solve(ctx, maze.New(board, route.Start, route.Goal), options.Diagonal)
		if err != nil {
			return nil, err
		}
		results[i] = Result{Reachable: way.Path != nil, Length: way.Length}
		for j, cell := range way.Path {
			if options.Waypoints && (j == 0 || j == len(way.Path)-1 || way.Path[j-1].Add(way.Path[j+1]) != cell.Add(cell)) {
				results[i].Waypoints = append(results[i].Waypoints, cell)
			}
		}
		if total += len(results[i].Waypoints); options.MaxWaypoints > 0 && total > options.MaxWaypoints {
			return nil, ErrTooManyWaypoints
		}
	}
	return results, nil
}
