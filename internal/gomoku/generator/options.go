package generator

import (
	"cmp"
	"fmt"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/gomoku"
	"github.com/puzzled/puzzled/internal/play"
)

const (
	// MaxWinIn is the longest win that can be asked for.
	MaxWinIn = 14
	// UniqueFrom is the length from which only one first move wins that fast.
	UniqueFrom = 6
)

// Options say what puzzle to make. The zero value asks for a medium freestyle
// puzzle on 15×15 points.
type Options struct {
	Size int
	Rule gomoku.Rule
	// Difficulty is a range of WinIn: easy is 2 or 3, medium 4 or 5, hard 6 to 8
	// and expert 9 or 10. It is ignored if WinIn is set.
	Difficulty play.Difficulty
	// WinIn counts the attacker's moves, the five included.
	WinIn int
}

// band is a range of WinIn, both ends included.
type band struct{ low, high int }

func (b band) String() string {
	if b.low == b.high {
		return fmt.Sprint(b.low)
	}
	return fmt.Sprintf("%d to %d", b.low, b.high)
}

var bands = map[play.Difficulty]band{
	play.Easy:   {2, 3},
	play.Medium: {4, 5},
	play.Hard:   {UniqueFrom, 8},
	play.Expert: {9, 10},
}

// order is Options with the defaults filled in and the values checked.
type order struct {
	empty *gomoku.Board
	rule  gomoku.Rule
	band  band
}

// purpose goes into the seed, so that a day's easy and hard puzzles come from different games.
func (o order) purpose() string {
	return fmt.Sprintf("gomoku %d %d %d-%d", o.empty.Rows, int(o.rule), o.band.low, o.band.high)
}

func (o Options) resolve() (order, error) {
	empty, err := gomoku.NewBoard(cmp.Or(o.Size, gomoku.DefaultSize))
	if err != nil {
		return order{}, fault.In("size", err)
	}
	if o.Rule < 0 || int(o.Rule) >= len(gomoku.Rules) {
		return order{}, fault.New(fault.InvalidField, "rule", "there is no rule %d", int(o.Rule))
	}
	wanted, err := o.band()
	if err != nil {
		return order{}, err
	}
	// The first four needs three stones, and the defender has as many.
	const fewestStones = 6
	if needed := fewestStones + 2*wanted.low - 1; needed > empty.Area() {
		return order{}, fault.New(fault.ImpossibleOptions, "win_in",
			"a win in %d takes at least %d points, and a %v board has %d", wanted.low, needed, empty.Size, empty.Area())
	}
	return order{empty, o.Rule, wanted}, nil
}

func (o Options) band() (band, error) {
	switch {
	case o.WinIn < 0:
		return band{}, fault.New(fault.InvalidField, "win_in", "a win takes at least 1 move, not %d", o.WinIn)
	case o.WinIn > MaxWinIn:
		return band{}, fault.Limit("win_in", o.WinIn, MaxWinIn, "moves")
	case o.WinIn > 0:
		return band{o.WinIn, o.WinIn}, nil
	case o.Difficulty == 0 && o.Size == gomoku.MinSize:
		return bands[play.Easy], nil // The smallest board has no room for more.
	}
	wanted, known := bands[cmp.Or(o.Difficulty, play.Medium)]
	if !known {
		return band{}, fault.New(fault.InvalidField, "difficulty", "there is no level %d", int(o.Difficulty))
	}
	return wanted, nil
}
