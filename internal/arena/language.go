package arena

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// A runner has its interpreter import a script, and answers for it. Its arguments are the script's path, a seed
// for the language's random numbers, "true" if it is under watch, and "true" if other bots share its folder.
var (
	//go:embed runner.py
	pythonRunner string
	//go:embed runner.cjs
	nodeRunner string
)

// language is how scripts of one kind are run.
type language struct {
	interpreter func() (string, error)
	arguments   []string
	environment []string
	start       func(command *exec.Cmd, printed *transcript) (*process, error)
}

var (
	python = &language{
		interpreter: findInterpreter("Python 3", pythonNames(runtime.GOOS),
			"-I", "-c", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"),
		arguments:   []string{"-B", "-u", "-c", pythonRunner},
		environment: []string{"PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0"}, // the order of a set is the same each time
		start:       startOnPipes,
	}
	node = &language{
		interpreter: findInterpreter("Node", []string{"node", "nodejs"}, "-p", "process.execPath"),
		start:       startNode,
	}

	languages = map[string]*language{".py": python, ".js": node, ".mjs": node, ".cjs": node}
)

// pythonNames lists the programs to try. A virtual environment on Windows has a python, but no python3.
func pythonNames(system string) []string {
	if system == "windows" {
		return []string{"python", "py", "python3"}
	}
	return []string{"python3", "python"}
}

// findInterpreter asks the first of some programs that works where it really is. That passes over the "python" with
// which Windows only offers to install one, and spares each run the slow script of a version manager.
func findInterpreter(title string, programs []string, askPath ...string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		var broken error
		for _, program := range programs {
			ctx, cancel := context.WithTimeout(context.Background(), DefaultLimits.Wait)
			command := exec.CommandContext(ctx, program, askPath...)
			path, err := command.Output()
			cancel()
			if err == nil {
				return strings.TrimSpace(string(path)), nil
			}
			if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
				err = fmt.Errorf("%.300s", bytes.Join(bytes.Fields(exit.Stderr), []byte(" ")))
			}
			if broken == nil && !errors.Is(err, exec.ErrNotFound) && !errors.Is(err, fs.ErrNotExist) {
				broken = fmt.Errorf("it needs %s, and %s does not work: %w", title, command.Path, err)
			}
		}
		return "", cmp.Or(broken, fmt.Errorf("it needs %s, which is not on the path", title))
	})
}

// start starts the bot in its own folder, where it finds its other files.
func (b *Bot) start(course int, watched bool, printed *transcript) (*process, error) {
	if b.unreadable != nil {
		return nil, b.unreadable
	}
	if b.language == nil {
		command := exec.Command(b.Path)
		command.Dir = filepath.Dir(b.Path)
		process, err := startOnPipes(command, printed)
		return process, b.explain(err)
	}
	interpreter, err := b.language.interpreter()
	if err != nil {
		return nil, err
	}
	command := exec.Command(interpreter, b.language.arguments...)
	// The course's number is the seed, since it says nothing of the course.
	command.Args = append(command.Args, b.Path, strconv.Itoa(course), strconv.FormatBool(watched), strconv.FormatBool(b.sharesFolder))
	command.Env, command.Dir = append(os.Environ(), b.language.environment...), filepath.Dir(b.Path)
	return b.language.start(command, printed)
}

// explain gives the cause of a program's failure to start. The system says "no such file" of the program itself
// when what is missing is the interpreter on its first line.
func (b *Bot) explain(err error) error {
	if err == nil {
		return nil
	}
	start, unreadable := readText(b.Path, 256)
	firstLine, _, _ := strings.Cut(start, "\n")
	interpreter, isScript := strings.CutPrefix(firstLine, "#!")
	switch {
	case unreadable != nil:
		return err
	case isScript && strings.HasSuffix(interpreter, "\r"):
		return errors.New("its first line ends as on Windows: save it with LF line ends")
	case isScript && errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("its first line names %s, which is not on this computer", strings.TrimSpace(interpreter))
	case errors.Is(err, syscall.ENOEXEC):
		return errors.New("it is no program for this kind of computer, and has no first line such as #!/bin/sh")
	}
	return err
}
