package main

import (
	"context"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

const (
	threePipes       = "fp100150000000j8jmn59b0jajk8ya3ypz6gx"
	threePipesReport = "score  3\ngame   ghost\nseed   1\ntime   7.3s\nflaps  12\ncrash  pipe\n"
)

func savedAs(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVerifyTakesArgumentsAsPeopleTypeThem(t *testing.T) {
	for _, args := range [][]string{
		{threePipes},
		{"https://games.example/play.html#r=" + threePipes},
		{threePipes[:10], threePipes[10:30], threePipes[30:]},
		{"Beat", "this:", strings.ToUpper(threePipes) + "."},
	} {
		if got := invoke(t, append([]string{"verify"}, args...)...); got != (ending{exitDone, threePipesReport, ""}) {
			t.Errorf("%q: %+v", args, got)
		}
	}
}

func TestVerifyReadsTextAsPeopleSaveIt(t *testing.T) {
	for _, form := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		text, err := form.NewEncoder().String("Zoë’s run:\r\n" + threePipes[:20] + "\r\n" + threePipes[20:] + "\r\n")
		if err != nil {
			t.Fatal(err)
		}
		fromFile := invoke(t, "verify", savedAs(t, "run.txt", text))
		fromInput := invokeWith(t.Context(), strings.NewReader(text), "verify", "-")
		if want := (ending{exitDone, threePipesReport, ""}); fromFile != want || fromInput != want {
			t.Errorf("%v: from a file %+v, from standard input %+v", form, fromFile, fromInput)
		}
	}
}

func TestVerifyPrintsJSON(t *testing.T) {
	const want = `{"game":"ghost","seed":1,"score":3,"ticks":878,"crash":"pipe","slowed":false,"tuned":false,` +
		`"flaps":[0,72,146,220,294,368,464,537,578,616,687,761],"gaps":[181,282,135,309],"code":"` + threePipes + "\"}\n"
	if got := invoke(t, "verify", "--json", threePipes); got != (ending{exitDone, want, ""}) {
		t.Errorf("%+v", got)
	}
}

func TestVerifyShowsThatARunWasMadeEasier(t *testing.T) {
	easy := replay.NewRun(sim.Ghost, 1)
	easy.Slowed, easy.Rules.GapHeight, easy.Rules.DeadlyCeiling, easy.Flaps = true, 300, false, []int{0}
	code, err := replay.Encode(easy)
	if err != nil {
		t.Fatal(err)
	}
	text, data := invoke(t, "verify", code).out, invoke(t, "verify", "--json", code).out
	if !strings.HasPrefix(text, "score  0 (tuned) (slowed)\n") || !strings.HasSuffix(text, "tuned  GapHeight = 300\n") {
		t.Errorf("got %s", text)
	}
	if !strings.Contains(data, `"slowed":true,"tuned":true,"tuning":{"DeadlyCeiling":false,"GapHeight":300}`) {
		t.Errorf("got %s", data)
	}
}

func TestVerifyGivesTheCause(t *testing.T) {
	good := savedAs(t, "good.txt", threePipes)
	for _, test := range []struct {
		cause string
		args  []string
	}{
		{"cut short", []string{threePipes[:20] + "..."}},
		{"cut short", []string{"games.example/#r=" + threePipes[:20]}},
		{"damaged", []string{"--json", strings.Replace(threePipes, "j8", "j9", 1)}},
		{"no replay code found", []string{"hello"}},
		{"no replay code found", []string{"https://games.example/index.html"}},
		{"no replay code found", []string{"-"}},
		{"empty.txt: no replay code found", []string{savedAs(t, "empty.txt", "")}},
		{"missing.txt: no such file", []string{"missing.txt"}},
		{"fp1.txt: no such file", []string{"fp1.txt"}},
		{"runs/best: no such file", []string{"runs/best"}},
		{"is a directory", []string{t.TempDir()}},
		{"one file at a time", []string{good, good}},
	} {
		invoke(t, append([]string{"verify"}, test.args...)...).expectRefusal(t, exitFailed, test.cause)
	}
}

func TestVerifyStopsReadingEndlessInput(t *testing.T) {
	invokeWith(t.Context(), rand.Reader, "verify", "-").expectRefusal(t, exitFailed, "over the limit")
}

func TestVerifyCanBeInterruptedWhileItWaitsForInput(t *testing.T) {
	silent, keyboard := io.Pipe()
	defer func() { _ = keyboard.Close() }()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	invokeWith(ctx, silent, "verify", "-").expectRefusal(t, exitFailed, "interrupted")
}
