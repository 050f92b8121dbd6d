package solver_test

import (
	"testing"

	"github.com/puzzled/puzzled/internal/gomoku"
	"github.com/puzzled/puzzled/internal/gomoku/solver"
	"github.com/puzzled/puzzled/internal/random"
	"github.com/puzzled/puzzled/internal/work"
)

const threatProofs = 6

// verifier plays the solver's moves against every legal defence, down to wins
// by fours, which have a reference of their own.
type verifier struct {
	plain
	t        *testing.T
	finder   solver.FourFinder
	verified map[uint64]bool
}

func (v *verifier) attackerWins() bool {
	winIn, err := v.finder.Shortest(work.NewMeter(v.t.Context(), work.Unlimited), v.Position, v.attacker, v.Size().Area())
	if err != nil {
		v.t.Fatal(err)
	}
	if winIn > 0 || v.verified[v.Hash()] {
		return true
	}
	result := solve(v.t, newGame(v.t, v.Board().String(), v.Rule(), v.attacker), solver.Options{Search: solver.Threats})
	v.verified[v.Hash()] = result.Outcome == solver.Win &&
		v.after(gomoku.PointAt(result.Line[0]), v.attacker, func() bool { return v.everyReplyLoses(v.attackerWins) })
	return v.verified[v.Hash()]
}

func TestWinsByThreatsHoldAgainstEveryDefence(t *testing.T) {
	source := random.New("test", "threats")
	for _, rule := range gomoku.Rules {
		for proofs := 0; proofs < threatProofs; {
			game := randomGame(t, source, rule, 7+source.Below(3), 4+source.Below(4))
			byFours, byThreats := solve(t, game, solver.Options{}), solve(t, game, solver.Options{Search: solver.Threats})
			if byFours.Outcome == solver.Win && byThreats.WinIn != byFours.WinIn {
				t.Fatalf("%v: by fours %v, by threats %v\n%v", rule, byFours, byThreats, game.Board())
			}
			if byFours.Outcome == solver.Win || byThreats.Outcome != solver.Win {
				continue
			}
			proofs++
			v := verifier{plain: plain{game.Position(), game.ToMove()}, t: t, verified: map[uint64]bool{}}
			if !v.attackerWins() {
				t.Fatalf("%v, %v: %v has a defence\n%v", rule, game.ToMove(), byThreats.Line, game.Board())
			}
		}
	}
}
