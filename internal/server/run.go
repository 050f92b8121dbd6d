package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/puzzled/puzzled/internal/client"
)

// endpoint is a server on its listener.
type endpoint struct {
	protocol string
	listener net.Listener
	serve    func(net.Listener) error
	// stop lets calls in flight finish until ctx ends, and then cuts them off.
	stop func(ctx context.Context)
}

func (a App) run(ctx context.Context, cfg *config, stdout, stderr io.Writer) error {
	if err := cfg.check(); err != nil {
		return err
	}
	log := cfg.newLogger(stderr)
	var endpoints []endpoint
	var httpAddr, grpcAddr string
	connect := func() (*client.Client, error) { return client.New(cfg.backends) }

	if len(a.Services) > 0 {
		listener, err := listen(ctx, "grpc", cfg.grpcAddr)
		if err != nil {
			return err
		}
		defer listener.Close()
		services := newGRPCServer(log, cfg.timeouts, a.Services)
		defer services.Stop()
		endpoints = append(endpoints, endpoint{"grpc", listener, services.serve, services.drain})
		grpcAddr, connect = listener.Addr().String(), services.connectInMemory
	}
	if a.Gateway != nil {
		listener, err := listen(ctx, "http", cfg.httpAddr)
		if err != nil {
			return err
		}
		defer listener.Close()
		backends, err := connect()
		if err != nil {
			return err
		}
		defer backends.Close()
		handler, err := a.Gateway(ctx, backends, log)
		if err != nil {
			return err
		}
		web := newHTTPServer(log, handler)
		endpoints = append(endpoints, endpoint{"http", listener, web.serve, web.drain})
		httpAddr = listener.Addr().String()
	}

	for _, e := range endpoints {
		log.Info("listening", "protocol", e.protocol, "addr", e.listener.Addr().String())
	}
	if a.Greet != nil {
		a.Greet(stdout, httpAddr, grpcAddr)
	}
	return serveAll(ctx, log, endpoints, cfg.drainTimeout)
}

func listen(ctx context.Context, protocol, addr string) (net.Listener, error) {
	if addr == "" {
		// net.Listen would take this for any port on every interface.
		return nil, fmt.Errorf("--%s-addr is empty", protocol)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop what listens there, or choose another port with --%s-addr", addr, protocol)
	}
	if err != nil {
		return nil, fmt.Errorf("--%s-addr: %w", protocol, err)
	}
	return listener, nil
}

// serveAll serves until ctx ends or an endpoint fails. It stops them last to
// first, so that a gateway's calls in flight still find their services.
func serveAll(ctx context.Context, log *slog.Logger, endpoints []endpoint, drainTimeout time.Duration) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, e := range endpoints {
		group.Go(func() error { return e.serve(e.listener) })
	}
	<-ctx.Done()
	log.Info("stopping")
	drainCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	for _, e := range slices.Backward(endpoints) {
		e.stop(drainCtx)
	}
	return group.Wait()
}
