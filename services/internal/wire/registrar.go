package wire

import (
	"context"
	"slices"

	"google.golang.org/grpc"
)

// WithStatuses returns a registrar that turns the errors of every handler into
// statuses, so that a handler returns a game's error as it comes.
func WithStatuses(server grpc.ServiceRegistrar) grpc.ServiceRegistrar { return registrar{server} }

type registrar struct{ server grpc.ServiceRegistrar }

func (r registrar) RegisterService(service *grpc.ServiceDesc, impl any) {
	wrapped := *service
	wrapped.Methods, wrapped.Streams = slices.Clone(service.Methods), slices.Clone(service.Streams)
	for i, method := range service.Methods {
		wrapped.Methods[i].Handler = func(impl any, ctx context.Context, decode func(any) error, interceptor grpc.UnaryServerInterceptor) (any, error) {
			response, err := method.Handler(impl, ctx, decode, interceptor)
			return response, toStatus(err)
		}
	}
	for i, stream := range service.Streams {
		wrapped.Streams[i].Handler = func(impl any, raw grpc.ServerStream) error { return toStatus(stream.Handler(impl, raw)) }
	}
	r.server.RegisterService(&wrapped, impl)
}
