package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/rs/cors"

	"github.com/puzzled/puzzled/internal/access"
	"github.com/puzzled/puzzled/internal/api"
)

type httpServer struct{ *http.Server }

func (h *harness) newHTTPServer(handler http.Handler) httpServer {
	return httpServer{&http.Server{
		Handler:           handler,
		TLSConfig:         h.tlsConfig.Clone(),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: min(10*time.Second, h.transferTimeout),
		ReadTimeout:       h.transferTimeout,
		IdleTimeout:       2 * time.Minute,
		HTTP2:             &http.HTTP2Config{WriteByteTimeout: h.transferTimeout},
		// Failed handshakes land here, and anybody on the internet can cause those.
		ErrorLog: slog.NewLogLogger(h.log.Handler(), slog.LevelDebug),
	}}
}

func (s httpServer) serve(listener net.Listener) error {
	serve := s.Serve
	if s.TLSConfig != nil {
		serve = func(listener net.Listener) error { return s.ServeTLS(listener, "", "") }
	}
	if err := serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s httpServer) drain(ctx context.Context) {
	if s.Shutdown(ctx) != nil {
		s.Close()
	}
}

// front puts a gateway behind, outermost first: tracing; the log and the metrics;
// recovery; CORS, so that a page can read a refusal; the gate and the bound on calls.
func (h *harness) front(routes Routes) http.Handler {
	b := h.newBudgets("http")
	rpcOf := func(r *http.Request) string { return routes.RPC(r.URL.Path) }
	admitted := h.allowOrigins(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call := CallOf(r.Context())
		var err error
		if routes.IsPage(r.URL.Path) {
			err = h.gate.CheckCertificate(call.Caller)
		} else {
			call.keyName, err = h.gate.Admit(call.Caller)
		}
		if err == nil {
			err = b.calls.Take(1)
		}
		if err != nil {
			api.WriteError(w, err)
			return
		}
		defer b.calls.Give(1)
		routes.ServeHTTP(w, r)
	}))

	return h.tracing.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
			routes.ServeHTTP(w, r)
			return
		}
		ctx, call := h.begin(r.Context(), b, h.gate.Identify(r.RemoteAddr, r.TLS, r.Header.Values), r.Header.Values(IDHeader))
		w.Header().Set(IDHeader, call.ID)
		bounded := &boundedWriter{ResponseWriter: w, ledger: &call.ticket.Responses, timeout: h.transferTimeout}
		defer func() {
			if cause := recover(); cause != nil {
				call.Cause = panicError(cause)
				api.WriteError(bounded, call.Cause)
			}
			bounded.finish()
			call.ticket.Close()
			// The query stays out of the log, since a seed is a secret.
			h.record(ctx, call, "http", rpcOf(r), strconv.Itoa(bounded.statusOrOK()), slog.String("method", r.Method), slog.String("path", r.URL.Path))
		}()
		admitted.ServeHTTP(bounded, r.WithContext(ctx))
	}), rpcOf)
}

func (h *harness) allowOrigins(next http.Handler) http.Handler {
	if len(h.corsOrigins) == 0 {
		return next // To the library, an empty list means every origin.
	}
	return cors.New(cors.Options{
		AllowedOrigins: h.corsOrigins,
		AllowedHeaders: []string{"authorization", "content-type", "grpc-timeout", "traceparent", "tracestate", access.KeyHeader, IDHeader},
		ExposedHeaders: []string{"retry-after", IDHeader},
		MaxAge:         int(time.Hour.Seconds()),
	}).Handler(next)
}

// checkOrigins catches the entries that would silently match no page.
func checkOrigins(origins []string) error {
	for _, origin := range origins {
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || u.Scheme+"://"+u.Host != origin) {
			return fmt.Errorf("--cors-origins: %q is not a scheme and a host, such as https://example.com", origin)
		}
	}
	return nil
}
