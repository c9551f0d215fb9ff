package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestDistIsAsNewAsItsSources(t *testing.T) {
	want, err := hashSources("..")
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(filepath.Join("..", sumFile))
	if err != nil {
		t.Fatal(err)
	}
	if sum, _, _ := strings.Cut(string(got), "\n"); sum != want {
		t.Error("web/dist is older than its sources: run go generate ./web")
	}
}

// A changed asset has a new name, which "git commit -a" leaves out.
func TestDistIsWhole(t *testing.T) {
	dist := filepath.Join("..", distDir)
	page, err := os.ReadFile(filepath.Join(dist, "index.html"))
	if err != nil {
		t.Fatal(err)
	}
	named := regexp.MustCompile(`assets/[\w.-]+`).FindAllString(string(page), -1)
	for _, pattern := range append(named, "assets/game-*.wasm", "assets/online-*.wasm") {
		if found, _ := filepath.Glob(filepath.Join(dist, pattern)); len(found) == 0 {
			t.Errorf("web/dist lacks %s: run go generate ./web, and add all of that folder", pattern)
		}
	}
}
