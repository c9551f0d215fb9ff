package savetest

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

// FromBrowser returns a storage with the items of a JSON file, which is a copy of a browser's localStorage.
func FromBrowser(t testing.TB, path string) *Memory {
	t.Helper()
	var items map[string]string
	testenv.Check(t, json.Unmarshal(testenv.Must(os.ReadFile(path)), &items))
	storage := &Memory{}
	for key, text := range items {
		storage.Save(strings.TrimPrefix(key, "flappy."), text)
	}
	return storage
}
