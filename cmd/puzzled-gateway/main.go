// Puzzled-gateway serves the three services as JSON over HTTP.
package main

import (
	"os"

	"github.com/puzzled/puzzled/gateway"
	"github.com/puzzled/puzzled/internal/server"
)

func main() {
	os.Exit(server.Execute(server.App{
		Name:     "puzzled-gateway",
		Summary:  "The HTTP gateway to the generator, the judge and the solver",
		Gateway:  gateway.New,
		HTTPAddr: gateway.DefaultAddr,
	}.Command()))
}
