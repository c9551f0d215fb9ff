package reload

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime is how long the files must be left alone before a change counts. Editors save in several
// steps, and "save all" writes several files.
const settleTime = 100 * time.Millisecond

// lookTime is how often a watcher looks for a folder that has gone, as when a new copy is put in its place.
const lookTime = time.Second

// Watcher notices when files are saved in a folder, or in any folder below it.
type Watcher struct {
	top     string
	events  *fsnotify.Watcher
	matters func(path string, isFolder bool) bool
}

// Watch starts watching a folder. Only the files and folders for which matters returns true count.
// Hidden ones, such as .git and editors' swap files, never do.
func Watch(folder string, matters func(path string, isFolder bool) bool) (*Watcher, error) {
	top, err := filepath.EvalSymlinks(folder) // WalkDir does not follow a link
	if err != nil {
		return nil, err
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{top, events, matters}
	if err := w.addFolders(top); err != nil {
		_ = events.Close()
		return nil, err
	}
	return w, nil
}

func (w *Watcher) counts(path string, isFolder bool) bool {
	return !strings.HasPrefix(filepath.Base(path), ".") && w.matters(path, isFolder)
}

// addFolders is needed because the system watches one folder at a time, and not those inside it.
func (w *Watcher) addFolders(top string) error {
	return filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case path != top && !w.counts(path, true):
			return filepath.SkipDir
		}
		return w.events.Add(path)
	})
}

// Run calls saved after each change, until ctx ends. What changes during a call leads to one more call.
func (w *Watcher) Run(ctx context.Context, saved func()) {
	defer func() { _ = w.events.Close() }()
	var settled <-chan time.Time
	look := time.Tick(lookTime)
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if event.Has(fsnotify.Create) && w.counts(event.Name, true) {
				_ = w.addFolders(event.Name) // it may be gone again, and then there is nothing to watch
			}
			if event.Op != fsnotify.Chmod && w.counts(event.Name, false) {
				settled = time.After(settleTime)
			}
		case <-w.events.Errors: //nolint:errcheck // Any error means that events were lost, so a file may have changed.
			settled = time.After(settleTime)
		case <-look: // the system stops watching a folder that is moved or removed
			if !slices.Contains(w.events.WatchList(), w.top) && w.addFolders(w.top) == nil {
				settled = time.After(settleTime)
			}
		case <-settled:
			saved()
		}
	}
}
