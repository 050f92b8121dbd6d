package judge

import (
	"context"

	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/play"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

func (service) JudgeMaze(ctx context.Context, request *pb.JudgeMazeRequest) (*pb.JudgeMazeResponse, error) {
	m, err := wire.ToMaze(request)
	if err != nil {
		return nil, wire.Status(err)
	}
	moves, err := wire.ToMazeMoves(request.GetMoves())
	if err != nil {
		return nil, wire.Status(err)
	}
	game, err := maze.NewGame(m, request.GetSkipBlocked())
	if err != nil {
		return nil, wire.Status(err)
	}
	var walk play.Game[maze.Move] = game
	var traced *tracedWalk
	if request.GetIncludeSteps() {
		traced = &tracedWalk{Game: game}
		walk = traced
	}
	verdict, err := play.Replay(ctx, walk, moves)
	if err != nil {
		return nil, wire.Status(err)
	}
	response := &pb.JudgeMazeResponse{
		Current:    wire.FromCell(game.Current()),
		Verdict:    wire.FromVerdict(verdict),
		LegalMoves: maze.FormatMoves(game.LegalMoves()),
	}
	if traced != nil {
		response.Steps = maze.FormatMoves(traced.steps)
	}
	if request.GetIncludeBoard() {
		response.Board, response.Rooms = m.String(), m.HasRooms()
	}
	return response, nil
}

// tracedWalk is a game that notes the moves that lead somewhere.
type tracedWalk struct {
	*maze.Game
	steps []maze.Move
}

func (w *tracedWalk) Play(move maze.Move) *play.Rejection {
	from := w.Current()
	rejection := w.Game.Play(move)
	if w.Current() != from {
		w.steps = append(w.steps, move)
	}
	return rejection
}
