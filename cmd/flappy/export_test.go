package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/tools/browser"
	"example.com/flappy/web"
)

func TestExportHTMLWritesTheSingleFile(t *testing.T) {
	want, err := browser.SingleFile()
	if err != nil {
		t.Fatal(err)
	}
	path := savedAs(t, "flappy.html", "an older export")
	got := invoke(t, "export", "html", path)
	if written, err := os.ReadFile(path); err != nil || got.status != exitDone || got.out != "" || !bytes.Equal(written, want) {
		t.Errorf("%+v: wrote %d of %d bytes, %v", got, len(written), len(want), err)
	}
	if piped := invoke(t, "export", "html", "-"); piped != (ending{exitDone, string(want), ""}) {
		t.Errorf("status %d, %q: printed %d of %d bytes", piped.status, piped.err, len(piped.out), len(want))
	}
}

func TestExportHTMLGivesTheCause(t *testing.T) {
	invoke(t, "export", "html", t.TempDir()).expectRefusal(t, exitFailed, "is a directory")
	invoke(t, "export", "html", filepath.Join(t.TempDir(), "no", "flappy.html")).expectRefusal(t, exitFailed, "no such file")
}

func TestExportSiteWritesAllButTheOnlineModule(t *testing.T) {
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
		if strings.HasPrefix(name, "assets/online-") || name == ".assetsignore" {
			if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
				t.Errorf("%s was exported", name)
			}
			return nil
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
