package main

import (
	"io/fs"
	"os"
	"slices"
	"strings"
)

// An archive's modes do not come from the disk, where the umask decides them.
const (
	plain      fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// readDocuments returns what every archive holds beside the binaries.
func readDocuments() (files []file, err error) {
	for _, tree := range []struct{ dir, root string }{{".", "README.md"}, {".", "docs"}, {outDir, "proto"}} {
		found, err := readTree(os.DirFS(tree.dir), tree.root, plain)
		if err != nil {
			return nil, err
		}
		files = slices.Concat(files, found)
	}
	return files, nil
}

// readTree returns the files under root in order of name, without hidden ones such as .DS_Store.
func readTree(dir fs.FS, root string, mode fs.FileMode) (files []file, err error) {
	err = fs.WalkDir(dir, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		content, err := fs.ReadFile(dir, name)
		files = append(files, file{name, mode, content})
		return err
	})
	return files, err
}
