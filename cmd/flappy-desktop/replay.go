package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/flappy/internal/text"
	"example.com/flappy/replay"
)

// loadReplay returns the code in an argument, or in the file that it names. It verifies the run, so
// that a bad one fails in the terminal before any window opens.
func loadReplay(argument string, stdin io.Reader) (code string, err error) {
	content := argument
	switch {
	case argument == "-":
		content, err = readText(stdin)
	case isFile(argument):
		content, err = readFile(argument)
	}
	if err != nil {
		return "", err
	}
	verified, err := replay.Verify(content)
	if errors.Is(err, replay.ErrNoCode) && content == argument {
		return "", fmt.Errorf("%q is not a key, a file or a replay code", text.Shorten(argument, 60))
	}
	return verified.Code, err
}

func isFile(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return readText(file)
}

// readText stops one byte over the limit, which is enough for the text to be refused.
func readText(from io.Reader) (string, error) {
	decoded := transform.NewReader(from, unicode.BOMOverride(transform.Nop)) // PowerShell writes UTF-16
	content, err := io.ReadAll(io.LimitReader(decoded, replay.MaxTextBytes+1))
	return string(content), err
}
