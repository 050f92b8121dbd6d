// Package judge implements JudgeService, which referees games.
package judge

import (
	"google.golang.org/grpc"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
	"github.com/puzzled/puzzled/services/internal/wire"
)

type service struct {
	pb.UnimplementedJudgeServiceServer
}

// Register adds the service to a server.
func Register(server grpc.ServiceRegistrar) {
	pb.RegisterJudgeServiceServer(wire.WithStatuses(server), service{})
}
