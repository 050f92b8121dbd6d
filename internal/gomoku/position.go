package gomoku

import (
	"sync"

	"github.com/puzzled/puzzled/internal/grid"
)

// Position is a board under a rule, which keeps up what a stone on each empty
// point would make. The judge and the engines all play on it. It does not know
// whose turn it is, and copying the struct copies the position.
type Position struct {
	size     int
	rule     Rule
	table    *patternTable
	threats  *threatTable
	hash     uint64
	stones   int
	points   [PointCount]pointState
	byThreat [2][threatCount]PointSet // of the empty points, Quiet ones aside
	counts   [2][threatCount]int16
}

// pointState is indexed by direction or by side less Black.
type pointState struct {
	windows [len(Directions)]window
	// Patterns and threats are stale while the point holds a stone.
	patterns [2]Patterns
	threats  [2]Threat
	stone    Stone
}

// NewPosition returns a board's position.
func NewPosition(board *Board, rule Rule) *Position {
	p := new(Position)
	p.Load(board, rule)
	return p
}

// Load replaces the position with a board's.
func (p *Position) Load(board *Board, rule Rule) {
	*p = *emptyPositions[rule][board.Rows]()
	for i, stone := range board.stones {
		if stone != Empty {
			p.Place(PointAt(board.CellAt(i)), stone)
		}
	}
}

var emptyPositions = func() (positions [ruleCount][MaxSize + 1]func() *Position) {
	for _, rule := range Rules {
		for size := MinSize; size <= MaxSize; size++ {
			positions[rule][size] = sync.OnceValue(func() *Position { return newEmptyPosition(size, rule) })
		}
	}
	return positions
}()

func newEmptyPosition(size int, rule Rule) *Position {
	p := &Position{size: size, rule: rule, table: patternTables[rule](), threats: threats()}
	for point := range Point(PointCount) {
		if !p.Size().Contains(point.Cell()) {
			p.points[point].stone = edge
		}
	}
	for point := range Point(PointCount) {
		if !p.IsEmpty(point) {
			continue
		}
		for direction, step := range Directions {
			w := &p.points[point].windows[direction]
			for offset := -reach; offset <= reach; offset++ {
				if offset != 0 {
					*w = w.with(offset, p.points[point+Point(offset)*step].stone)
				}
			}
			p.refresh(point, direction)
		}
	}
	return p
}

// Size returns the board's extent.
func (p *Position) Size() grid.Size { return grid.Size{Rows: p.size, Cols: p.size} }

// Rule returns the rule in force.
func (p *Position) Rule() Rule { return p.rule }

// Hash identifies the stones on the board, in whatever order they came.
func (p *Position) Hash() uint64 { return p.hash }

// StoneCount returns the number of stones of both sides.
func (p *Position) StoneCount() int { return p.stones }

// IsEmpty reports whether a point is on the board and free.
func (p *Position) IsEmpty(point Point) bool { return p.points[point].stone == Empty }

// Holds reports whether a side has a stone on a point.
func (p *Position) Holds(point Point, side Stone) bool { return p.points[point].stone == side }

// Patterns returns what a side's stone on an empty point would make along each line.
func (p *Position) Patterns(point Point, side Stone) Patterns {
	return p.points[point].patterns[side-Black]
}

// Threat sums up Patterns.
func (p *Position) Threat(point Point, side Stone) Threat { return p.points[point].threats[side-Black] }

// Count returns the size of Points.
func (p *Position) Count(side Stone, threat Threat) int { return int(p.counts[side-Black][threat]) }

// Points returns the empty points where a side has a threat other than Quiet.
// The set changes with the position.
func (p *Position) Points(side Stone, threat Threat) *PointSet {
	return &p.byThreat[side-Black][threat]
}

// Place puts a stone on an empty point, be the move legal or not.
func (p *Position) Place(point Point, side Stone) {
	p.setThreat(point, 0, Quiet)
	p.setThreat(point, 1, Quiet)
	p.points[point].stone = side
	p.stones++
	p.toggle(point, side)
}

// Remove takes a stone off the board.
func (p *Position) Remove(point Point) {
	p.toggle(point, p.points[point].stone)
	p.points[point].stone = Empty
	p.stones--
	for direction := range Directions {
		p.refresh(point, direction)
	}
	for side, patterns := range p.points[point].patterns {
		p.setThreat(point, side, p.threats[patterns])
	}
}

// toggle adds a stone to the windows of the points that it reaches, or takes it out.
func (p *Position) toggle(point Point, side Stone) {
	p.hash ^= StoneHash(point, side)
	for direction, step := range Directions {
		for offset := -reach; offset <= reach; offset++ {
			seer := point - Point(offset)*step
			if offset == 0 {
				continue
			}
			state := &p.points[seer]
			if state.windows[direction] ^= window(side) << shiftOf(offset); state.stone == Empty {
				p.refresh(seer, direction)
			}
		}
	}
}

// refresh brings an empty point up to date with its window in one direction.
func (p *Position) refresh(point Point, direction int) {
	const mask = 1<<PatternBits - 1
	state, shift := &p.points[point], PatternBits*direction
	both := Patterns(p.table[state.windows[direction]%(1<<windowBits)])
	for side, old := range state.patterns {
		if patterns := old&^(mask<<shift) | both>>(PatternBits*side)&mask<<shift; patterns != old {
			state.patterns[side] = patterns
			p.setThreat(point, side, p.threats[patterns])
		}
	}
}

func (p *Position) setThreat(point Point, side int, threat Threat) {
	old := p.points[point].threats[side]
	if old == threat {
		return
	}
	p.points[point].threats[side] = threat
	p.byThreat[side][old].Toggle(point)
	p.byThreat[side][threat].Toggle(point)
	p.counts[side][old]--
	p.counts[side][threat]++
}

// StoneHash is what a stone adds to Hash, by exclusive or. It is the SplitMix64 finalizer.
func StoneHash(point Point, side Stone) uint64 {
	x := (uint64(point)<<2 | uint64(side)) * 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Board returns a copy of the stones.
func (p *Position) Board() *Board {
	board := &Board{p.Size(), make([]Stone, 0, p.size*p.size)}
	for row := range p.size {
		first := PointAt(grid.Cell{Row: row})
		for i := range Point(p.size) {
			board.stones = append(board.stones, p.points[first+i].stone)
		}
	}
	return board
}
