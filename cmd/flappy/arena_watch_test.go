package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/replay"
	"example.com/flappy/tools/testenv"
)

func TestWatchServesTheGameOnTheWorstCrash(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	args := []string{"arena", "--watch", "--seed", "1", "--courses", "3", filepath.Join(classOfBots(t), "ana.py")}
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, args, nil, out, io.Discard)
		_ = out.Close()
	}()
	var report, link string
	for lines := bufio.NewScanner(printed); link == "" && lines.Scan(); {
		if report += lines.Text() + "\n"; strings.HasPrefix(lines.Text(), "http://") {
			link = lines.Text()
		}
	}
	if !strings.Contains(link, "/?study#r=") {
		t.Fatal(report)
	}
	crash := testenv.Must(replay.Verify(link))
	if want := fmt.Sprintf("on course %d, with a score of %d.", crash.Seed, crash.End.Score); !strings.Contains(report, want) {
		t.Errorf("the link shows a crash %s\n%s", want, report)
	}
	response, err := http.Get(link)
	testenv.Check(t, err)
	_ = response.Body.Close()
	testenv.Expect(t, "the game's status", response.StatusCode, http.StatusOK)

	interrupt()
	testenv.Expect(t, "the exit status", <-status, exitDone)
}

func TestWatchEndsWithTheReasonWhenThereIsNothingToSee(t *testing.T) {
	class := classOfBots(t)
	invoke(t, "arena", "--watch", class).expectRefusal(t, exitFailed, "for one bot, and there are 3")
	invoke(t, "arena", "--watch", "--show", class).expectRefusal(t, exitUsage, "can't be used together")
	for bot, reason := range map[string]string{"ana.py": "higher --max-score", "carl.py": "followed an error"} {
		got := invoke(t, "arena", "--watch", "--seed", "1", "--courses", "1", "--max-score", "1", filepath.Join(class, bot))
		if got.status != exitFailed || !strings.Contains(got.out, "courses  ending") || !strings.Contains(got.err, reason) {
			t.Errorf("%s: %+v", bot, got)
		}
	}
}

func TestAStudyLinkKeepsTheAddressesOwnParameters(t *testing.T) {
	testenv.Expect(t, "link", studyLink(" https://a.example/play?lang=de#r=old ", "fp1"), "https://a.example/play?lang=de&study#r=fp1")
}
