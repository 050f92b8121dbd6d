package solver

import (
	"context"

	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/maze/solver"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

func (service) SolveMaze(ctx context.Context, request *pb.SolveMazeRequest) (*pb.SolveMazeResponse, error) {
	m, err := wire.ToMaze(request)
	if err != nil {
		return nil, wire.Status(err)
	}
	way, err := solver.Solve(ctx, m)
	if err != nil {
		return nil, wire.Status(err)
	}
	return &pb.SolveMazeResponse{
		Reachable: way.Path != nil,
		Length:    float64(len(way.Moves)),
		Path:      wire.FromCells(way.Path),
		Moves:     maze.FormatMoves(way.Moves),
		Note:      way.Note,
	}, nil
}
