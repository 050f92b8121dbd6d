package main

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licensesDir = "third_party"

//go:embed licenses.txt
var licensesIntro string

// A source file may have such a name too, as license.go does.
var licenseName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents)([-_][\w-]+)?(\.(md|txt))?$`)

// licenses returns the licence files of all the code of others that the packages
// link, each at its import path, and an index. It fails if a module has none.
func (p platform) licenses(pattern string) ([]file, error) {
	packages, err := p.list(pattern)
	if err != nil {
		return nil, err
	}
	// The Root that go list gives is not GOROOT for every package that Go vendors.
	goRoot, err := p.goCommand("env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env: %w", err)
	}
	sources := map[string]string{} // the path on disk, by the path in the archive
	modules := map[string]bool{}
	for _, listed := range packages {
		if listed.Module.Main {
			continue
		}
		name, root, label := listed.Module.Path, listed.Module.Dir, listed.Module.Path+" "+listed.Module.Version
		if listed.Standard {
			name, root, label = "go", strings.TrimSpace(string(goRoot)), "go (the runtime and the standard library)"
		}
		found, err := findLicenses(root, listed.Dir)
		if err != nil {
			return nil, err
		}
		// Some packagers take the licence out of GOROOT. The index says where else it is.
		if len(found) == 0 && !listed.Standard {
			return nil, fmt.Errorf("%s has no licence file in %s", label, root)
		}
		for _, relative := range found {
			sources[path.Join(licensesDir, name, filepath.ToSlash(relative))] = filepath.Join(root, relative)
		}
		modules[label] = true
	}
	index := licensesIntro + "\n" + strings.Join(slices.Sorted(maps.Keys(modules)), "\n") + "\n"
	files := []file{{path.Join(licensesDir, "README.txt"), plain, []byte(index)}}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		content, err := os.ReadFile(sources[name])
		if err != nil {
			return nil, err
		}
		files = append(files, file{name, plain, content})
	}
	return files, nil
}

// findLicenses looks in a package's directory and in each above it, up to the module's
// root, since a module may hold a copy of other code. The paths are relative to root.
func findLicenses(root, packageDir string) (found []string, err error) {
	dir, err := filepath.Rel(root, packageDir)
	if err != nil || !filepath.IsLocal(dir) {
		return nil, fmt.Errorf("%s is not in %s", packageDir, root)
	}
	for ; ; dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(filepath.Join(root, dir))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && licenseName.MatchString(entry.Name()) {
				found = append(found, filepath.Join(dir, entry.Name()))
			}
		}
		if dir == "." {
			return found, nil
		}
	}
}
