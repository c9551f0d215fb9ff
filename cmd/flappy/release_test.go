package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/held"
	"example.com/flappy/tools/testenv"
)

// A released version wrote each testdata/release-* folder. Never write one again.
//
// Each database holds a leaderboard and a contest or two; the PostgreSQL file is a pg_dump, less the
// schema's name. The JSON files list what the release answered on opening either, in order, less
// the wording of refusals and whatever depends on the time of asking.
type release string

const (
	secondRelease release = "testdata/release-2/" // 18aeb9b
	thirdRelease  release = "testdata/release-3/" // 5235a17; its README tells what happened
)

func (r release) read(name string) []byte { return testenv.Must(os.ReadFile(string(r) + name)) }

// eachDatabase runs a test on a copy of each of the release's databases.
func (r release) eachDatabase(t *testing.T, test func(t *testing.T, kind, database string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		database := dbtest.SQLite(t)
		testenv.Check(t, os.WriteFile(database, r.read("flappy.sqlite"), 0o600))
		test(t, "sqlite", database)
	})
	t.Run("postgres", func(t *testing.T) {
		database := dbtest.Postgres(t)
		db := testenv.Must(sql.Open("pgx", database))
		_, err := db.ExecContext(t.Context(), string(r.read("flappy.postgres.sql")))
		testenv.Check(t, errors.Join(err, db.Close()))
		test(t, "postgres", database)
	})
}

func (r release) exchanges(name string) (exchanges []exchange) {
	if err := json.Unmarshal(r.read(name), &exchanges); err != nil {
		panic(err)
	}
	return exchanges
}

// exchange is a command or an HTTP request, with the release's answer.
type exchange struct {
	Why string

	Command []string
	Request string // a method and a path
	Key     string
	Body    json.RawMessage

	Status int
	JSON   any
	Text   *string
}

func TestTheSecondReleasesLeaderboardOpensWhole(t *testing.T) {
	secondRelease.eachDatabase(t, func(t *testing.T, _, database string) {
		s := startServing(t, "--board", "--db", database)
		expectSameAnswers(t, s.url, database, secondRelease.exchanges("leaderboard.json"))
	})
}

func TestTheSecondReleasesContestOpensWhole(t *testing.T) {
	secondRelease.eachDatabase(t, func(t *testing.T, kind, database string) {
		s := startCommand(t, "contest", "--addr", "127.0.0.1:0", "--db", database)
		expectSameAnswers(t, s.url, database, secondRelease.exchanges("contest."+kind+".json")) // each drew its own courses
	})
}

// thirdReleasesServers are named as the files of their answers are.
var thirdReleasesServers = map[string]func(testing.TB, string, time.Time) http.Handler{
	"leaderboard": held.Leaderboard,
	"contest":     held.Contest,
}

func TestTheThirdReleasesDatabasesOpenWhole(t *testing.T) {
	thirdRelease.eachDatabase(t, func(t *testing.T, kind, database string) {
		for name, serve := range thirdReleasesServers {
			t.Run(name, func(t *testing.T) {
				address := listen(t, serve(t, database, held.ThirdRelease))
				expectSameAnswers(t, address, database, thirdRelease.exchanges(name+"."+kind+".json"))
			})
		}
	})
}

func TestTheThirdReleasesPublicAddressesLapseOvernight(t *testing.T) {
	thirdRelease.eachDatabase(t, func(t *testing.T, kind, database string) {
		for name, serve := range thirdReleasesServers {
			recorded := thirdRelease.exchanges(name + "." + kind + ".json") // while the address still held
			hostPage := recorded[slices.IndexFunc(recorded, func(e exchange) bool { return strings.Contains(e.Why, "public address") })]
			typed := hostPage.JSON.(map[string]any)["address"].(map[string]any)["url"]
			hostPage.JSON = map[string]any{"addressIsSet": false, "staleAddress": typed}
			address := listen(t, serve(t, database, held.ThirdRelease.Add(8*time.Hour)))
			expectSameAnswers(t, address, database, []exchange{hostPage})
		}
	})
}

func TestTheThirdReleasesBarsRefuseOtherSpellings(t *testing.T) {
	thirdRelease.eachDatabase(t, func(t *testing.T, _, database string) {
		for product, c := range map[string]struct {
			request string
			status  int
			code    string
			names   []string
		}{
			"leaderboard": {"PUT /api/v1/player", http.StatusForbidden, "name_banned", []string{"Rude", "RU de", "P.e.s.t", "Sp4m!"}},
			"contest":     {"POST /api/v1/contest/players", http.StatusConflict, "name_barred", []string{"Rude", "RU de", "P.e.s.t", "G0ne!"}},
		} {
			address := listen(t, thirdReleasesServers[product](t, database, held.ThirdRelease))
			for _, name := range c.names {
				expectSameAnswers(t, address, database, []exchange{{
					Why: product + " " + name, Request: c.request, Key: "the key of a newcomer", Body: testenv.Must(json.Marshal(map[string]string{"name": name})),
					Status: c.status, JSON: map[string]any{"code": c.code},
				}})
			}
		}
	})
}

