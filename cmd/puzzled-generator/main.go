// Puzzled-generator serves GeneratorService over gRPC.
package main

import (
	"os"

	"github.com/puzzled/puzzled/internal/client"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/services/generator"
)

func main() {
	os.Exit(server.Execute(server.App{
		Name:     "puzzled-generator",
		Summary:  "The gRPC service that makes puzzles",
		Services: []server.Service{generator.Register},
		GRPCAddr: client.DefaultAddrs.Generator,
	}.Command()))
}
