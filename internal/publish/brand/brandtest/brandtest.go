// Package brandtest makes brands for tests.
package brandtest

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/testenv"
)

// Folder returns a folder with the example's pictures and sounds, and the given brand.toml.
func Folder(t testing.TB, toml string) string {
	t.Helper()
	dir := t.TempDir()
	testenv.Check(t, brand.Init(dir))
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "brand.toml"), []byte(toml), 0o644))
	return dir
}

// Load returns the brand in a [Folder].
func Load(t testing.TB, toml string) *brand.Brand {
	t.Helper()
	b, err := brand.Load(Folder(t, toml))
	testenv.Check(t, err)
	return b
}
