package main

import (
	"context"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// puzzled is the three services, on one connection that all requests share.
type puzzled struct {
	pb.GeneratorServiceClient
	pb.JudgeServiceClient
	pb.SolverServiceClient
	*grpc.ClientConn
}

func dial(addr, apiKey string) (*puzzled, error) {
	conn, err := grpc.NewClient(addr,
		grpc.WithTransportCredentials(insecure.NewCredentials()), // Beyond loopback, use credentials.NewTLS.
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(64<<20)),
		grpc.WithChainUnaryInterceptor(sendKey(apiKey), retry))
	if err != nil {
		return nil, err
	}
	return &puzzled{pb.NewGeneratorServiceClient(conn), pb.NewJudgeServiceClient(conn), pb.NewSolverServiceClient(conn), conn}, nil
}

func sendKey(key string) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, request, response any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
		if key != "" {
			ctx = metadata.AppendToOutgoingContext(ctx, "x-api-key", key)
		}
		return invoke(ctx, method, request, response, conn, options...)
	}
}

// retry repeats a call while the deadline allows. That is safe: no RPC has side effects.
func retry(ctx context.Context, method string, request, response any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	const attempts = 4
	for attempt := 1; ; attempt++ {
		err := invoke(ctx, method, request, response, conn, options...)
		delay := retryDelay(err)
		deadline, hasDeadline := ctx.Deadline()
		if delay <= 0 || attempt == attempts || hasDeadline && delay >= time.Until(deadline) {
			return err
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return err
		}
	}
}

// retryDelay returns how long to wait before the same call may succeed, or 0 if it will not.
func retryDelay(err error) time.Duration {
	if status.Code(err) == codes.Unavailable {
		return 200 * time.Millisecond
	}
	return detail[*errdetails.RetryInfo](err).GetRetryDelay().AsDuration()
}

// detail returns an error's detail of one type, or nil, whose getters return zero values.
func detail[T any](err error) (none T) {
	for _, d := range status.Convert(err).Details() {
		if found, ok := d.(T); ok {
			return found
		}
	}
	return none
}
