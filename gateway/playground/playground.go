// Package playground is the page at the gateway's root, where people play the
// games through the public HTTP API.
package playground

import (
	_ "embed"

	"github.com/puzzled/puzzled/gateway/internal/page"
	"github.com/puzzled/puzzled/internal/client"
)

//go:embed static/index.html
var index []byte

// Pages returns the playground's files. The addresses are where the services
// listen; a page may show their ports, but never their hosts.
func Pages(client.Addrs) (page.Set, error) {
	return page.Set{"/": page.File("index.html", index, "default-src 'none'")}, nil
}
