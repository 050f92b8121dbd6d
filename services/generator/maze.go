package generator

import (
	"cmp"
	"context"

	"github.com/puzzled/puzzled/internal/grid"
	"github.com/puzzled/puzzled/internal/maze"
	"github.com/puzzled/puzzled/internal/maze/generator"
	"github.com/puzzled/puzzled/internal/maze/solver"
	"github.com/puzzled/puzzled/internal/random"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

const defaultRooms = 15

func (service) GenerateMaze(ctx context.Context, request *pb.GenerateMazeRequest) (*pb.GenerateMazeResponse, error) {
	seed := random.SeedOrNew(request.GetSeed())
	rooms := grid.Size{Rows: int(cmp.Or(request.GetRows(), defaultRooms)), Cols: int(cmp.Or(request.GetCols(), defaultRooms))}
	m, err := generator.Generate(ctx, seed, rooms)
	if err != nil {
		return nil, wire.Status(err)
	}
	way, err := solver.Solve(ctx, m)
	if err != nil {
		return nil, wire.Status(err)
	}
	return &pb.GenerateMazeResponse{
		Board: m.String(),
		Start: wire.FromCell(m.Start),
		Goal:  wire.FromCell(m.FirstGoal()),
		Moves: maze.FormatMoves(way.Moves),
		Seed:  seed,
	}, nil
}
