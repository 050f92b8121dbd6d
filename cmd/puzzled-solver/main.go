// Puzzled-solver serves SolverService over gRPC.
package main

import (
	"os"

	"github.com/puzzled/puzzled/internal/client"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/services/solver"
)

func main() {
	os.Exit(server.Execute(server.App{
		Name:     "puzzled-solver",
		Summary:  "The gRPC service that finds answers",
		Services: []server.Service{solver.Register},
		GRPCAddr: client.DefaultAddrs.Solver,
	}.Command()))
}
