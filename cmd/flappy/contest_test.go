package main

import (
	"fmt"
	"io"
	"net"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/tools/testenv"
)

func startContest(t testing.TB, database string, args ...string) (*serving, *roomtest.Client) {
	t.Helper()
	s := startCommand(t, append([]string{"contest", "--addr", "127.0.0.1:0", "--db", database}, args...)...)
	return s, roomtest.NewClient(t, s.url)
}

// printedKey ends the process, and returns the key that it printed.
func printedKey(t *testing.T, s *serving) string {
	t.Helper()
	s.kill()
	rest := string(testenv.Must(io.ReadAll(s.out)))
	address := regexp.QuoteMeta(s.url)
	found := regexp.MustCompile(`(?s)` + address + `screen\n.*` + address + `host#(\S+)\n`).FindStringSubmatch(rest)
	if found == nil {
		t.Fatalf("the command printed %q", rest)
	}
	if strings.Contains(s.log.String(), found[1]) {
		t.Errorf("the key is in the log: %s", s.log)
	}
	return found[1]
}

func TestAContestsKeyLastsAcrossARestartUnlessAnotherIsGiven(t *testing.T) {
	t.Parallel()
	database := dbtest.SQLite(t)
	first, _ := startContest(t, database)
	key := printedKey(t, first)

	second, room := startContest(t, database, "--game", " Bird")
	testenv.Expect(t, "the game", room.Call(key, "POST", "/rounds", nil).OK().Round.Game, "bird")
	for _, page := range []string{"", "screen", "host", "healthz", "api/v1/openapi.yaml"} {
		status, body := second.get(page)
		testenv.Expect(t, "/"+page, fmt.Sprint(status, strings.Contains(body, key)), "200 false")
	}
	testenv.Expect(t, "the key", printedKey(t, second), key)

	third, room := startContest(t, database, "--host-key", " open sesame#1 ")
	room.Call(key, "GET", "/host", nil).Refused(401, "wrong_key")
	pass := room.Call("open sesame#1", "GET", "/host", nil).OK().Pass
	testenv.Expect(t, "what the link holds in place of a chosen key", printedKey(t, third), pass)
}

func TestARoundSurvivesKill9(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a real countdown")
	}
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		t.Parallel()
		database := fresh()
		s, room := startContest(t, database, "--host-key", roomtest.Key)
		tokens := make([]string, 40)
		for i := range tokens {
			tokens[i] = room.Join(fmt.Sprint("Player ", i))
		}
		course := room.Start(1800, 0)
		for room.Get("").Round.StartsInMs > -5000 { // time enough for one pipe
			time.Sleep(100 * time.Millisecond)
		}
		asked := time.Now()
		before := room.Get("").Round

		// The process dies at its tenth answer, with the other runs on their way.
		codes, statuses := make([]string, len(tokens)), make([]int, len(tokens))
		answered := make(chan struct{}, len(tokens))
		var sending sync.WaitGroup
		for i, token := range tokens {
			codes[i] = course.Run(1)
			sending.Go(func() {
				statuses[i] = room.Send(token, codes[i]).Status
				answered <- struct{}{}
			})
		}
		for range 10 {
			<-answered
		}
		s.kill()
		sending.Wait()

		_, room = startContest(t, database, "--host-key", roomtest.Key)
		after := room.Get("").Round
		if passed := before.EndsInMs - after.EndsInMs; after.Seed != before.Seed || passed <= 0 || passed > int(time.Since(asked).Milliseconds())+1 {
			t.Errorf("the round was %+v, and %v later is %+v", before, time.Since(asked), after)
		}
		for i, token := range tokens {
			if statuses[i] == 200 && room.Me(token).You.Score != 1 {
				t.Errorf("player %d's run was acknowledged and lost", i)
			}
			room.Send(token, codes[i]).OK()
		}
		testenv.Expect(t, "players with a run", room.Get("").Round.Ranked, len(tokens))
	})
}

func TestTheBigScreensPrintedAddressIsLocal(t *testing.T) {
	join := network.HostAddress{Address: network.DescribeURL("http://192.168.1.20:8080/")}
	local := network.LocalURL(&net.TCPAddr{IP: net.IPv4zero, Port: 8080})
	lines := strings.Split(new(contestCommand).greeting(join, local, "host#KEY"), "\n")
	testenv.Expect(t, "the players' and the big screen's", lines[0]+" "+lines[3], "http://192.168.1.20:8080/ Big screen:  http://127.0.0.1:8080/screen")
}
