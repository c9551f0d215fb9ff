package main

import (
	"bytes"
	"go/build"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

func TestThePagesSideIsUpToDate(t *testing.T) {
	// go generate says where Go is, but a test built with -trimpath has to ask.
	build.Default.GOROOT = strings.TrimSpace(string(testenv.Must(exec.Command("go", "env", "GOROOT").Output())))
	if !bytes.Equal(testenv.Must(os.ReadFile("../../../../web/src/bridge.js")), testenv.Must(generate())) {
		t.Error("web/src/bridge.js is stale: run go generate ./internal/platform/bridge")
	}
}
