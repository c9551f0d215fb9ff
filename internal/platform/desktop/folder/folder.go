// Package folder keeps the player's records and settings as text files.
package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Folder is a [save.Storage] with one file for each name. It is made by the first save.
type Folder struct {
	path string
	// protected holds the names whose files have something that is kept nowhere else, because they
	// could not be read or set aside. They are not replaced.
	protected map[string]bool
}

// At returns the folder at a path. With an empty path nothing is ever stored.
func At(path string) *Folder { return &Folder{path, map[string]bool{}} }

// OfUser returns the game's folder in the user's configuration folder, if the system has one.
func OfUser() *Folder {
	config, err := os.UserConfigDir()
	if err != nil {
		return At("")
	}
	return At(filepath.Join(config, "flappy"))
}

// Load returns "" if the file does not exist or cannot be read.
func (f *Folder) Load(name string) string {
	if f.path == "" {
		return ""
	}
	text, err := os.ReadFile(f.file(name))
	f.protected[name] = err != nil && !errors.Is(err, fs.ErrNotExist)
	if err != nil {
		return ""
	}
	return string(text)
}

// Save replaces a file in one step, so that a crash or a full disk leaves the old text whole.
func (f *Folder) Save(name, text string) bool {
	if f.path == "" || f.protected[name] || os.MkdirAll(f.path, 0o700) != nil {
		return false
	}
	draft, err := os.CreateTemp(f.path, name+".*.tmp")
	if err != nil {
		return false
	}
	if writeAndClose(draft, []byte(text)) != nil || os.Rename(draft.Name(), f.file(name)) != nil {
		_ = os.Remove(draft.Name())
		return false
	}
	return true
}

// SetAside copies a file to NAME.damaged-1.txt, or the next such name that is free. The original
// stays until it is replaced, since part of it may be good.
func (f *Folder) SetAside(name string) {
	if f.path != "" && f.copyAside(name) != nil {
		f.protected[name] = true
	}
}

func (f *Folder) copyAside(name string) error {
	text, err := os.ReadFile(f.file(name))
	if err != nil {
		return err
	}
	for number := 1; ; number++ {
		path := f.file(fmt.Sprintf("%s.damaged-%d", name, number))
		aside, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			if earlier, err := os.ReadFile(path); err == nil && bytes.Equal(earlier, text) {
				return nil
			}
			continue
		}
		if err != nil {
			return err
		}
		if err := writeAndClose(aside, text); err != nil {
			return errors.Join(err, os.Remove(path))
		}
		return nil
	}
}

func (f *Folder) file(name string) string { return filepath.Join(f.path, name+".txt") }

func writeAndClose(file *os.File, text []byte) error {
	_, err := file.Write(text)
	return errors.Join(err, file.Sync(), file.Close())
}
