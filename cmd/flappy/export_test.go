package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"example.com/flappy/web"
)

func TestExportSiteWritesEveryFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "site")
	for range 2 {
		if got := invoke(t, "export", "site", dir); got.status != exitDone || got.out != "" {
			t.Fatalf("%+v", got)
		}
	}
	err := fs.WalkDir(web.Site(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		want, err := fs.ReadFile(web.Site(), name)
		if got, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(got, want) {
			t.Errorf("%s differs", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestExportSiteGivesTheCause(t *testing.T) {
	page := savedAs(t, "index.html", "my own page")
	invoke(t, "export", "site", filepath.Dir(page)).expectRefusal(t, exitFailed, "have been edited: index.html")
	invoke(t, "export", "site", page).expectRefusal(t, exitFailed, "not a directory")
}
