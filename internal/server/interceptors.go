package server

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/puzzled/puzzled/internal/api"
)

// interceptors returns the chain around every puzzle RPC, outermost first:
//
//  1. report, so that it logs the code that the caller gets, whatever failed;
//  2. recovery, which turns a panic in anything below into an error;
//  3. the deadline, and the checks on each request and response.
func interceptors(log *slog.Logger, limits timeouts) []grpc.ServerOption {
	onPanic := recovery.WithRecoveryHandler(func(cause any) error {
		return fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	})
	return []grpc.ServerOption{
		grpc.ChainUnaryInterceptor(
			func(ctx context.Context, request any, info *grpc.UnaryServerInfo, next grpc.UnaryHandler) (any, error) {
				began := time.Now()
				response, err := next(ctx, request)
				return response, report(ctx, log, info.FullMethod, began, err)
			},
			recovery.UnaryServerInterceptor(onPanic),
			limits.boundUnary,
		),
		grpc.ChainStreamInterceptor(
			func(service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, next grpc.StreamHandler) error {
				began := time.Now()
				return report(stream.Context(), log, info.FullMethod, began, next(service, stream))
			},
			recovery.StreamServerInterceptor(onPanic),
			limits.boundStream,
		),
	}
}

// isPuzzleRPC tells our methods from those of health and reflection.
func isPuzzleRPC(method string) bool { return strings.HasPrefix(method, "/puzzled.") }

// report logs a finished call and returns the error that its caller may see.
func report(ctx context.Context, log *slog.Logger, method string, began time.Time, cause error) error {
	if !isPuzzleRPC(method) {
		return cause
	}
	var public error
	if cause != nil {
		public = api.Public(cause)
	}
	level, code := slog.LevelInfo, status.Code(public)
	attrs := []slog.Attr{slog.String("method", method), slog.String("code", code.String()), slog.Float64("ms", milliseconds(time.Since(began)))}
	if code == codes.Internal {
		level, attrs = slog.LevelError, append(attrs, slog.Any("cause", cause))
	}
	log.LogAttrs(ctx, level, "call", attrs...)
	return public
}

func (t timeouts) boundUnary(ctx context.Context, request any, info *grpc.UnaryServerInfo, next grpc.UnaryHandler) (any, error) {
	if !isPuzzleRPC(info.FullMethod) {
		return next(ctx, request)
	}
	timeout := t.longest
	if _, hasDeadline := ctx.Deadline(); !hasDeadline {
		timeout = min(t.fallback, t.longest)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := checkRequest(request); err != nil {
		return nil, err
	}
	response, err := next(ctx, request)
	if err != nil {
		return nil, err
	}
	return response, checkResponse(response)
}

func (t timeouts) boundStream(service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, next grpc.StreamHandler) error {
	if !isPuzzleRPC(info.FullMethod) {
		return next(service, stream)
	}
	ctx, cancel := context.WithTimeout(stream.Context(), t.longest)
	defer cancel()
	return next(service, checkedStream{stream, ctx})
}

// checkedStream gives a stream's messages the checks of a unary call's.
type checkedStream struct {
	grpc.ServerStream
	ctx context.Context
}

func (s checkedStream) Context() context.Context { return s.ctx }

func (s checkedStream) RecvMsg(request any) error {
	if err := s.ServerStream.RecvMsg(request); err != nil {
		return err
	}
	return checkRequest(request)
}

func (s checkedStream) SendMsg(response any) error {
	if err := checkResponse(response); err != nil {
		return err
	}
	return s.ServerStream.SendMsg(response)
}
