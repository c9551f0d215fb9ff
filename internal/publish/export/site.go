// Package export writes the static site into a folder that may hold other things, and may be live.
//
// A manifest in the folder lists the hash of each file that was written. Only a file that still has
// such a hash is ever replaced or removed.
package export

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/internal/publish/site"
)

// InTheWayError lists the paths that an export would have had to destroy. Nothing was written.
type InTheWayError struct {
	Dir   string
	Names []string // slash-separated, within Dir
}

func (e *InTheWayError) Error() string {
	return fmt.Sprintf("nothing was written, because these in %s are not Flappy's own or have been edited: %s; "+
		"move them away or choose another folder", e.Dir, strings.Join(e.Names, ", "))
}

// Site writes the static part of fsys into dir, which is created if need be. The previous version's
// assets stay, for pages that are still loading them; older ones are removed. If it is interrupted,
// the folder still serves a whole version, and running it again completes the job.
func Site(fsys fs.FS, dir string) error {
	built, err := site.Read(fsys)
	if err != nil {
		return err
	}
	files, _ := built.Split()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()

	if err := update(folder{root}, files); err != nil {
		if _, explained := errors.AsType[*InTheWayError](err); !explained {
			err = fmt.Errorf("exporting to %s: %w", dir, err)
		}
		return err
	}
	return nil
}

func update(dir folder, files map[string][]byte) error {
	old, err := readManifest(dir)
	if err != nil {
		return err
	}
	next := old.followedBy(files)
	due, err := plan(dir, old, next)
	if err != nil {
		return err
	}
	if err := removeOutdated(dir, old, next); err != nil {
		return err
	}
	// The manifest goes first, so that no file is ever on the disk without being listed.
	if err := next.write(dir); err != nil {
		return err
	}
	for _, name := range due {
		if err := dir.replace(name, files[name]); err != nil {
			return err
		}
	}
	return nil
}

// plan returns the files that need writing, in order, or an [InTheWayError].
func plan(dir folder, old, next manifest) (due []string, err error) {
	var inTheWay []string
	for _, name := range slices.SortedFunc(maps.Keys(next.Current), writeOrder) {
		found, err := dir.look(name)
		switch {
		case err != nil:
			return nil, err
		case found.obstacle != "":
			inTheWay = append(inTheWay, found.obstacle)
		case found.hash == next.Current[name]:
		case found.hash == "" || old.lists(name, found.hash):
			due = append(due, name)
		default:
			inTheWay = append(inTheWay, name)
		}
	}
	if len(inTheWay) > 0 {
		return nil, &InTheWayError{dir.Name(), slices.Compact(inTheWay)}
	}
	return due, nil
}

// writeOrder puts each file after those that it may refer to: assets first and the page last.
func writeOrder(a, b string) int {
	stage := func(name string) int {
		switch {
		case strings.HasPrefix(name, headers.AssetDir+"/"):
			return 0
		case name != "index.html":
			return 1
		}
		return 2
	}
	return cmp.Or(stage(a)-stage(b), strings.Compare(a, b))
}

// removeOutdated removes the files that drop out of the manifest, unless they were edited.
func removeOutdated(dir folder, old, next manifest) error {
	for name, hash := range old.Previous {
		if next.Current[name] != "" || next.Previous[name] != "" {
			continue
		}
		found, err := dir.look(name)
		if err == nil && found.hash != "" && found.hash == hash {
			err = dir.Remove(name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
