package main

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/flappy/tools/testenv"
)

func TestTargetsCanBeChosen(t *testing.T) {
	for list, want := range map[string]string{
		"linux/arm64":                       "linux/arm64",
		"windows,linux/amd64,windows/arm64": "linux/amd64,windows/amd64,windows/arm64",
		"linux/386":                         "",
		"linux,":                            "",
	} {
		var targets targetList
		if err := targets.Set(list); targets.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and error %v, want %q", list, &targets, err, want)
		}
	}
}

func TestOddVersionsAreRefused(t *testing.T) {
	for _, version := range []string{"../v1", "v1 -X a=b", "-v"} {
		if err := (&release{version: version}).settleVersion(); err == nil {
			t.Errorf("the version %q was taken", version)
		}
	}
}

func TestAFailedBuildLeavesNoChecksums(t *testing.T) {
	r := release{checkout: t.TempDir(), out: t.TempDir(), version: "v1", progress: io.Discard}
	sums := filepath.Join(r.out, sumsName)
	testenv.Check(t, os.WriteFile(sums, []byte("of an earlier release"), 0o600))
	testenv.Check(t, os.WriteFile(filepath.Join(r.checkout, "go.mod"), nil, 0o600))

	if err := r.write(allTargets()); err == nil || !strings.Contains(err.Error(), "linux/amd64") {
		t.Errorf("got %v, want an error that names the target", err)
	}
	if _, err := os.Stat(sums); err == nil {
		t.Error("the earlier checksums are still there")
	}
}

// The tar.gz form is unpacked and run in standalone_test.go.
func TestZipHoldsItsMembersInOneFolder(t *testing.T) {
	var packed bytes.Buffer
	a := archive{"flappy-v1", []member{{"flappy.exe", programMode, []byte("MZ")}}, time.Now()}
	testenv.Check(t, a.writeZip(&packed))

	files, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	testenv.Check(t, err)
	if content, err := fs.ReadFile(files, "flappy-v1/flappy.exe"); string(content) != "MZ" {
		t.Errorf("got %q, %v", content, err)
	}
}
