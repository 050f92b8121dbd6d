package solver

import (
	"context"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

func (service) AnnotateMinesweeper(_ context.Context, request *pb.AnnotateMinesweeperRequest) (*pb.AnnotateMinesweeperResponse, error) {
	layout, err := wire.ToMineLayout(request.GetBoard())
	if err != nil {
		return nil, wire.Status(err)
	}
	return &pb.AnnotateMinesweeperResponse{Board: layout.Annotated()}, nil
}
