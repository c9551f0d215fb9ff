package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestWithoutBoardThereIsNoTraceOfOne(t *testing.T) {
	s := startServing(t)
	if status, page := s.get(""); status != 200 || strings.Contains(page, "<html data-leaderboard") {
		t.Errorf("the game: status %d\n%s", status, page)
	}
	for _, path := range []string{"board", "pages/leaderboard/screen/main.js", "api/v1/scores", "healthz"} {
		if status, _ := s.get(path); status != 404 {
			t.Errorf("%s: status %d", path, status)
		}
	}
	s.kill()
	more, _ := io.ReadAll(s.out)
	if files, _ := os.ReadDir(s.Dir); len(files) > 0 || len(more) > 0 {
		t.Errorf("it left %v and printed %q", files, more)
	}
}

func TestABoardInvitesPlayersAndStopsCleanlyWhileWatched(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		s := startServing(t, "--board", "--public-url", "example.com/play", "--log-format", "JSON")
		if _, page := s.get(""); !strings.Contains(page, "<html data-leaderboard") {
			t.Errorf("the game is not told of the board:\n%s", page)
		}
		live, err := s.client.Get(s.url + "api/v1/live")
		if err != nil {
			t.Fatal(err)
		}
		if err := s.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if _, err := io.ReadAll(live.Body); err != nil {
			t.Errorf("%s cut off the stream: %v", signal, err)
		}
		_ = live.Body.Close()
		if err := s.Wait(); err != nil || !strings.Contains(s.log.String(), `"msg":"keeping scores"`) {
			t.Errorf("%s: %v\n%s", signal, err, s.log)
		}
		printed, _ := io.ReadAll(s.out)
		for _, want := range []string{s.url + "board\n", "http://example.com/play/\n", "█"} {
			if !strings.Contains(string(printed), want) {
				t.Errorf("%q is missing from\n%s", want, printed)
			}
		}
		if files, _ := os.ReadDir(s.Dir); len(files) != 1 || files[0].Name() != "flappy.db" {
			t.Errorf("%s left %v", signal, files)
		}
	}
}

// hangingUp returns a loopback address that is taken, and where every caller is dropped.
func hangingUp(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

func TestServeSaysWhatToDoAboutAMistake(t *testing.T) {
	invoke(t, "--addr", hangingUp(t)).expectRefusal(t, exitFailed, "already in use: stop the program")
	invoke(t, "--addr", "0", "--board", "--db", t.TempDir()).expectRefusal(t, exitFailed, "is a folder")
	for line, cause := range map[string]string{
		"--addr :http":                  "a host and a port",
		"--host-key sesame":             "add --board",
		"--board --time-zone Vegas":     "not a time zone",
		"--db scores.db":                "add --board",
		"--board --trusted-proxy nginx": "not an IP address",
		"--board --public-url ftp://x":  "not a plain web address",
		"--board --rate-limit=-1":       "--rate-limit",
	} {
		invoke(t, strings.Fields(line)...).expectRefusal(t, exitUsage, cause)
	}
}

func TestTheGameIsServedWhileTheDatabaseIsDown(t *testing.T) {
	s := startServing(t, "--board", "--db", "postgres://ann:s3cret@"+hangingUp(t)+"/scores")
	if status, _ := s.get(""); status != 200 {
		t.Errorf("the game: status %d", status)
	}
	status, body := s.submit("Ann", pilottest.Code(t, sim.Ghost, 1, 1))
	s.kill()
	if status != 503 || !strings.Contains(s.log.String(), "the database failed") || strings.Contains(body+s.log.String(), "s3cret") {
		t.Errorf("got %d %s\n%s", status, body, s.log)
	}
}

func TestAcknowledgedScoresSurviveAKill(t *testing.T) {
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		const players, killAfter = 16, 200
		database := fresh()
		doomed := startServing(t, "--board", "--db", database)
		var acknowledged sync.Map
		var sent, count atomic.Uint32
		var room sync.WaitGroup
		for range players {
			room.Go(func() {
				for {
					seed := sent.Add(1)
					name, code := fmt.Sprint("player ", seed), pilottest.Code(t, sim.Ghost, seed, 2)
					if status, _ := doomed.submit(name, code); status != 201 {
						return
					}
					acknowledged.Store(name, code)
					if count.Add(1) == killAfter {
						doomed.kill() // with the other players' runs in mid-flight
					}
				}
			})
		}
		room.Wait()
		if count.Load() < killAfter {
			t.Fatalf("only %d runs were accepted", count.Load())
		}

		revived := startServing(t, "--board", "--db", database)
		for name, code := range acknowledged.Range {
			if status, body := revived.submit(name.(string), code.(string)); status != 200 {
				t.Errorf("%s was not remembered: %d %s", name, status, body)
			}
		}
	})
}

func TestTimeZonesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{" america/los angeles ": "America/Los_Angeles", "EUROPE/BERLIN": "Europe/Berlin", "utc": "UTC"} {
		var zone timeZone
		testenv.Check(t, zone.UnmarshalText([]byte(typed)))
		testenv.Expect(t, typed, strings.ToLower(zone.location().String()), strings.ToLower(want)) // macOS finds a zone's file in any case
	}
}

func TestAContestsKeyDoesNotOpenTheLeaderboardsHostPage(t *testing.T) {
	t.Setenv("FLAPPY_HOST_KEY", "the contest's key")
	s := startServing(t, "--board", "--time-zone", "Asia/Tokyo")
	s.kill()
	printed := string(testenv.Must(io.ReadAll(s.out)))
	if !regexp.MustCompile(`/host#[A-Z2-7]{24}\n`).MatchString(printed) {
		t.Errorf("there is no random key in\n%s", printed)
	}
}

func TestAnErrorCannotActOnTheTerminal(t *testing.T) {
	const escape = "\x1b]0;title\a\u009b2J"
	for _, args := range [][]string{{escape}, {"board", "--db", escape}, {"--brand", escape}, {"--board", "--addr", "0", "--db", escape + "/x"}} {
		if got := invoke(t, args...); got.status == exitDone || !strings.Contains(got.err, "title") || strings.ContainsAny(got.err, "\x1b\a\u009b") {
			t.Errorf("%q printed %q", args, got.err)
		}
	}
}
