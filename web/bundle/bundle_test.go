package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

func TestTheBundlesAreAsNewAsTheirSources(t *testing.T) {
	licence, err := os.ReadFile(filepath.Join("..", packagesDir, "preact", "LICENSE"))
	if err != nil {
		testenv.Missing(t, "Preact is not installed: run npm ci --prefix .ci")
	}
	if !bytes.Equal(licence, testenv.Must(fs.ReadFile(web.Pages, licenceFile))) {
		t.Errorf("Preact's licence has changed: copy it to web/%s", licenceFile)
	}
	for _, bundle := range testenv.Must(build("..")) {
		if !bytes.Equal(bundle.Contents, testenv.Must(os.ReadFile(bundle.Path))) {
			t.Errorf("%s is older than its sources: run go run ./bundle in the web folder", filepath.Base(bundle.Path))
		}
	}
}

func TestOnlyTheHostsBundlesHoldPreactAndEachHasItsLicence(t *testing.T) {
	// Preact's code tests for this attribute, whose name no minifier can shorten. Ours never uses it.
	preact := []byte("dangerouslySetInnerHTML")
	licence := testenv.Must(fs.ReadFile(web.Pages, licenceFile))
	var holders []string
	for _, files := range []fs.FS{web.Site(), web.Pages} {
		testenv.Check(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			if content := testenv.Must(fs.ReadFile(files, name)); bytes.Contains(content, preact) {
				holders = append(holders, name)
				testenv.Expect(t, name+" has the licence", bytes.Contains(content, licence), true)
			}
			return nil
		}))
	}
	testenv.Expect(t, "the files that hold Preact", strings.Join(holders, " "), "pages/bundles/contest-host.js pages/bundles/leaderboard-host.js")
}
