package solver

import (
	"context"

	"github.com/puzzled/puzzled/internal/cannon"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

func (service) SolveCannon(ctx context.Context, request *pb.SolveCannonRequest) (*pb.SolveCannonResponse, error) {
	position, err := wire.ToCannonPosition(request)
	if err != nil {
		return nil, wire.Status(err)
	}
	tour, err := cannon.Solve(ctx, position)
	if err != nil {
		return nil, wire.Status(err)
	}
	return &pb.SolveCannonResponse{
		Reachable: tour.Path != nil,
		MoveCount: int32(max(len(tour.Path)-1, 0)),
		Path:      wire.FromCells(tour.Path),
		Note:      tour.Note,
	}, nil
}
