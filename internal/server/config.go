package server

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzled/puzzled/internal/client"
)

type config struct {
	grpcAddr, httpAddr string
	backends           client.Addrs
	timeouts           timeouts
	drainTimeout       time.Duration
	logLevel           slog.Level
	logFormat          string
}

// timeouts bound how long one call may run.
type timeouts struct{ fallback, longest time.Duration }

var defaultTimeouts = timeouts{fallback: 35 * time.Second, longest: 10 * time.Minute}

func (a App) defaultConfig() *config {
	cfg := &config{
		grpcAddr:     a.GRPCAddr,
		httpAddr:     a.HTTPAddr,
		backends:     client.DefaultAddrs,
		timeouts:     defaultTimeouts,
		drainTimeout: 10 * time.Second,
		logFormat:    "json",
	}
	if a.Greet != nil {
		cfg.logFormat = "text"
	}
	return cfg
}

func (a App) addFlags(flags *pflag.FlagSet, cfg *config) {
	if a.Gateway != nil {
		flags.StringVar(&cfg.httpAddr, "http-addr", cfg.httpAddr, "`host:port` to serve HTTP on")
	}
	if len(a.Services) == 0 {
		cfg.backends.AddFlags(flags)
	} else {
		flags.StringVar(&cfg.grpcAddr, "grpc-addr", cfg.grpcAddr, "`host:port` to serve gRPC on")
		flags.DurationVar(&cfg.timeouts.fallback, "default-timeout", cfg.timeouts.fallback, "deadline of a unary call that brings none")
		flags.DurationVar(&cfg.timeouts.longest, "max-timeout", cfg.timeouts.longest, "longest that any call or stream may run")
	}
	flags.DurationVar(&cfg.drainTimeout, "drain-timeout", cfg.drainTimeout, "how long a stop waits for calls in flight")
	flags.TextVar(&cfg.logLevel, "log-level", cfg.logLevel, "least `level` to log: debug, info, warn or error")
	flags.StringVar(&cfg.logFormat, "log-format", cfg.logFormat, "`format` of the log: text or json")
}

func (c *config) check() error {
	if c.timeouts.fallback <= 0 || c.timeouts.longest <= 0 {
		return errors.New("--default-timeout and --max-timeout must be positive")
	}
	if c.logFormat != "text" && c.logFormat != "json" {
		return fmt.Errorf("--log-format is text or json, not %q", c.logFormat)
	}
	return nil
}

func (c *config) newLogger(out io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.logLevel}
	if c.logFormat == "text" {
		return slog.New(slog.NewTextHandler(out, options))
	}
	return slog.New(slog.NewJSONHandler(out, options))
}
