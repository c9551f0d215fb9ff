package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"example.com/flappy/tools/testenv"
)

func TestGeneratedFilesAreFreshAndValid(t *testing.T) {
	for path, content := range testenv.Must(generate()) {
		if !bytes.Equal(testenv.Must(os.ReadFile(filepath.Join(root, path))), content) {
			t.Errorf("%s is stale: run go generate ./tools/apigen", path)
		}
		if strings.HasSuffix(path, ".yaml") {
			testenv.Check(t, testenv.Must(openapi3.NewLoader().LoadFromData(content)).Validate(t.Context()))
		}
	}
}
