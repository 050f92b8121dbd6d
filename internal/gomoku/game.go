package gomoku

import (
	"slices"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/play"
)

// Game is a position and whose turn it is. It implements play.Game.
type Game struct {
	position *Position
	toMove   Stone
	winner   Stone
}

// NewGame starts from a board. If toMove is Empty, the stone counts decide.
func NewGame(board *Board, rule Rule, toMove Stone) (*Game, error) {
	switch black, white := board.count(Black), board.count(White); {
	case toMove != Empty:
	case black == white:
		toMove = Black
	case black == white+1:
		toMove = White
	default:
		return nil, fault.New(fault.MissingField, "to_move",
			"%d black and %d white stones fit neither side's turn, so say whose it is", black, white)
	}
	game := &Game{position: NewPosition(board, rule), toMove: toMove}
	for _, side := range [...]Stone{Black, White} {
		if game.position.winningLine(side) == nil {
			continue
		}
		if game.winner != Empty {
			return nil, fault.New(fault.InvalidField, "board", "both sides have five in a row, which no game can reach")
		}
		game.winner = side
	}
	return game, nil
}

var foulReasons = [...]play.Reason{FoulOverline: play.Overline, FoulDoubleFour: play.DoubleFour, FoulDoubleThree: play.DoubleThree}

// Play puts the next side's stone on a point.
func (g *Game) Play(cell grid.Cell) *play.Rejection {
	p := g.position
	if !p.Size().Contains(cell) {
		return play.RejectOffBoard(cell, p.Size())
	}
	point := PointAt(cell)
	if !p.IsEmpty(point) {
		return play.Reject(play.Occupied, cell, "%v already has a stone on %v", p.points[point].stone, cell)
	}
	if foul := p.Foul(point, g.toMove); foul != NoFoul {
		return play.Reject(foulReasons[foul], cell, "%v would make %v, which %v forbids to %v", cell, foul, p.rule, g.toMove)
	}
	if p.Threat(point, g.toMove) == MakesFive {
		g.winner = g.toMove
	}
	p.Place(point, g.toMove)
	g.toMove = g.toMove.Opponent()
	return nil
}

// Status is Won when either side has won, and Draw when the side to move has no legal move.
func (g *Game) Status() play.Status {
	if g.winner != Empty {
		return play.Won
	}
	// Only a point with a threat can be forbidden, so one without settles it.
	empty, threatening := g.position.Size().Area()-g.position.stones, 0
	for threat := Quiet + 1; threat < threatCount; threat++ {
		threatening += g.position.Count(g.toMove, threat)
	}
	if empty == threatening && empty == len(g.Forbidden()) {
		return play.Draw
	}
	return play.InProgress
}

// ForbiddenPoint is an empty point that the side to move may not take.
type ForbiddenPoint struct {
	Cell   grid.Cell
	Reason play.Reason
}

// Forbidden returns the side to move's forbidden points in reading order; none after a win.
func (g *Game) Forbidden() []ForbiddenPoint {
	p := g.position
	if g.winner != Empty || !p.rule.Restricts(g.toMove) {
		return nil
	}
	var suspects []Point
	for threat := Quiet + 1; threat < MakesFive; threat++ {
		suspects = slices.AppendSeq(suspects, p.Points(g.toMove, threat).All())
	}
	slices.Sort(suspects)
	var forbidden []ForbiddenPoint
	for _, point := range suspects {
		if foul := p.Foul(point, g.toMove); foul != NoFoul {
			forbidden = append(forbidden, ForbiddenPoint{point.Cell(), foulReasons[foul]})
		}
	}
	return forbidden
}

// Position returns the game's own position, for an engine to search and leave as it was.
func (g *Game) Position() *Position { return g.position }

// Board returns the position reached.
func (g *Game) Board() *Board { return g.position.Board() }

// ToMove returns the side whose turn it is, or would be if the game went on.
func (g *Game) ToMove() Stone { return g.toMove }

// Winner returns the side that has won, or Empty.
func (g *Game) Winner() Stone { return g.winner }

// WinningLine returns the winner's line from end to end, or nil. It depends on
// the board alone, not on the order of the moves.
func (g *Game) WinningLine() []grid.Cell {
	if g.winner == Empty {
		return nil
	}
	return g.position.winningLine(g.winner)
}
