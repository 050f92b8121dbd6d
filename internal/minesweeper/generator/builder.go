package generator

import (
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/work"
)

const (
	// Up to this area and one mine in sparseRatio cells, most deals need no guess.
	smallArea   = 400
	sparseRatio = 6
	// redeals is how often such a board is dealt again before it is repaired.
	redeals = 8
	// repairSamples is how many numbers a repair looks at for one that a single toggle decides.
	repairSamples = 4
)

// builder makes a board that needs no guess.
type builder struct {
	player
	order  order
	source *random.Source
	// room has the places that may hold a mine.
	room       []int
	candidates []int
}

func (b *builder) build(order order, source *random.Source, meter *work.Meter) error {
	b.order, b.source, b.meter = order, source, meter
	b.resize(order.size)
	b.listRoom()
	b.deal()
	dealsLeft := 0
	if area := order.size.Area(); area <= smallArea && order.mineCount*sparseRatio <= area {
		dealsLeft = redeals
	}
	for {
		if err := b.meter.Spend(len(b.squares)); err != nil {
			return err
		}
		b.start(order.firstClick)
		if err := b.advance(); err != nil || b.safeLeft == 0 {
			return err
		}
		if dealsLeft > 0 {
			dealsLeft--
			b.deal()
		} else if err := b.repairToTheEnd(); err != nil {
			return err
		}
	}
}

func (b *builder) listRoom() {
	b.room = b.room[:0]
	for row := range b.size.Rows {
		for col := range b.size.Cols {
			if cell := (grid.Cell{Row: row, Col: col}); !b.order.staysClear(cell) {
				b.room = append(b.room, b.place(cell))
			}
		}
	}
}

// deal lays the mines uniformly at random.
func (b *builder) deal() {
	b.clear()
	for i := range b.order.mineCount {
		j := i + b.source.Below(len(b.room)-i)
		b.room[i], b.room[j] = b.room[j], b.room[i]
		b.toggle(b.room[i])
	}
}

// repairToTheEnd plays on from where the play is stuck, with a repair at each
// stop, and leaves the number of mines that was ordered.
func (b *builder) repairToTheEnd() error {
	for b.safeLeft > 0 {
		b.repair()
		if err := b.advance(); err != nil {
			return err
		}
	}
	for b.surplus() != 0 {
		if place := b.pick(b.room); b.squares[place].mined == (b.surplus() > 0) {
			b.toggle(place)
		}
	}
	return nil
}

func (b *builder) surplus() int { return b.mines - b.order.mineCount }

func (b *builder) pick(places []int) int { return places[b.source.Below(len(places))] }

// repair lays or lifts one mine beside a stuck number. The two take turns, so the
// count stays close and no mine is pushed ahead of the play, to pile up where it
// ends. A change to an unknown cell never spoils a deduction that was made from
// one or two numbers, so the next play seldom finds more to repair.
func (b *builder) repair() {
	lift := b.surplus() > 0 || b.surplus() == 0 && b.source.Below(2) == 0
	number, choices := 0, neighbours(0)
	for samples := 0; samples < repairSamples && choices.count() != 1 && len(b.frontier.places) > 0; {
		i := b.source.Below(len(b.frontier.places))
		s := &b.squares[b.frontier.places[i]]
		if !s.onFrontier() {
			b.frontier.remove(b.squares, i)
			continue
		}
		samples++
		number, choices = b.frontier.places[i], s.hiddenSafe()
		if lift {
			choices = s.hiddenMines()
		}
	}
	if choices == 0 {
		b.repairWalledOff()
		return
	}
	for range b.source.Below(choices.count()) {
		choices &= choices - 1
	}
	b.toggleUnknown(b.first(number, choices))
}

// repairWalledOff handles safe cells that no number touches: it breaches the
// wall of flags around them, or fills one in if a mine is owed.
func (b *builder) repairWalledOff() {
	fill := b.surplus() < 0
	b.candidates = b.candidates[:0]
	for place, s := range b.squares {
		if fill && s.state == unknown && !s.mined || !fill && s.state == flagged && s.unknownAround != 0 {
			b.candidates = append(b.candidates, place)
		}
	}
	_ = b.meter.Spend(len(b.squares) / 16)
	place := b.pick(b.candidates)
	if fill {
		b.toggleUnknown(place)
		return
	}
	b.toggle(place)
	b.safeLeft++
	b.settle(place)
}

func (b *builder) toggleUnknown(place int) {
	b.minesLeft += b.gain(place)
	b.safeLeft -= b.gain(place)
	b.toggle(place)
	for _, step := range &b.steps {
		if b.squares[place+step].state == open {
			b.singles.push(b.squares, place+step)
		}
	}
}
