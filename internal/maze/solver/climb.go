package solver

import (
	"slices"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/work"
)

// climber answers routes from a hierarchy. It climbs from both ends toward the
// core, where A* with landmarks (Goldberg and Harrelson) joins the two climbs
// unless they have met by a shorter way.
type climber struct {
	*hierarchy
	ends maze.Route
	// fromStart and fromGoal are the climbs, by falling node.
	fromStart, fromGoal []foothold
	pending             queue[foothold]
	links               []arc
	// best is the cost of the best way so far, which leaves the climb from the
	// start at the node entry and joins the other at exit.
	best        cost
	entry, exit int32

	marks []mark
	stamp uint32
	open  queue[int32]
	// goalDistances is the goal's cost from each landmark.
	goalDistances []cost
	chain         []int32
}

// foothold is a node on a climb.
type foothold struct {
	node, parent int32
	cost         cost
}

// mark is what the search in the core knows of a node.
type mark struct {
	// cost is from the start, and estimate a lower bound of that to the goal.
	cost, estimate cost
	parent         int32
	stamp          uint32
}

const markBytes = 24

func newClimber(h *hierarchy) *climber {
	return &climber{hierarchy: h, marks: make([]mark, h.coreSize), goalDistances: make([]cost, h.landmarks)}
}

func (c *climber) route(meter *work.Meter, route maze.Route) (total cost, err error) {
	c.ends, c.best, c.entry, c.exit = route, noWay, none, none
	if c.isClear(route.Start, route.Goal) {
		return c.between(route.Start, route.Goal), nil
	}
	if c.fromStart, err = c.climb(meter, route.Start, c.fromStart[:0]); err != nil {
		return noWay, err
	}
	if c.fromGoal, err = c.climb(meter, route.Goal, c.fromGoal[:0]); err != nil {
		return noWay, err
	}
	c.meet()
	err = c.crossCore(meter, c.inCore(c.fromStart), c.inCore(c.fromGoal))
	return c.best, err
}

// climb lists the nodes that arcs lead to from a cell, as far as the core. By
// taking the highest node first it sees all ways to a node in a row, and so
// needs no table of the nodes.
func (c *climber) climb(meter *work.Meter, from grid.Cell, found []foothold) ([]foothold, error) {
	c.pending.reset()
	effort := 1
	if c.has(from) {
		c.links = append(c.links[:0], arc{to: c.latest(from)})
	} else {
		c.links, effort = c.around(from, c.links[:0])
	}
	for _, link := range c.links {
		node := c.nodes[link.to]
		c.pending.push(^uint64(node), foothold{node, none, link.cost})
	}
	for !c.pending.isEmpty() {
		hold := c.pending.pop()
		for !c.pending.isEmpty() && c.pending.leastKey() == ^uint64(hold.node) {
			if other := c.pending.pop(); other.cost < hold.cost {
				hold = other
			}
		}
		if found = append(found, hold); int(hold.node) >= c.coreSize {
			for _, a := range c.arcsOf(hold.node) {
				c.pending.push(^uint64(a.to), foothold{a.to, hold.node, hold.cost + a.cost})
			}
		}
		if err := meter.Spend(effort); err != nil {
			return nil, err
		}
		effort = 1
	}
	return found, nil
}

// meet finds the best node that both climbs have reached.
func (c *climber) meet() {
	others := c.fromGoal
	for _, hold := range c.fromStart {
		for len(others) > 0 && others[0].node > hold.node {
			others = others[1:]
		}
		if len(others) > 0 && others[0].node == hold.node && hold.cost+others[0].cost < c.best {
			c.best, c.entry, c.exit = hold.cost+others[0].cost, hold.node, hold.node
		}
	}
}

// search returns where in a climb a node is, or would be.
func search(climb []foothold, node int32) (index int, found bool) {
	return slices.BinarySearchFunc(climb, node, func(hold foothold, node int32) int { return int(node - hold.node) })
}

func (c *climber) inCore(climb []foothold) []foothold {
	first, _ := search(climb, int32(c.coreSize)-1)
	return climb[first:]
}

func (c *climber) trail(meter *work.Meter, stops []spot) (_ []spot, err error) {
	c.chain = c.chain[:0]
	if c.exit != none {
		for node := c.exit; node != c.entry; node = c.marks[node].parent {
			c.chain = append(c.chain, node)
		}
		c.descend(c.fromStart, c.entry)
		slices.Reverse(c.chain)
		c.chain = c.chain[:len(c.chain)-1]
		c.descend(c.fromGoal, c.exit)
	}
	stops = append(stops[:0], spotOf(c.ends.Start))
	for i, node := range c.chain {
		if i == 0 {
			stops = append(stops, c.spotAt(node))
		} else if stops, err = c.unpack(meter, stops, c.chain[i-1], node); err != nil {
			return nil, err
		}
	}
	return append(stops, spotOf(c.ends.Goal)), nil
}

// descend adds to the chain the nodes from one on a climb back to its foot.
func (c *climber) descend(climb []foothold, node int32) {
	for node != none {
		c.chain = append(c.chain, node)
		i, _ := search(climb, node)
		node = climb[i].parent
	}
}

// unpack appends the corners along an arc, without its first. It recurses once
// for each round of contraction at most.
func (h *hierarchy) unpack(meter *work.Meter, stops []spot, from, to int32) (_ []spot, err error) {
	arcs := h.arcsOf(max(from, to))
	via := arcs[indexOfArc(arcs, min(from, to))].via
	if via == none {
		return append(stops, h.spotAt(to)), meter.Spend(1)
	}
	if stops, err = h.unpack(meter, stops, from, via); err != nil {
		return nil, err
	}
	return h.unpack(meter, stops, via, to)
}
