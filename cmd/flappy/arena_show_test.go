package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/tools/testenv"
)

func TestAShowThatIsStoppedEarlyHasGivenNothingAway(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	args := []string{"arena", "--show", "--seed", "5", "--courses", "2", "--max-score", "3", classOfBots(t)}
	printed, out := io.Pipe()
	var errs strings.Builder
	go func() {
		run(ctx, args, nil, out, &errs)
		_ = out.Close()
	}()
	lines := bufio.NewReader(printed)
	page := strings.TrimSpace(testenv.Must(lines.ReadString('\n')))
	response, err := http.Get(page)
	testenv.Check(t, err)
	defer func() { _ = response.Body.Close() }()
	if html := testenv.Must(io.ReadAll(response.Body)); !strings.Contains(string(html), "Start the final") {
		t.Errorf("%s is no final", page)
	}

	interrupt()
	terminal := string(testenv.Must(io.ReadAll(lines))) + errs.String()
	for _, name := range []string{"ana", "ben", "carl"} {
		if strings.Contains(terminal, name) {
			t.Errorf("the terminal names %s:\n%s", name, terminal)
		}
	}
	if !strings.Contains(terminal, "1 of 3 bots had an error") || !strings.HasSuffix(terminal, "before the podium: --seed 5 flies the same courses again\n") {
		t.Error(terminal)
	}
}

func TestAShowReportsOnceItsPodiumHasBeenSeen(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var hours atomic.Int64
	place := []contest.ShownPlace{{Number: 1, Rank: 1}}
	show := &contest.Show{
		Bots: []string{"ana"}, Courses: []contest.ShownCourse{{Runs: place, Totals: place}},
		Now: func() time.Time { return time.Unix(3600*hours.Load(), 0) },
	}
	listener := testenv.Must(net.Listen("tcp", "127.0.0.1:0"))
	reported, ended := make(chan int64), make(chan error)
	printed, out := io.Pipe()
	go func() {
		ended <- new(arenaCommand).show(ctx, &console{out: out, err: io.Discard}, listener, show, 1, func() error {
			reported <- hours.Load()
			return nil
		})
	}()
	_, key, _ := strings.Cut(strings.TrimSpace(testenv.Must(bufio.NewReader(printed).ReadString('\n'))), "#")
	post := func(key, route string, want int) {
		request := testenv.Must(http.NewRequest(http.MethodPost, network.LocalURL(listener.Addr())+"api/v1/contest/"+route, nil))
		request.Header.Set("Authorization", "Bearer "+key)
		response, err := http.DefaultClient.Do(request)
		testenv.Check(t, err)
		_ = response.Body.Close()
		testenv.Expect(t, route, response.StatusCode, want)
	}
	post("", "rounds", http.StatusUnauthorized)
	post(key, "rounds", http.StatusOK)
	hours.Store(1)
	testenv.Expect(t, "the hour of the report", <-reported, 1)
	post(key, "rounds/reveal", http.StatusOK) // the podium stays up
	interrupt()
	testenv.Check(t, <-ended)
}
