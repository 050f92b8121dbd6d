package server

import (
	"context"
	"errors"
	"log/slog"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"
	reflectionv1 "google.golang.org/grpc/reflection/grpc_reflection_v1"
	reflectionv1alpha "google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/grpc/test/bufconn"

	"github.com/puzzled/puzzled/internal/api"
	"github.com/puzzled/puzzled/internal/client"
)

type grpcServer struct {
	*grpc.Server
	health *health.Server
}

func newGRPCServer(log *slog.Logger, limits timeouts, services []Service) *grpcServer {
	// The transport's refusal has no reason and names no field, so it is only a
	// backstop: the interceptors refuse at the real limits.
	options := append(interceptors(log, limits), grpc.MaxRecvMsgSize(2*api.MaxRequestBytes))
	s := &grpcServer{grpc.NewServer(options...), health.NewServer()}
	for _, register := range services {
		register(s)
	}
	for name := range s.GetServiceInfo() {
		s.health.SetServingStatus(name, healthpb.HealthCheckResponse_SERVING)
	}
	healthpb.RegisterHealthServer(s, s.health)

	described := reflection.ServerOptions{Services: s, DescriptorResolver: api.Descriptors()}
	reflectionv1.RegisterServerReflectionServer(s, reflection.NewServerV1(described))
	reflectionv1alpha.RegisterServerReflectionServer(s, reflection.NewServer(described))
	return s
}

func (s *grpcServer) serve(listener net.Listener) error {
	if err := s.Serve(listener); !errors.Is(err, grpc.ErrServerStopped) {
		return err
	}
	return nil
}

func (s *grpcServer) drain(ctx context.Context) {
	s.health.Shutdown()
	// GracefulStop alone would wait for ever on an open stream.
	defer context.AfterFunc(ctx, s.Stop)()
	s.GracefulStop()
}

// connectInMemory returns a client that reaches the server without a socket.
func (s *grpcServer) connectInMemory() (*client.Client, error) {
	const bufferBytes, target = 64 << 10, "passthrough:///in-memory"
	pipe := bufconn.Listen(bufferBytes)
	go s.serve(pipe) //nolint:errcheck // Only the server's own stop closes this listener.
	return client.New(
		client.Addrs{Generator: target, Judge: target, Solver: target},
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return pipe.DialContext(ctx) }),
	)
}

// InMemory starts services inside this process, behind the same interceptors as
// on a network. It returns a client of them and a function that stops both.
func InMemory(log *slog.Logger, services ...Service) (*client.Client, func(), error) {
	s := newGRPCServer(log, defaultTimeouts, services)
	c, err := s.connectInMemory()
	if err != nil {
		s.Stop()
		return nil, nil, err
	}
	return c, func() {
		c.Close()
		s.Stop()
	}, nil
}
