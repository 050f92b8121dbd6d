package chains_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/sudoku/explainer/chains"
	"github.com/puzzled/puzzled/internal/work"
)

func ExampleFinder_Easiest() {
	shape := sudoku.ShapeOf(9)
	b := newBoard(shape, digitsOf(escargot),
		digitsOf("162857493534129678789643521475312986913586742628794135356478219241935867897261354"))

	var finder chains.Finder
	meter := work.NewMeter(context.Background(), work.Unlimited)
	d, err := finder.Easiest(meter, shape, b.candidates, b.solution, 120)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(d.Rating, d.Describe())
	// Output:
	// 78 If r7c4 is 9, then in turn: r8c1 is 9 (the last place in row 8); r6c5 is 9 (the last place in column 5); r6c2 is not 9; r6c2 is 9 (the last place in column 2). But r6c2 cannot both be 9 and not be 9, so r7c4 cannot be 9.
}

func TestTheFirstDeductionOfAKindIsWorded(t *testing.T) {
	want := map[chains.Kind]string{
		chains.XCycle: "If r6c7 is 1, then r2c7 is not 1, so r2c4 is 1, so r6c4 is not 1, so r6c7 is 1. " +
			"The loop also holds backwards, so each of its links has a right candidate at one end. That removes 1 from r9c4.",
		chains.XChain: "If r3c1 is 4, then r1c3 is not 4, so r2c3 is 4, so r3c1 is not 4. " +
			"That contradicts the assumption, so r3c1 cannot be 4.",
		chains.RegionForcingChains: "The 7 of box 3 must be in r2c7, r2c8 or r3c8. " +
			"If r2c7 is 7, then r2c7 is not 1, so r6c7 is 1, so r6c7 is not 8, so r4c8 is 8, so r4c8 is not 7. " +
			"If r2c8 is 7, then r4c8 is not 7. If r3c8 is 7, then r4c8 is not 7. In every case, r4c8 cannot be 7.",
	}
	var finder chains.Finder
	for b := parse(t, escargot); !b.isFull(); {
		d := b.easiest(t, &finder, noCeiling)
		if text, ok := want[d.Kind]; ok && d.Describe() != text {
			t.Errorf("got  %s\nwant %s", d.Describe(), text)
		}
		delete(want, d.Kind)
		b.play(t, d)
	}
	if len(want) > 0 {
		t.Errorf("never found: %v", want)
	}
}
