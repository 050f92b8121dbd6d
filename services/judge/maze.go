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
	verdict, err := play.Replay(ctx, game, moves)
	if err != nil {
		return nil, wire.Status(err)
	}
	return &pb.JudgeMazeResponse{
		Current:    wire.FromCell(game.Current()),
		Verdict:    wire.FromVerdict(verdict),
		LegalMoves: maze.FormatMoves(game.LegalMoves()),
	}, nil
}
