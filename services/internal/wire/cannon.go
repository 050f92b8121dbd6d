package wire

import (
	"github.com/puzzled/puzzled/internal/cannon"
	"github.com/puzzled/puzzled/internal/fault"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// CannonRequest is any request that holds a cannon's position.
type CannonRequest interface {
	GetBoard() string
	GetStart() *pb.Cell
	GetGoal() *pb.Cell
}

// ToCannonPosition parses a request's position.
func ToCannonPosition(request CannonRequest) (*cannon.Position, error) {
	position, err := cannon.Parse(request.GetBoard(), cannon.Options{
		Start: toOptionalCell(request.GetStart()),
		Goal:  toOptionalCell(request.GetGoal()),
	})
	return position, fault.In("board", err)
}
