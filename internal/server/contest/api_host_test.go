package contest_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"example.com/flappy/internal/server/servertest"

	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func setStatus(room *roomtest.Room, status string, players ...int) roomtest.Answer {
	return room.Host("PATCH", "/players", body{"players": players, "status": status})
}

func TestAllThatTheHostDoesToAPlayerCanBeUndone(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		ann, rude := room.Join("Ann"), room.Join("Rude")
		course := room.Start(60, 0)
		room.Pass(time.Minute)
		best := course.Run(9)
		room.Send(ann, course.Run(4)).OK()
		room.Send(rude, best).OK()
		room.Send(rude, course.Run(2)).OK()
		expect := func(what, standings string) {
			t.Helper()
			screen := room.Get("/screen")
			testenv.Expect(t, what, table(screen.Standings)+"; "+table(screen.Overall)+"; "+table(screen.Flock), standings+"; "+standings+"; "+standings)
		}

		room.Host("PATCH", "/players/2", body{"name": "ANN"}).Refused(409, "name_in_use")
		room.Host("PATCH", "/players/3", body{"name": "Cy"}).Refused(404, "no_such_thing")
		room.Host("PATCH", "/players/2", body{"name": "Polite"}).OK()
		expect("renamed", "Polite 9, Ann 4")
		testenv.Expect(t, "on the phone", room.Me(rude).You.Name, "Polite")
		player := room.Host("GET", "/players/2", nil).OK()
		room.Host("PATCH", "/players/2", body{"name": player.FormerName}).OK()

		run := fmt.Sprint("/runs/", player.Runs[0].ID)
		room.Host("PATCH", run, body{"struck": true}).OK()
		testenv.Expect(t, "sent again", room.Send(rude, best).OK().Best, 2)
		expect("struck", "Ann 4, Rude 2")
		room.Host("PATCH", run, body{"struck": false}).OK()

		for _, status := range []string{"removed", "banned"} {
			setStatus(room, status, 2).OK()
			expect(status, "Ann 4")
			testenv.Expect(t, "on the phone", room.Me(rude).You.Status, status)
			room.Send(rude, course.Run(10)).Refused(403, "player_"+status)
			setStatus(room, "playing", 2).OK()
			expect("restored", "Rude 9, Ann 4")
		}

		setStatus(room, "banned", 2).OK()
		room.Call(rude, "POST", "/players", body{"name": "Other"}).Refused(403, "player_banned")
		room.Call("", "POST", "/players", body{"name": "rude"}).Refused(409, "name_in_use")
		setStatus(room, "removed", 2).OK()
		room.Call(rude, "POST", "/players", body{"name": "Sorry"}).OK()
		room.Send(rude, best).Refused(409, "copy")
		setStatus(room, "playing", 2).Refused(409, "rejoined")
		expect("joined again", "Ann 4")
		testenv.Expect(t, "found", table(room.Host("GET", "/host?find=+SOR", nil).OK().Rows), "Sorry 0")
	})
}

func TestOnlyTheKeyGivesTheHostsPowersAndNothingShowsIt(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	room := roomtest.New(t, dbtest.SQLite(t), func(c *contest.Server) { c.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	ann, pass := room.Join("Ann"), room.Host("GET", "/host", nil).OK().Pass
	var open []string
	for path, item := range servertest.Describe(contest.OpenAPI)().Paths.Map() {
		for method, operation := range item.Operations() {
			if operation.Security != nil && (*operation.Security)[0]["host"] != nil {
				path := strings.NewReplacer("/api/v1/contest", "", "{id}", "1").Replace(path)
				room.Call("", method, path, nil).Refused(401, "wrong_key")
				room.Call(ann, method, path, nil).Refused(401, "wrong_key")
				room.Pass(time.Second)
			} else {
				open = append(open, operation.OperationID)
			}
		}
	}
	slices.Sort(open)
	testenv.Expect(t, "the routes that need no host's key", strings.Join(open, " "),
		"checkHealth claim describeAPI drawJoinCode follow join readContest readFinale readScreen submitRun")

	for range 10 {
		room.Call("guess", "GET", "/host", nil).Refused(401, "wrong_key")
	}
	room.Call("guess", "GET", "/host", nil).Refused(429, "rate_limited")
	room.Host("GET", "/host", nil).Refused(429, "rate_limited") // or a guesser would know it by its answer
	room.Call(pass, "POST", "/rounds", nil).OK()
	room.Pass(time.Second)
	room.Host("GET", "/host", nil).OK()

	seen := log.String() + room.Get("").Body + room.Get("/screen").Body + room.Me(ann).Body
	if strings.Contains(seen, roomtest.Key) || strings.Contains(seen, pass) || strings.Contains(seen, ann) {
		t.Errorf("a secret shows in %s", seen)
	}
}

func TestAFloodStopsNobodyWhoHasJoinedAndGoesInOneStep(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		ann, pest := room.Join("Ann"), room.Join("Pest")
		course := room.Start(60, 0)
		room.Pass(30 * time.Second)
		var caught string
		for i := range 50 {
			if room.Join(fmt.Sprint("bot ", i)); i == 20 {
				caught = room.Join("Caught")
			}
		}
		var join, run roomtest.Answer
		for range 2000 {
			join = room.Call("", "POST", "/players", []int{})
		}
		for range 50 {
			run = room.Send(pest, "")
		}
		join.Refused(429, "rate_limited")
		run.Refused(429, "rate_limited")
		room.Send(ann, course.Run(2)).OK()
		room.Send(caught, course.Run(1)).OK()
		room.Me(ann)
		room.Pass(time.Second)
		room.Join("Later")

		room.Host("POST", "/sweep", nil).Refused(400, "bad_request")
		room.Host("POST", "/sweep", body{"from": 99}).Refused(404, "no_such_thing")
		testenv.Expect(t, "locked by mistake", room.Get("").Locked, false)
		testenv.Expect(t, "the count beforehand", strings.Contains(room.Host("GET", "/players/3", nil).OK().Body, `"joinedLater":51`), true)
		removed := room.Host("POST", "/sweep", body{"from": 3}).OK().Removed
		screen := room.Get("/screen")
		testenv.Expect(t, "the room", fmt.Sprint(len(removed), screen.Locked, " ", table(screen.Arrivals)), "52 true Pest 0, Ann 0")
		testenv.Expect(t, "undone", setStatus(room, "playing", removed...).OK().Players, 54)
	})
}

