package gomoku

import (
	"slices"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/play"
)

// Game is a position under a rule. It implements play.Game.
type Game struct {
	board       *Board
	rule        Rule
	toMove      Stone
	winner      Stone
	emptyPoints int
}

// NewGame starts from a board. If toMove is Empty, the stone counts decide.
func NewGame(board *Board, rule Rule, toMove Stone) (*Game, error) {
	black, white := board.count(Black), board.count(White)
	switch {
	case toMove != Empty:
	case black == white:
		toMove = Black
	case black == white+1:
		toMove = White
	default:
		return nil, fault.New(fault.MissingField, "to_move",
			"%d black and %d white stones fit neither side's turn, so say whose it is", black, white)
	}
	game := &Game{
		board:       &Board{board.Size, slices.Clone(board.stones)},
		rule:        rule,
		toMove:      toMove,
		emptyPoints: board.Area() - black - white,
	}
	for _, side := range []Stone{Black, White} {
		if board.winningLine(side, rule) == nil {
			continue
		}
		if game.winner != Empty {
			return nil, fault.New(fault.InvalidField, "board", "both sides have five in a row, which no game can reach")
		}
		game.winner = side
	}
	return game, nil
}

// Play puts the next side's stone on a point.
func (g *Game) Play(point grid.Cell) *play.Rejection {
	if !g.board.Contains(point) {
		return play.RejectOffBoard(point, g.board.Size)
	}
	if stone := g.board.At(point); stone != Empty {
		return play.Reject(play.Occupied, point, "%v already has a stone on %v", stone, point)
	}
	g.board.stones[g.board.Index(point)] = g.toMove
	g.emptyPoints--
	if _, won := g.board.winThrough(point, g.rule); won {
		g.winner = g.toMove
	}
	g.toMove = g.toMove.Opponent()
	return nil
}

// Status is Won when either side has won; Winner says which.
func (g *Game) Status() play.Status {
	switch {
	case g.winner != Empty:
		return play.Won
	case g.emptyPoints == 0:
		return play.Draw
	}
	return play.InProgress
}

// Board returns the position reached.
func (g *Game) Board() *Board { return g.board }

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
	return g.board.winningLine(g.winner, g.rule)
}
