package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

const sumsName = "SHA256SUMS"

// readme is for someone who has only the archive. The project's own README needs Go and the source.
//
//go:embed archive_readme.md
var readme []byte

// plainVersion is safe in a file's name and in the linker's flags.
var plainVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+_-]*$`)

// release is one version, to be built from a checkout into a folder.
type release struct {
	checkout, out string
	version       string    // "" to ask git
	progress      io.Writer // gets the path of each file once it is written
}

// write builds an archive for each target. The checksums come last, so a folder that has them holds a
// whole release.
func (r *release) write(targets []target) error {
	if err := r.settleVersion(); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(r.checkout, "go.mod")); err != nil {
		return fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	if err := os.Remove(filepath.Join(r.out, sumsName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}

	var sums []byte
	for _, t := range targets {
		name, content, err := r.archive(t)
		if err != nil {
			return fmt.Errorf("%v: %w", t, err)
		}
		if err := r.save(name, content); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
	}
	return r.save(sumsName, sums)
}

func (r *release) settleVersion() (err error) {
	if r.version == "" {
		if r.version, err = r.run(nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return fmt.Errorf("give -version, since git does not know it: %w", err)
		}
	}
	if !plainVersion.MatchString(r.version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + _ -", r.version)
	}
	return nil
}

func (r *release) archive(t target) (name string, content []byte, err error) {
	built, err := r.build(t)
	if err != nil {
		return "", nil, err
	}
	licences, err := r.licences(t)
	if err != nil {
		return "", nil, err
	}
	a := archive{
		folder:  fmt.Sprintf("flappy-%s-%s-%s", r.version, t.system, t.processor),
		members: append(built, member{"README.md", documentMode, readme}, licences),
		date:    r.date(),
	}
	pack, suffix := a.writeTarGz, ".tar.gz"
	if t.system == "windows" {
		pack, suffix = a.writeZip, ".zip"
	}
	var packed bytes.Buffer
	err = pack(&packed)
	return a.folder + suffix, packed.Bytes(), err
}

// date is that of the commit, so that the same commit and Go version give the same archives.
func (r *release) date() time.Time {
	answer, _ := r.run(nil, "git", "log", "-1", "--format=%ct")
	if seconds, err := strconv.ParseInt(answer, 10, 64); err == nil {
		return time.Unix(seconds, 0).UTC()
	}
	return time.Now().UTC()
}

func (r *release) save(name string, content []byte) error {
	path := filepath.Join(r.out, name)
	if err := os.WriteFile(path, content, documentMode); err != nil {
		return err
	}
	_, err := fmt.Fprintln(r.progress, path)
	return err
}
