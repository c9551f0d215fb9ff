package folder

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/flappy/tools/testenv"
)

func expectFiles(t *testing.T, path string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(path)
	testenv.Check(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(path, entry.Name()))
		got[entry.Name()] = string(text)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestSaveMakesTheFolderAndLeavesOneFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config", "flappy")
	f := At(path)
	if f.Load("best") != "" || !f.Save("best", "1") || !f.Save("best", "2") || At(path).Load("best") != "2" {
		t.Error("what was saved is not loaded")
	}
	expectFiles(t, path, map[string]string{"best.txt": "2"})
}

func TestAReaderNeverSeesHalfAFile(t *testing.T) {
	path, whole := t.TempDir(), strings.Repeat("x", 1<<16)
	At(path).Save("best", whole)
	var writers sync.WaitGroup
	for range 20 {
		writers.Go(func() { At(path).Save("best", whole) })
		for range 20 {
			if size := len(At(path).Load("best")); size != len(whole) {
				t.Errorf("read %d bytes of %d", size, len(whole))
			}
		}
	}
	writers.Wait()
}

func TestAFileThatCannotBeReadIsNotReplaced(t *testing.T) {
	// A link to itself cannot be read even by root, yet a rename would replace it.
	path := t.TempDir()
	file := filepath.Join(path, "best.txt")
	if err := os.Symlink("best.txt", file); err != nil {
		t.Skip(err)
	}
	f := At(path)
	if f.Load("best") != "" || f.Save("best", "1") {
		t.Error("it was read or replaced")
	}

	testenv.Check(t, os.Remove(file))
	if f.Load("best") != "" || !f.Save("best", "1") {
		t.Error("saving still fails once the trouble is over")
	}
}

func TestSetAsideKeepsEachDamagedTextOnce(t *testing.T) {
	path := t.TempDir()
	f := At(path)
	for _, junk := range []string{"first", "second", "first"} {
		f.Save("best", junk)
		f.SetAside("best")
	}
	f.Save("best", "good")
	expectFiles(t, path, map[string]string{"best.txt": "good", "best.damaged-1.txt": "first", "best.damaged-2.txt": "second"})
}

func TestAFileThatCannotBeSetAsideIsNotReplaced(t *testing.T) {
	path, name := t.TempDir(), strings.Repeat("n", 245) // leaves no room for a longer name
	f := At(path)
	testenv.Check(t, os.WriteFile(f.file(name), []byte("junk"), 0o600))
	f.SetAside(name)
	if !f.protected[name] || f.Save(name, "good") {
		t.Error("it is not protected")
	}
}

func TestWithNoFolderNothingIsStored(t *testing.T) {
	t.Chdir(t.TempDir())
	f := At("")
	f.SetAside("best")
	if f.Save("best", "1") || f.Load("best") != "" {
		t.Error("something was stored")
	}
	expectFiles(t, ".", nil)
}
