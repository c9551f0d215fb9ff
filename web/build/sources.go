package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/flappy/internal/publish/reactor"
)

// listFiles prints the Go files and the embedded files of the project's own packages.
const listFiles = `{{if and .Module .Module.Main}}{{$dir := .Dir}}` +
	`{{range .GoFiles}}{{$dir}}/{{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$dir}}/{{.}}{{"\n"}}{{end}}{{end}}`

// hashSources returns a hash of everything that dist is made from. The built bytes themselves cannot
// be compared, because they vary with the compilers, and a test must work without TinyGo.
func hashSources(webDir string) (string, error) {
	plain, plainErr := goSources(webDir, "-tags", reactor.Plain.Tags, reactor.Game)
	online, onlineErr := goSources(webDir, "-tags", reactor.Online.Tags, reactor.Game)
	builder, builderErr := goSources(webDir, "./build")
	if err := errors.Join(plainErr, onlineErr, builderErr); err != nil {
		return "", fmt.Errorf("listing the sources: %w", err)
	}
	files := slices.Concat(plain, online, builder, []string{filepath.Join(webDir, "..", reactor.TinyGoPin, "go.mod")})
	err := filepath.WalkDir(filepath.Join(webDir, "src"), func(file string, _ fs.DirEntry, err error) error {
		if extension := filepath.Ext(file); extension == ".js" || extension == ".css" {
			files = append(files, file)
		}
		return err
	})
	if err != nil {
		return "", err
	}

	hash := sha256.New()
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		hash.Write(fmt.Appendf(nil, "%s %x\n", filepath.Base(file), sha256.Sum256(content)))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), nil
}

// goSources returns the project's own files in a package and in all that it imports. They are
// listed for the browser, so that the hash is the same on every system.
func goSources(webDir string, args ...string) ([]string, error) {
	list := exec.Command("go", append([]string{"list", "-deps", "-f", listFiles}, args...)...)
	list.Dir, list.Env, list.Stderr = webDir, append(os.Environ(), reactor.Target...), os.Stderr
	listed, err := list.Output()
	return strings.FieldsFunc(string(listed), func(r rune) bool { return r == '\n' }), err
}
