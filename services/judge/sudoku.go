package judge

import (
	"context"

	"github.com/puzzled/puzzled/internal/play"
	"github.com/puzzled/puzzled/internal/sudoku"
	"github.com/puzzled/puzzled/internal/sudoku/solver"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

func (service) JudgeSudoku(ctx context.Context, request *pb.JudgeSudokuRequest) (*pb.JudgeSudokuResponse, error) {
	givens, err := wire.ToSudoku(request.GetBoard())
	if err != nil {
		return nil, wire.Status(err)
	}
	game, err := sudoku.NewGame(givens, request.GetEntries())
	if err != nil {
		return nil, wire.Status(err)
	}
	verdict, err := play.Replay(ctx, game, wire.ToSudokuMoves(request.GetMoves()))
	if err != nil {
		return nil, wire.Status(err)
	}
	response := &pb.JudgeSudokuResponse{
		Entries:   game.Entries().String(),
		Verdict:   wire.FromVerdict(verdict),
		Conflicts: wire.FromCells(game.Conflicts()),
	}
	if request.GetCheckSolution() {
		solution, err := solver.Unique(ctx, givens)
		if err != nil {
			return nil, wire.Status(err)
		}
		response.Mistakes = wire.FromCells(game.Mistakes(solution))
	}
	return response, nil
}
