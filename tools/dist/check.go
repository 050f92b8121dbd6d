package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
)

func checkAll(platforms []platform) error {
	for _, p := range platforms {
		if err := p.check(commands); err != nil {
			return fmt.Errorf("%v: %w", p, err)
		}
		fmt.Println("ok", p)
	}
	return nil
}

// check finds the type errors that a build for the platform would. Both go build
// and go vet first compile every dependency, which takes minutes.
func (p platform) check(pattern string) error {
	packages, err := p.list(pattern)
	if err != nil {
		return err
	}
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	positions := token.NewFileSet()
	for _, listed := range packages {
		if checked[listed.ImportPath] != nil {
			continue
		}
		files, err := listed.parse(positions)
		if err != nil {
			return err
		}
		config := types.Config{
			Importer:         importer{checked, listed.ImportMap},
			Sizes:            types.SizesFor("gc", p.arch),
			IgnoreFuncBodies: !listed.Module.Main,
		}
		if checked[listed.ImportPath], err = config.Check(listed.ImportPath, positions, files, nil); err != nil {
			return err
		}
	}
	return nil
}

func (l listedPackage) parse(positions *token.FileSet) (files []*ast.File, err error) {
	for _, name := range l.GoFiles {
		parsed, err := parser.ParseFile(positions, filepath.Join(l.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, parsed)
	}
	return files, nil
}

type importer struct {
	checked map[string]*types.Package
	// vendored has the real paths of what the standard library imports from outside.
	vendored map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if found := i.checked[cmp.Or(i.vendored[path], path)]; found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("go list left out %s", path)
}
