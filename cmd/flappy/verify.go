package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/flappy/replay"
)

// verifyCommand plays a replay and says what it scores.
type verifyCommand struct {
	JSON   bool     `help:"Print the result as JSON, with every flap and gap."`
	Replay []string `arg:"" help:"A code, a link, a file that holds one, or - for standard input."`
}

func (c *verifyCommand) Run(ctx context.Context, con *console) error {
	run, err := c.verify(ctx, con.in)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(reportOn(run))
	}
	_, err = fmt.Fprint(con.out, reportOn(run))
	return err
}

func (c *verifyCommand) verify(ctx context.Context, stdin io.Reader) (replay.Verified, error) {
	first := c.Replay[0]
	_, notAFile := os.Stat(first)
	switch {
	case first != "-" && notAFile != nil:
		// The arguments are joined, because the shell splits a pasted message, or a code that was broken across
		// lines.
		run, err := replay.Verify(strings.Join(c.Replay, " "))
		if err != nil && len(c.Replay) == 1 && looksLikeAPath(first) {
			err = fmt.Errorf("%s: %w", first, errors.Unwrap(notAFile))
		}
		return run, err
	case len(c.Replay) > 1:
		return replay.Verified{}, errors.New("give one file at a time")
	case first == "-":
		return verifyStream(ctx, stdin)
	}
	file, err := os.Open(first)
	if err != nil {
		return replay.Verified{}, err
	}
	defer func() { _ = file.Close() }()
	run, err := verifyStream(ctx, file)
	if errors.As(err, new(replay.Error)) {
		err = fmt.Errorf("%s: %w", first, err)
	}
	return run, err
}

func looksLikeAPath(arg string) bool {
	isLink := strings.Contains(arg, "://") || strings.Contains(arg, "#r=")
	return !isLink && (strings.ContainsAny(arg, `/\`) || len(filepath.Ext(arg)) > 1)
}

func verifyStream(ctx context.Context, stream io.Reader) (replay.Verified, error) {
	text, err := readStream(ctx, stream)
	if err != nil {
		return replay.Verified{}, err
	}
	return replay.Verify(text)
}

// readStream reads in the background, because a read from a terminal or a pipe cannot be interrupted.
func readStream(ctx context.Context, stream io.Reader) (string, error) {
	var text string
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = readText(stream)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", errInterrupted
	case err := <-done:
		return text, err
	}
}

// readText reads at most one byte more than the limit, which is enough for package replay to refuse the text as
// too long.
func readText(from io.Reader) (string, error) {
	decoded := transform.NewReader(from, unicode.BOMOverride(transform.Nop)) // PowerShell writes UTF-16
	content, err := io.ReadAll(io.LimitReader(decoded, replay.MaxTextBytes+1))
	return string(content), err
}
