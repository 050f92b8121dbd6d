package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/felixge/httpsnoop"
)

type httpServer struct{ *http.Server }

func newHTTPServer(log *slog.Logger, handler http.Handler) httpServer {
	return httpServer{&http.Server{
		Handler:           logRequests(log, handler),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelError),
	}}
}

func (s httpServer) serve(listener net.Listener) error {
	if err := s.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s httpServer) drain(ctx context.Context) {
	if s.Shutdown(ctx) != nil {
		s.Close()
	}
}

// logRequests leaves the query out of the log, since a seed is a secret.
func logRequests(log *slog.Logger, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		served := httpsnoop.CaptureMetrics(next, w, r)
		level := slog.LevelInfo
		if r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
			level = slog.LevelDebug
		}
		log.Log(r.Context(), level, "request", "method", r.Method, "path", r.URL.Path,
			"status", served.Code, "ms", milliseconds(served.Duration))
	})
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
