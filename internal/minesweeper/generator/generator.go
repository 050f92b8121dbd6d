// Package generator makes minesweeper boards that can be cleared from the first
// click without a guess.
//
// It deals mines at random and plays the board by deduction alone. A small,
// sparse board that gets stuck is dealt again. Any other is repaired where the
// play is stuck, and a board is only returned once a play from the first click
// has cleared it with no repair. The deductions are this package's own and use
// integers only, so the solver can be tuned without changing what a seed gives.
package generator

import (
	"context"
	"errors"
	"sync"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/minesweeper"
	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/work"
)

// fullBudget is a few seconds' work. A step is a cell played or a toggle tried.
const fullBudget = 30_000_000

// Puzzle is a board and the cell to open first, which is a zero.
type Puzzle struct {
	Layout     *minesweeper.Layout
	FirstClick grid.Cell
	// Hardest is the hardest kind of deduction that a player needs who always uses
	// the simplest. It is 0 if the first click clears the board or guessing is allowed.
	Hardest minesweeper.Deduction
}

var builderPool = sync.Pool{New: func() any { return new(builder) }}

// Generate returns the puzzle that the seed and the options stand for.
func Generate(ctx context.Context, seed string, options Options) (Puzzle, error) {
	return generateWithin(ctx, seed, options, fullBudget)
}

func generateWithin(ctx context.Context, seed string, options Options, budget int64) (Puzzle, error) {
	order, err := options.resolve()
	if err != nil {
		return Puzzle{}, err
	}
	source := random.New(order.purpose(), seed)
	if order.allowGuessing {
		return scatter(order, source, work.NewMeter(ctx, work.Unlimited))
	}
	b, _ := builderPool.Get().(*builder)
	defer builderPool.Put(b)
	switch err := b.build(order, source, work.NewMeter(ctx, budget)); {
	case errors.Is(err, work.ErrExhausted):
		return Puzzle{}, fault.New(fault.BudgetExhausted, "",
			"no %v board with %d mines that needs no guess turned up within the work budget; ask for fewer mines, or set allow_guessing",
			order.size, order.mineCount)
	case err != nil:
		return Puzzle{}, err
	}
	return Puzzle{b.layout(), order.firstClick, b.hardest}, nil
}

// scatter picks uniformly among all the layouts with a zero at the first click.
func scatter(order order, source *random.Source, meter *work.Meter) (Puzzle, error) {
	mines := make([]bool, order.size.Area())
	minesLeft, roomLeft := order.mineCount, order.room()
	for row := range order.size.Rows {
		if err := meter.Spend(order.size.Cols); err != nil {
			return Puzzle{}, err
		}
		for col := range order.size.Cols {
			cell := grid.Cell{Row: row, Col: col}
			if order.staysClear(cell) {
				continue
			}
			if source.Below(roomLeft) < minesLeft {
				mines[order.size.Index(cell)] = true
				minesLeft--
			}
			roomLeft--
		}
	}
	return Puzzle{Layout: minesweeper.NewLayout(order.size, mines), FirstClick: order.firstClick}, nil
}
