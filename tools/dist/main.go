// Dist builds the release archives and their checksums into dist/. Run it with
// "make dist", which gathers the protos first.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const outDir = "dist"

func main() {
	log.SetFlags(0)
	list := flag.String("platforms", "", "`os/arch` pairs, split by commas or spaces; all six by default")
	version := flag.String("version", "", "the `version` to stamp; by default what git describe says")
	check := flag.Bool("check", false, "only check the types of the code for each platform, which takes seconds")
	flag.Parse()

	platforms, err := parsePlatforms(*list)
	switch {
	case err != nil:
	case *check:
		err = checkAll(platforms)
	default:
		err = release(platforms, *version)
	}
	if err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(platforms []platform, version string) error {
	version, err := chooseVersion(version)
	if err != nil {
		return err
	}
	documents, err := readDocuments()
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range platforms {
		licenses, err := p.licenses(commands)
		if err != nil {
			return err
		}
		binaries, err := p.build(version)
		if err != nil {
			return err
		}
		name, archive, err := pack(p, version, slices.Concat(binaries, documents, licenses))
		if err != nil {
			return err
		}
		if err := save(name, archive); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return save("SHA256SUMS", sums.Bytes())
}

func chooseVersion(version string) (string, error) {
	if version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--match", "v[0-9]*", "--always", "--dirty").Output()
		if err != nil {
			return "devel", nil // There is no git, or this is no checkout.
		}
		version = strings.TrimSpace(string(described))
	}
	// The version goes into file names and the linker's flags.
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return "", fmt.Errorf("the version %q may hold only letters, digits and . _ + -", version)
	}
	return version, nil
}

func save(name string, content []byte) error {
	path := filepath.Join(outDir, name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}