func TestANewContestKeepsTheOldOneToExport(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "=1+1", "Zoë")
		play(room, 0, tokens, 1, 2)
		room.Host("PATCH", "/settings", body{"locked": true, "publicUrl": "example.com/fly"}).OK()
		room.Start(10, 0)
		room.Host("POST", "/next", nil).Refused(409, "round_running")
		room.Host("POST", "/rounds/end", nil).OK()
		room.Pass(countdown + contest.Grace)
		first := room.Host("GET", "/export", nil).OK().Body
		room.Host("POST", "/next", nil).OK()
		testenv.Expect(t, "after a double tap", room.Host("POST", "/next", nil).OK().Contest, 2)
		testenv.Expect(t, "an old player", room.Me(tokens[0]).You.Status, "stranger")
		play(room, 0, joinAll(room, "Zoë"), 3)
		room.Host("POST", "/next", nil).OK()

		for _, room := range []*roomtest.Room{room, room.Another()} {
			screen := room.Get("/screen")
			testenv.Expect(t, "the lobby", fmt.Sprint(screen.Contest, screen.Players, " ", screen.Address.URL), "3 0 https://example.com/fly/")
			testenv.Expect(t, "the first", room.Host("GET", "/export?contest=1", nil).OK().Body, first)
			testenv.Expect(t, "the second", table(room.Host("GET", "/export?contest=2", nil).OK().Overall), "Zoë 3")
			testenv.Expect(t, "past winners", strings.Count(room.Host("GET", "/host", nil).OK().Body, `"winner":"Zoë"`), 2)
		}
		room.Host("GET", "/export?contest=4", nil).Refused(404, "no_such_thing")
		const want = "\ufeffround,game,rank,name,score,final,seconds,replay\r\noverall,,1,Zoë,2,,,\r\noverall,,2,'=1+1,1,,,\r\n1,bird,1,Zoë,2,,"
		if csv := room.Host("GET", "/export?contest=1&format=CSV", nil).OK().Body; !strings.HasPrefix(csv, want) {
			t.Errorf("the spreadsheet is %q", csv)
		}
		book := testenv.Must(excelize.OpenReader(strings.NewReader(room.Host("GET", "/export?contest=1&format=xlsx", nil).OK().Body)))
		testenv.Expect(t, "the workbook", fmt.Sprint(book.GetSheetList(), testenv.Must(book.GetRows("Overall"))), "[Overall Round 1 Round 2] [[rank name score final] [1 Zoë 2] [2 =1+1 1]]")
	})
}

func TestTheHostsChoicesLastUntilTheCommandLineChanges(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	code := room.Get("/join.svg").Body
	for typed, want := range map[string]string{
		" fox.example.com ": "https://fox.example.com/", "10.0.0.2/a": "http://10.0.0.2/a/", "box:8080": "http://box:8080/", "": "http://192.168.1.20:8080/",
	} {
		room.Host("PATCH", "/settings", body{"publicUrl": typed}).OK()
		testenv.Expect(t, typed, room.Get("/screen").Address.URL, want)
		testenv.Expect(t, "the same QR code", room.Get("/join.svg").Body == code, typed == "")
	}
	room.Host("PATCH", "/settings", body{"publicUrl": "https://example.com/host#" + roomtest.Key}).Refused(422, "bad_address")
	room.Host("POST", "/rounds", body{"game": "chess"}).Refused(422, "bad_game")
	for _, seconds := range []int{0, 9, 1801} {
		room.Host("POST", "/rounds", body{"seconds": seconds}).Refused(422, "bad_length")
	}

	room.Host("PATCH", "/settings", body{"publicUrl": "tunnel.example.com", "nextGame": " Arcade"}).OK()
	same := room.Another().Get("/screen")
	testenv.Expect(t, "after a restart", same.NextGame+" "+same.Address.Text, "arcade tunnel.example.com")
	other := room.Another(func(c *contest.Server) { c.Game, c.Network.PublicURL = sim.Bird, "https://example.org/" }).Get("/screen")
	testenv.Expect(t, "with other flags", other.NextGame+" "+other.Address.Text, "bird example.org")
	round := room.Host("POST", "/rounds", nil).OK().Round
	testenv.Expect(t, "the usual round", fmt.Sprint(round.Game, round.EndsInMs-round.StartsInMs), "arcade180000")

	room.Sleep(24 * time.Hour)
	nextDay := room.Another().Host("GET", "/host", nil).OK()
	testenv.Expect(t, "on another day", nextDay.Address.Text+" "+nextDay.StaleAddress, "192.168.1.20:8080 https://tunnel.example.com/")
}
