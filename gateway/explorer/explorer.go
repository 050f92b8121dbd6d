// Package explorer is the page at /docs, where Swagger UI shows the OpenAPI
// document and sends its examples.
package explorer

import (
	"embed"
	"errors"
	"io/fs"

	// Only the files: the library's handlers do work at init, which every run of the CLI would pay for.
	swaggerui "github.com/swaggest/swgui/v5/static"

	"github.com/puzzled/puzzled/gateway/internal/page"
)

const root = "/docs"

// policy lets the page reach nothing but the gateway. Swagger UI's style sheet
// holds its icons as data: URLs, and a picture is shown from one.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

//go:embed static
var static embed.FS

// Pages returns the explorer's files.
func Pages() (page.Set, error) {
	own, err := fs.Sub(static, "static")
	if err != nil {
		return nil, err
	}
	pages := page.Set{}
	if err := errors.Join(pages.AddAll(root, own, policy), addSwaggerUI(pages)); err != nil {
		return nil, err
	}
	index := pages[root+"/index.html"]
	pages[root], pages[root+"/"] = index, index
	return pages, nil
}

func addSwaggerUI(pages page.Set) error {
	for _, name := range []string{"swagger-ui-bundle.js", "swagger-ui.css"} {
		compressed, err := swaggerui.FS.ReadFile(name + ".gz")
		if err != nil {
			return err
		}
		pages[root+"/"+name] = gzippedFile(name, compressed)
	}
	const iconName = "favicon-32x32.png"
	icon, err := swaggerui.FS.ReadFile(iconName)
	pages[root+"/"+iconName] = page.File(iconName, icon, policy)
	return err
}
