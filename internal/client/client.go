// Package client connects the gateway and the CLI to the three services.
package client

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/puzzled/puzzled/internal/api"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// Addrs says where the services listen.
type Addrs struct{ Generator, Judge, Solver string }

// DefaultAddrs is where the three binaries listen unless told otherwise.
var DefaultAddrs = Addrs{Generator: "127.0.0.1:9091", Judge: "127.0.0.1:9092", Solver: "127.0.0.1:9093"}

// AddFlags lets flags change the addresses.
func (a *Addrs) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&a.Generator, "generator-addr", a.Generator, "gRPC `host:port` of the generator")
	flags.StringVar(&a.Judge, "judge-addr", a.Judge, "gRPC `host:port` of the judge")
	flags.StringVar(&a.Solver, "solver-addr", a.Solver, "gRPC `host:port` of the solver")
}

// Client has every RPC of the suite.
type Client struct {
	pb.GeneratorServiceClient
	pb.JudgeServiceClient
	pb.SolverServiceClient

	// Conns holds the connections by service: "generator", "judge" and "solver".
	Conns map[string]*grpc.ClientConn
}

// New returns a client. It connects on first use, so the services need not be up yet.
func New(addrs Addrs, options ...grpc.DialOption) (*Client, error) {
	c := &Client{Conns: map[string]*grpc.ClientConn{}}
	options = append(defaultOptions(), options...)
	for service, addr := range map[string]string{"generator": addrs.Generator, "judge": addrs.Judge, "solver": addrs.Solver} {
		conn, err := grpc.NewClient(addr, options...)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("the %s's address %q: %w", service, addr, err), c.Close())
		}
		c.Conns[service] = conn
	}
	c.GeneratorServiceClient = pb.NewGeneratorServiceClient(c.Conns["generator"])
	c.JudgeServiceClient = pb.NewJudgeServiceClient(c.Conns["judge"])
	c.SolverServiceClient = pb.NewSolverServiceClient(c.Conns["solver"])
	return c, nil
}

func defaultOptions() []grpc.DialOption {
	// gRPC's own backoff grows to two minutes, long after a service is back.
	reconnect := backoff.DefaultConfig
	reconnect.BaseDelay, reconnect.MaxDelay = 100*time.Millisecond, 2*time.Second
	return []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(api.MaxResponseBytes)),
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: reconnect, MinConnectTimeout: 5 * time.Second}),
		grpc.WithStreamInterceptor(failEarly),
		// Looking for a service config in DNS can stall the first call for seconds.
		grpc.WithDisableServiceConfig(),
	}
}

// Close ends the connections.
func (c *Client) Close() error {
	var errs []error
	for _, conn := range c.Conns {
		errs = append(errs, conn.Close())
	}
	return errors.Join(errs...)
}
