package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/testenv"
)

func TestTheExampleBrandExportsAsItIs(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "my brand")
	testenv.Expect(t, "status", invoke(t, "brand", "init", dir).status, exitDone)
	invoke(t, "brand", "init", dir).expectRefusal(t, exitFailed, "nothing was written")
	got := invoke(t, "export", "html", "--brand", dir, "-")
	testenv.Expect(t, "has the title", strings.Contains(got.out, "<title>Honey Dash<"), true)
}

func TestTheURLFlagReplacesABrands(t *testing.T) {
	dir := t.TempDir()
	invoke(t, "export", "site", "--brand", brandtest.Folder(t, "url = 'old.example'"), "--url", "new.example/play", dir)
	page := string(testenv.Must(os.ReadFile(filepath.Join(dir, "index.html"))))
	testenv.Expect(t, "has the preview", strings.Contains(page, `content="https://new.example/play/assets/preview-`), true)
	invoke(t, "export", "site", "--url", "ftp://example.com", dir).expectRefusal(t, exitUsage, "web address")
}

func TestABadBrandWritesNothing(t *testing.T) {
	bad, dir := brandtest.Folder(t, "\ngame = 'fish'"), t.TempDir()
	invoke(t, "export", "html", "--brand", bad, filepath.Join(dir, "game.html")).expectRefusal(t, exitFailed, "line 2")
	invoke(t, "export", "site", "--brand", bad, filepath.Join(dir, "site")).expectRefusal(t, exitFailed, "line 2")
	invoke(t, "serve", "--brand", bad, "--addr", "127.0.0.1:0", "--board", "--db", filepath.Join(dir, "db")).expectRefusal(t, exitFailed, "line 2")
	testenv.Expect(t, "files", len(testenv.Must(os.ReadDir(dir))), 0)
}

func TestAServedBrandFollowsItsEditsAndOutlivesAMistake(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	dir := brandtest.Folder(t, "title = 'First'")
	s := startServing(t, "--brand", dir, "--board")
	saveAndAwait := func(toml, path, part string) {
		testenv.Check(t, os.WriteFile(filepath.Join(dir, "brand.toml"), []byte(toml), 0o644))
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
			if _, body := s.get(path); strings.Contains(body, part) {
				return
			} else if time.Now().After(deadline) {
				t.Fatalf("%q never came to /%s:\n%s", part, path, body)
			}
		}
	}
	saveAndAwait("title = 'Second'", "board", "Second")
	saveAndAwait("title = 'Third'\ngame = 'fish'", "reload.json", "line 2")
	if _, page := s.get(""); !strings.Contains(page, "<title>Second<") || !strings.Contains(page, "reload.js") {
		t.Errorf("after the mistake the game is:\n%s", page)
	}
	saveAndAwait("title = 'Second'", "reload.json", `"mistake":""`)
	status, _ := s.get("api/v1/scores?game=bird")
	testenv.Expect(t, "the leaderboard's status", status, 200)
}

func TestBrandTextListsTheSentences(t *testing.T) {
	testenv.Expect(t, "has a sentence", strings.Contains(invoke(t, "brand", "text").out, "\npage.loading = \"Loading…\"\n"), true)
	invoke(t, "brand", "text", "--language", "xx").expectRefusal(t, exitUsage, "choose from en")
}
