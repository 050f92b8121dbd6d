package main

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// listedPackage is what "go list" says of a package.
type listedPackage struct {
	ImportPath, Dir string
	Standard        bool
	GoFiles         []string
	ImportMap       map[string]string
	Module          struct {
		Path, Version, Dir string
		Main               bool
	}
}

// list returns the packages that a build for the platform links, each after those that it imports.
func (p platform) list(pattern string) (packages []listedPackage, err error) {
	listing, err := p.goCommand("list", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,ImportMap,Module", pattern).Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			return nil, err
		}
		packages = append(packages, listed)
	}
	return packages, nil
}
