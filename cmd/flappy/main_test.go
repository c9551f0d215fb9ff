package main

import (
	"context"
	"io"
	"strings"
	"testing"
)

// ending is how a command line ended.
type ending struct {
	status   int
	out, err string
}

func invokeWith(ctx context.Context, stdin io.Reader, args ...string) ending {
	var out, err strings.Builder
	status := run(ctx, args, stdin, &out, &err)
	return ending{status, out.String(), err.String()}
}

func invoke(t *testing.T, args ...string) ending {
	return invokeWith(t.Context(), strings.NewReader(""), args...)
}

// expectRefusal checks that a command printed no result, and gave its cause.
func (e ending) expectRefusal(t *testing.T, status int, cause string) {
	t.Helper()
	if e.status != status || e.out != "" || !strings.Contains(e.err, cause) {
		t.Errorf("got %+v, want status %d and %q", e, status, cause)
	}
}

func TestVersionAndHelpAnswerOnStandardOutput(t *testing.T) {
	for line, start := range map[string]string{
		"--version":          "flappy ",
		"--help":             "Usage: flappy",
		"verify --help":      "Usage: flappy verify",
		"export site --help": "Usage: flappy export site",
	} {
		if got := invoke(t, strings.Fields(line)...); got.status != exitDone || got.err != "" || !strings.HasPrefix(got.out, start) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestWrongUsageNamesTheMistake(t *testing.T) {
	for line, cause := range map[string]string{
		"verfy":                    "verfy",
		"verify":                   "flappy verify --help",
		"verify --jsn x":           "--jsn",
		"export":                   "site",
		"export site":              "<dir>",
		"solve --game fish":        "arcade",
		"solve --seed 4294967296":  "0 to 4294967295",
		"solve --seed=-1":          "0 to 4294967295",
		"solve --score 1e3":        "whole number",
		"solve --score 20000":      "six hours",
		"solve --score 4294967295": "six hours",
	} {
		t.Run(line, func(t *testing.T) { invoke(t, strings.Fields(line)...).expectRefusal(t, exitUsage, cause) })
	}
}
