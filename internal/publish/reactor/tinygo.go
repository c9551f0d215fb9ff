package reactor

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// TinyGo's Go module, and the folder of the project whose go.mod pins its version.
const (
	TinyGoModule = "github.com/tinygo-org/tinygo"
	TinyGoPin    = ".ci/tinygo"
)

// target is TinyGo's own description of WASI, with these changes:
//
//   - There is no scheduler, since the game has no goroutines.
//   - There is no C library. The runtime wants only a random number from it, and the page supplies that.
//   - The stack has 256 KB, and a test in e2e/module checks that most of it is never used. It lies at the
//     start of the memory, so running out of it stops the module and overwrites nothing.
//   - With a default stack size stated, TinyGo keeps values of up to 1 KB off the heap, and not just 256 bytes.
//   - The memory starts at 8 MB. TinyGo collects garbage each time that it has to grow, which would
//     otherwise happen several times before the first frame.
//
//go:embed target.json
var target []byte

// TinyGo is the compiler of the modules that players download.
type TinyGo struct {
	Version     string // such as "0.41.1"
	program     string
	environment []string
}

// FindTinyGo returns the pinned version of TinyGo: the one on the path if it is that version, or else
// one that it builds from source. project is the project's top folder.
func FindTinyGo(project string) (*TinyGo, error) {
	pin := filepath.Join(project, TinyGoPin)
	pinned, err := run(nil, "go", "-C", pin, "list", "-m", "-f", "{{.Version}}", TinyGoModule)
	if err != nil {
		return nil, err
	}
	t := &TinyGo{Version: strings.TrimPrefix(pinned, "v"), program: "tinygo"}
	if _, err := exec.LookPath("wasm-opt"); err != nil {
		return nil, errors.New("wasm-opt is not on the path: install Binaryen, as docs/contributing.md says")
	}
	if installed, _ := run(nil, t.program, "version"); strings.HasPrefix(installed, "tinygo version "+t.Version+" ") {
		return t, nil
	}
	if err := t.buildFromSource(pin); err != nil {
		return nil, fmt.Errorf("TinyGo %s is not on the path and could not be built; docs/contributing.md says what it needs: %w", t.Version, err)
	}
	return t, nil
}

// buildFromSource builds TinyGo against the system's LLVM 19, in the user's cache folder. That takes a
// minute the first time, and no time once it is there.
func (t *TinyGo) buildFromSource(pin string) error {
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	root := filepath.Join(cache, "flappy", "tinygo-"+t.Version)
	t.program, t.environment = filepath.Join(root, "bin", "tinygo"), []string{"TINYGOROOT=" + root}
	if _, err := run([]string{"CGO_ENABLED=1"}, "go", "-C", pin, "build", "-buildvcs=false", "-tags", "llvm19", "-o", t.program, TinyGoModule); err != nil {
		return err
	}
	source, err := run(nil, "go", "-C", pin, "list", "-m", "-f", "{{.Dir}}", TinyGoModule)
	if err != nil {
		return err
	}
	return copyRuntime(filepath.Join(source, "src"), filepath.Join(root, "src"))
}

// copyRuntime makes the folder in which TinyGo looks for its runtime. The Go module cannot serve as it
// is: it lacks src/net, which is a git submodule, and which TinyGo insists on although we do not use it.
func copyRuntime(from, to string) error {
	addedLast := filepath.Join(to, "net")
	if _, err := os.Stat(addedLast); err == nil {
		return nil
	}
	if err := os.RemoveAll(to); err != nil { // what an interrupted copy left
		return err
	}
	if err := os.CopyFS(to, os.DirFS(from)); err != nil {
		return err
	}
	return os.Mkdir(addedLast, 0o755)
}

// Compile is a [Compiler]. It takes about half a minute.
func (t *TinyGo) Compile(m Module) ([]byte, error) {
	return inScratch(func(dir, output string) error {
		targetFile := filepath.Join(dir, "target.json")
		if err := os.WriteFile(targetFile, target, 0o644); err != nil {
			return err
		}
		tags := strings.ReplaceAll(m.Tags, ",", " ")
		if _, err := run(t.environment, t.program, "build", "-target", targetFile, "-buildmode=c-shared", "-opt=z", "-no-debug", "-tags", tags, "-o", output, Game); err != nil {
			return err
		}
		// TinyGo leaves the names of the functions in, which are 12 KB of the download.
		_, err := run(nil, "wasm-opt", "-Oz", "--strip-debug", "--strip-producers", output, "-o", output)
		return err
	})
}
