package generator

import (
	"slices"

	"github.com/puzzled/puzzled/internal/maze"
)

// kruskal takes the walls from the lightest up, and opens each that parts two
// rooms with no way between them yet.
//
// That order jumps all over memory, so a sweep first settles the seven walls in
// ten whose neighbours decide their fate. The maze comes out the same.
func (c *carver) kruskal() error {
	ws, err := c.weighWalls()
	if err != nil {
		return err
	}
	s := sweep{
		plan: &c.plan, weights: ws, trees: make(forest, len(c.states)), unsettled: make([]wall, 0, c.Area()),
		lightest: make([]moveSet, len(c.states)), heaviest: make([]moveSet, len(c.states)),
	}
	for _, pass := range []func(row int){s.compare, s.settle} {
		for row := range c.Rows {
			if err := c.meter.Spend(c.Cols); err != nil {
				return err
			}
			pass(row)
		}
	}
	// Each round halves the depth of the trees, while memory is still read in order.
	for range 2 {
		s.trees.shorten()
	}
	if err := c.meter.Spend(c.Area()); err != nil {
		return err
	}
	return c.openInOrder(ws.sorted(s.unsettled), s.trees)
}

// sweep settles walls by two rules. A room's lightest wall opens, as the room is
// alone until its turn. A post's heaviest wall stays, as by its turn the other
// three have given its rooms a way round.
type sweep struct {
	*plan
	weights weights
	// lightest is by room, and heaviest by the room above and to the left of the post.
	lightest, heaviest []moveSet
	trees              forest
	unsettled          []wall
}

// compare ranks the walls of each room in a row, and those at the post below and to its right.
func (s *sweep) compare(row int) {
	first, width := s.room(row, 0), s.Cols
	rowOf := func(room int) weights { return s.weights[wallBelow(room):][:2*width] }
	here, above, below, left, right := rowOf(first), rowOf(first-s.stride), rowOf(first+s.stride), rowOf(first-1), rowOf(first+1)
	lightest, heaviest := s.lightest[first:][:width], s.heaviest[first:][:width]
	for col, state := range s.row(row)[:width] {
		if lying, upright := 2*col, 2*col+1; state != 0 {
			lightest[col] = moveSet(min(rank(above[lying], 0, maze.Up), rank(left[upright], 1, maze.Left),
				rank(here[lying], 2, maze.Down), rank(here[upright], 3, maze.Right)))
			heaviest[col] = moveSet(max(rank(here[lying], 0, maze.Left), rank(here[upright], 1, maze.Up),
				rank(right[lying], 2, maze.Right), rank(below[upright], 3, maze.Down)))
		}
	}
}

// settle has no branch that depends on a weight, as half of them would be mispredicted.
func (s *sweep) settle(row int) {
	const up, down, left, right = 1 << maze.Up, 1 << maze.Down, 1 << maze.Left, 1 << maze.Right
	first, stride, lightest, heaviest := s.room(row, 0), s.stride, s.lightest, s.heaviest
	count, states, trees := len(s.unsettled), s.row(row), s.trees[first:][:s.Cols]
	walls := slices.Grow(s.unsettled, 2*s.Cols)[:count+2*s.Cols]
	for col := range states {
		if states[col] == 0 {
			continue
		}
		room := first + col
		own := lightest[room]
		others := (lightest[room-stride]&down|lightest[room-1]&right)>>1 | (lightest[room+stride]&up|lightest[room+1]&left)<<1
		states[col] |= state(own | others)
		// Of two rooms that choose the same wall, the second becomes a root.
		isRoot := (own & others & (up | left)).count()
		trees[col] = int32(s.next(room, own.first()) * (1 - isRoot))

		undecided := ^(own | others)
		walls[count] = wallBelow(room)
		count += int(undecided >> maze.Down &^ (heaviest[room] >> maze.Left) &^ (heaviest[room-1] >> maze.Right) & 1)
		walls[count] = wallRightOf(room)
		count += int(undecided >> maze.Right &^ (heaviest[room] >> maze.Up) &^ (heaviest[room-stride] >> maze.Down) & 1)
	}
	s.unsettled = walls[:count]
}

// openInOrder works in batches, with a loop for each kind of memory access, so
// that cache misses overlap.
func (c *carver) openInOrder(walls []wall, trees forest) error {
	const batchSize, usualDepth = 256, 3
	var sides [2 * batchSize]int32
	for batch := range slices.Chunk(walls, batchSize) {
		if err := c.meter.Spend(len(batch)); err != nil {
			return err
		}
		for i, w := range batch {
			sides[2*i], sides[2*i+1] = int32(w.room()), int32(c.next(w.room(), w.move()))
		}
		for range usualDepth {
			trees.climb(sides[:2*len(batch)])
		}
		opened := batch[:0]
		for i, w := range batch {
			if trees.merge(sides[2*i], sides[2*i+1]) {
				opened = append(opened, w)
			}
		}
		for _, w := range opened {
			c.open(w.room(), w.move())
		}
	}
	return nil
}
