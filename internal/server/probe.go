package server

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// Probe returns the app's probe for the root of a binary that has the app as a
// subcommand, so that one health check fits the image of every binary.
func (a App) Probe() *cobra.Command {
	cfg := a.defaultConfig()
	command := a.probeCommand(cfg)
	a.addFlags(command.PersistentFlags(), cfg)
	return command
}

// probeCommand is a container's health check: the images hold no curl.
func (a App) probeCommand(cfg *config) *cobra.Command {
	return &cobra.Command{
		Use:   "probe",
		Short: "Succeed if the server that these flags describe is ready",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, cancel := context.WithTimeout(command.Context(), 3*time.Second)
			defer cancel()
			var anyCertificate *tls.Config
			if cfg.tls.Cert != "" {
				// The probe sends nothing secret, and the certificate seldom names loopback.
				anyCertificate = &tls.Config{InsecureSkipVerify: true}
			}
			if a.Gateway != nil {
				return probeHTTP(ctx, ownAddr(cfg.httpAddr), anyCertificate)
			}
			return probeGRPC(ctx, ownAddr(cfg.grpcAddr), anyCertificate)
		},
	}
}

// ownAddr returns where to reach a listener, which may be on every interface.
func ownAddr(listening string) string {
	host, port, err := net.SplitHostPort(listening)
	if err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return listening
}

func probeHTTP(ctx context.Context, addr string, config *tls.Config) error {
	scheme := "http"
	if config != nil {
		scheme = "https"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, scheme+"://"+addr+"/readyz", nil)
	if err != nil {
		return err
	}
	response, err := (&http.Transport{TLSClientConfig: config}).RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("not ready: %s", response.Status)
	}
	return nil
}

func probeGRPC(ctx context.Context, addr string, config *tls.Config) error {
	security := insecure.NewCredentials()
	if config != nil {
		security = credentials.NewTLS(config)
	}
	conn, err := grpc.NewClient("passthrough:///"+addr, grpc.WithTransportCredentials(security), grpc.WithNoProxy())
	if err != nil {
		return err
	}
	defer conn.Close()
	response, err := healthpb.NewHealthClient(conn).Check(ctx, &healthpb.HealthCheckRequest{})
	if err == nil && response.GetStatus() != healthpb.HealthCheckResponse_SERVING {
		return fmt.Errorf("not ready: %v", response.GetStatus())
	}
	return err
}
