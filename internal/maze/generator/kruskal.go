package generator

import (
	"slices"

	"github.com/puzzled/puzzled/internal/maze"
)

// wall is twice the room above or to the left of it, plus 1 if it is upright.
type wall uint32

func (w wall) room() int       { return int(w >> 1) }
func (w wall) move() maze.Move { return [...]maze.Move{maze.Down, maze.Right}[w&1] }

// kruskal takes the walls in random order, and opens each that parts two rooms
// with no way between them yet.
func (c *carver) kruskal() error {
	const batchSize = 256
	walls, err := c.shuffledWalls()
	if err != nil {
		return err
	}
	trees := make(forest, len(c.states))
	var sides [batchSize][2]int32
	for batch := range slices.Chunk(walls, batchSize) {
		if err := c.meter.Spend(len(batch)); err != nil {
			return err
		}
		// Climbing part of the way in a loop without branches lets the cache misses overlap.
		for i, w := range batch {
			room, next := int32(w.room()), int32(c.next(w.room(), w.move()))
			sides[i] = [2]int32{trees.parent(trees.parent(room)), trees.parent(trees.parent(next))}
		}
		for i, w := range batch {
			if trees.merge(sides[i][0], sides[i][1]) {
				c.open(w.room(), w.move())
			}
		}
	}
	return nil
}

// shuffledWalls lists the walls between rooms, swapping each into a random place as it comes.
func (c *carver) shuffledWalls() ([]wall, error) {
	walls := make([]wall, 0, 2*c.Area())
	var places []int32
	for row := range c.Rows {
		if err := c.meter.Spend(c.Cols); err != nil {
			return nil, err
		}
		listed := len(walls)
		for w := wall(2 * c.room(row, 0)); w.room() < c.room(row, c.Cols); w++ {
			if c.states[w.room()] != 0 && c.states[c.next(w.room(), w.move())] != 0 {
				walls = append(walls, w)
			}
		}
		places = places[:0]
		for i := listed; i < len(walls); i++ {
			places = append(places, int32(c.Below(i+1)))
		}
		for i, place := range places {
			walls[listed+i], walls[place] = walls[place], walls[listed+i]
		}
	}
	return walls, nil
}

// forest holds disjoint sets of rooms. An entry is a room's parent, which is
// positive, or for a root minus the number of rooms below it.
type forest []int32

// parent returns a room's parent, or the room if it is a root.
func (f forest) parent(room int32) int32 {
	entry := f[room]
	isChild := -entry >> 31 // all ones or all zeros
	return entry&isChild | room&^isChild
}

func (f forest) root(room int32) int32 {
	for f[room] > 0 {
		grandparent := f.parent(f[room])
		f[room], room = grandparent, grandparent
	}
	return room
}

// merge unites the sets of two rooms, and reports whether they were apart.
func (f forest) merge(a, b int32) bool {
	if a, b = f.root(a), f.root(b); a == b {
		return false
	}
	aIsSmaller := (f[b] - f[a]) >> 31 // all ones or all zeros
	swap := (a ^ b) & aIsSmaller
	larger, smaller := a^swap, b^swap
	f[larger] += f[smaller] - 1
	f[smaller] = larger
	return true
}
