package solver

import (
	"slices"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/work"
)

// jumper is jump point search (Harabor and Grastien), which needs no preparation.
//
// Of all equally short ways it follows only those that go diagonally first or,
// without diagonal steps, vertically first. Such a way turns back to that
// direction only where a wall has just ended, so only such cells are queued.
// Among rooms it is plain A*.
type jumper struct {
	*terrain
	goals      goals
	visits     visits
	open       queue[spot]
	start, end grid.Cell
	// origin is the cell being expanded.
	origin spot
	// effort is the work not yet reported to the meter.
	effort int
}

// expansionEffort is the work of expanding a cell, where a step of a sweep is one.
const expansionEffort = 4

func (j *jumper) route(meter *work.Meter, route maze.Route) (cost, error) {
	return j.search(meter, route.Start, oneGoal(route.Goal))
}

// search returns the cost of a shortest way to any goal, or noWay.
func (j *jumper) search(meter *work.Meter, start grid.Cell, ends goals) (cost, error) {
	j.start, j.goals, j.origin, j.effort = start, ends, spotOf(start), 0
	j.visits.reset(j.board.Size)
	j.open.reset()
	j.reach(start, 0, 0)
	for !j.open.isEmpty() {
		j.origin = j.open.pop()
		cell := j.origin.cell()
		here := j.visits.at(cell)
		if here.settled {
			continue
		}
		here.settled = true
		switch {
		case j.goals.has(cell):
			j.end = cell
			return here.cost, nil
		case j.board.HasRooms():
			j.expandRoom(cell, here.cost)
		case cell == start:
			j.expandStart()
		default:
			j.expand(cell, here.heading, here.cost)
		}
		if err := meter.Spend(j.effort + expansionEffort); err != nil {
			return noWay, err
		}
		j.effort = 0
	}
	return noWay, nil
}

func (j *jumper) expandRoom(cell grid.Cell, spent cost) {
	for _, step := range j.steps() {
		if j.board.CanStep(cell, step) {
			j.reach(cell.Add(step), 0, spent+j.between(grid.Cell{}, step))
		}
	}
}

func (j *jumper) expandStart() {
	for _, move := range maze.Moves {
		j.leave(j.start, move, 0)
	}
	if j.metric == eightWay {
		for _, step := range diagonals {
			j.sweepDiagonally(j.start, step, 0)
		}
	}
}

// expand goes straight on, and around the end of a wall on either side.
func (j *jumper) expand(cell grid.Cell, heading maze.Move, spent cost) {
	j.jump(cell, heading, spent)
	ahead, floor := heading.Step(), &j.floor.rows
	for _, turn := range turns[heading] {
		if side := turn.From(cell); floor.has(side) && !floor.has(advance(side, ahead, -1)) {
			j.leave(cell, turn, spent)
			if j.metric == eightWay {
				j.sweepDiagonally(cell, turn.From(ahead), spent)
			}
		}
	}
}

var turns = [...][2]maze.Move{
	maze.Up: {maze.Left, maze.Right}, maze.Down: {maze.Left, maze.Right},
	maze.Left: {maze.Up, maze.Down}, maze.Right: {maze.Up, maze.Down},
}

func (j *jumper) leave(cell grid.Cell, move maze.Move, spent cost) {
	if step := move.Step(); j.metric == fourWay && step.Col == 0 {
		j.sweep(cell, step, straightCost, maze.Left, maze.Right, spent)
	} else {
		j.jump(cell, move, spent)
	}
}

func (j *jumper) sweepDiagonally(cell, step grid.Cell, spent cost) {
	if j.canStep(cell, step) {
		vertical, horizontal := moveOf(grid.Cell{Row: step.Row}), moveOf(grid.Cell{Col: step.Col})
		j.sweep(cell, step, diagonalCost, vertical, horizontal, spent)
	}
}

// sweep steps on as far as it can, and jumps two ways from each cell.
func (j *jumper) sweep(cell, step grid.Cell, stepCost cost, one, other maze.Move, spent cost) {
	for j.canStep(cell, step) {
		cell, spent = cell.Add(step), spent+stepCost
		if j.goals.has(cell) {
			j.reach(cell, one, spent)
			return
		}
		j.jump(cell, one, spent)
		j.jump(cell, other, spent)
		j.effort++
	}
}

// jump goes straight to the next goal or the next end of a wall, if there is one.
func (j *jumper) jump(from grid.Cell, move maze.Move, spent cost) {
	var steps int
	var open, inLine bool
	switch move {
	case maze.Up:
		steps, open = j.floor.cols.jumpBack(from.Col, from.Row)
		inLine = j.goals.spansCol(from.Col)
	case maze.Down:
		steps, open = j.floor.cols.jumpAhead(from.Col, from.Row)
		inLine = j.goals.spansCol(from.Col)
	case maze.Left:
		steps, open = j.floor.rows.jumpBack(from.Row, from.Col)
		inLine = j.goals.spansRow(from.Row)
	case maze.Right:
		steps, open = j.floor.rows.jumpAhead(from.Row, from.Col)
		inLine = j.goals.spansRow(from.Row)
	}
	if inLine {
		if toGoal := j.goals.ahead(from, move.Step()); 0 < toGoal && toGoal < steps {
			steps, open = toGoal, true
		}
	}
	if open {
		j.reach(advance(from, move.Step(), steps), move, spent+cost(steps)*straightCost)
	}
}

// reach queues a cell if the way from the origin is the best to it so far.
func (j *jumper) reach(cell grid.Cell, heading maze.Move, spent cost) {
	if v := j.visits.at(cell); v.stamp != j.visits.stamp || spent < v.cost {
		*v = visit{cost: spent, parent: j.origin, stamp: j.visits.stamp, heading: heading}
		j.open.push(priority(spent, j.across(j.goals.gap(cell))), spotOf(cell))
	}
}

func (j *jumper) trail(meter *work.Meter, stops []spot) ([]spot, error) {
	// Counting first spares a long way the garbage of a growing slice.
	count := 1
	for cell := j.end; cell != j.start; cell = j.visits.at(cell).parent.cell() {
		if err := meter.Spend(1); err != nil {
			return nil, err
		}
		count++
	}
	stops = slices.Grow(stops[:0], count)[:count]
	for i, cell := count-1, j.end; i >= 0; i, cell = i-1, j.visits.at(cell).parent.cell() {
		if err := meter.Spend(1); err != nil {
			return nil, err
		}
		stops[i] = spotOf(cell)
	}
	return stops, nil
}
