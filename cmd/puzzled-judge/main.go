// Puzzled-judge serves JudgeService over gRPC.
package main

import (
	"os"

	"github.com/puzzled/puzzled/internal/client"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/services/judge"
)

func main() {
	os.Exit(server.Execute(server.App{
		Name:     "puzzled-judge",
		Summary:  "The gRPC service that referees games",
		Services: []server.Service{judge.Register},
		GRPCAddr: client.DefaultAddrs.Judge,
	}.Command()))
}
