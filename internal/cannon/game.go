package cannon

import (
	"cmp"
	"slices"

	"github.com/puzzled/puzzled/internal/fault"
	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/play"
)

// Game is a tour in progress. It implements play.Game.
type Game struct{ position Position }

// NewGame starts a tour.
func NewGame(position *Position) (*Game, error) {
	if position.hasPiece(position.Start) {
		return nil, fault.New(fault.InvalidField, "start", "another piece stands on %v", position.Start)
	}
	return &Game{*position}, nil
}

// Play moves the cannon to a square.
func (g *Game) Play(to grid.Cell) *play.Rejection {
	p, from := &g.position, g.position.Start
	switch {
	case !p.Contains(to):
		return play.RejectOffBoard(to, p.Size)
	case to == from:
		return play.Reject(play.Occupied, to, "the cannon already stands on %v", to)
	case to.Row != from.Row && to.Col != from.Col:
		return play.Reject(play.NotInLine, to, "%v is in neither the row nor the column of %v", to, from)
	case p.hasPiece(to):
		return play.Reject(play.Occupied, to, "a piece stands on %v", to)
	}
	var screens []grid.Cell
	step := grid.Cell{Row: cmp.Compare(to.Row, from.Row), Col: cmp.Compare(to.Col, from.Col)}
	for cell := from.Add(step); cell != to; cell = cell.Add(step) {
		if p.hasPiece(cell) {
			screens = append(screens, cell)
		}
	}
	if len(screens) == 0 {
		return play.Reject(play.NoScreen, to, "there is no piece to jump between %v and %v", from, to)
	}
	if len(screens) > 1 {
		rejection := play.Reject(play.Blocked, to, "a cannon jumps one piece, but %d stand between %v and %v", len(screens), from, to)
		rejection.Cells = append(rejection.Cells, screens...)
		return rejection
	}
	p.Start = to
	return nil
}

// Status is Won on the goal.
func (g *Game) Status() play.Status {
	if goal := g.position.Goal; goal != nil && *goal == g.position.Start {
		return play.Won
	}
	return play.InProgress
}

// Position returns the position reached; its Start is where the cannon stands.
func (g *Game) Position() *Position { return &g.position }

// LegalMoves returns the cannon's moves in reading order; none once the game is over.
func (g *Game) LegalMoves() []grid.Cell {
	if g.Status() != play.InProgress {
		return nil
	}
	p := &g.position
	var moves []grid.Cell
	for _, step := range directions {
		moves = p.appendLandings(moves, p.Start, step)
	}
	slices.SortFunc(moves, func(a, b grid.Cell) int { return p.Index(a) - p.Index(b) })
	return moves
}