func listen(t *testing.T, handler http.Handler) (address string) {
	listening := httptest.NewServer(handler)
	t.Cleanup(listening.Close)
	return listening.URL + "/"
}

func expectSameAnswers(t *testing.T, address, database string, exchanges []exchange) {
	for i, want := range exchanges {
		t.Run(fmt.Sprint(i+1, " ", want.Why), func(t *testing.T) {
			if want.Command != nil {
				want.expectAnswer(t, want.run(t, database))
			} else {
				want.expectAnswer(t, want.filledIn(t, address).ask(t, address))
			}
		})
	}
}

func (e exchange) run(t *testing.T, database string) (answer string) {
	got := invoke(t, append(e.Command, "--db", database)...)
	if got.status != exitDone {
		t.Fatalf("%v: %+v", e.Command, got)
	}
	return got.out
}

func (e exchange) ask(t *testing.T, address string) (answer string) {
	method, path, _ := strings.Cut(e.Request, " /")
	request := testenv.Must(http.NewRequestWithContext(t.Context(), method, address+path, bytes.NewReader(e.Body)))
	if e.Key != "" {
		request.Header.Set("Authorization", "Bearer "+e.Key)
	}
	status, answer := outcome(http.DefaultClient.Do(request)) //nolint:bodyclose // outcome closes it
	if status != e.Status {
		t.Fatalf("%s: got %d %s, want %d", e.Request, status, answer, e.Status)
	}
	return answer
}

var playerBlank = regexp.MustCompile(`<player (.+?)>`)

// filledIn replaces <player NAME> and <undoClear> with what the host's page is told now. A client
// only hands those values back, so a later version may give them another form.
func (e exchange) filledIn(t *testing.T, address string) exchange {
	var page struct {
		Rows      []struct{ Name, Player string }
		UndoClear json.RawMessage
	}
	readPage := func(query string) {
		reading := exchange{Request: "GET /api/v1/host" + query, Key: e.Key, Status: http.StatusOK}
		testenv.Check(t, json.Unmarshal([]byte(reading.ask(t, address)), &page))
	}
	if string(e.Body) == `"<undoClear>"` {
		readPage("")
		e.Body = page.UndoClear
	}
	if found := playerBlank.FindStringSubmatch(e.Request + string(e.Body)); found != nil {
		blank, name := found[0], found[1]
		readPage("?board=all&find=" + url.QueryEscape(name))
		for _, row := range page.Rows {
			if row.Name == name {
				e.Request = strings.Replace(e.Request, blank, url.QueryEscape(row.Player), 1)
				e.Body = bytes.Replace(e.Body, []byte(`"`+blank+`"`), testenv.Must(json.Marshal(row.Player)), 1)
				return e
			}
		}
		t.Fatalf("the host cannot find %s", name)
	}
	return e
}

func (e exchange) expectAnswer(t *testing.T, answer string) {
	if e.Text != nil {
		testenv.Expect(t, "the answer", answer, *e.Text)
	}
	if e.JSON != nil {
		var got any
		testenv.Check(t, json.Unmarshal([]byte(answer), &got))
		expectStillThere(t, "answer", got, e.JSON)
	}
}

// expectStillThere compares two JSON values. An object may have gained fields, but a list may not
// have gained items.
func expectStillThere(t *testing.T, path string, got, want any) {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if field, found := fields[name]; found {
				expectStillThere(t, path+"."+name, field, value)
			} else if path+"."+name != "answer.flood" { // the host's page no longer guesses at a flood
				t.Errorf("%s.%s is missing, want %v", path, name, value)
			}
		}
	case []any:
		items, isList := got.([]any)
		if path == "answer.rows" {
			items, want = withoutBarredName(items), withoutBarredName(want)
		}
		if !isList || len(items) != len(want) {
			t.Errorf("%s is %v, want %v", path, got, want)
			return
		}
		for i, value := range want {
			expectStillThere(t, fmt.Sprintf("%s[%d]", path, i), items[i], value)
		}
	default:
		testenv.Expect(t, path, got, want)
	}
}

// withoutBarredName leaves out the name that the third release's host barred by a rename. That release
// listed it as a banned player, which it is not.
func withoutBarredName(rows []any) []any {
	return slices.DeleteFunc(slices.Clone(rows), func(row any) bool {
		fields, _ := row.(map[string]any)
		return fields["name"] == "Rude" && fields["owner"] == "none"
	})
}
