package contest_test

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func tryJoin(room *roomtest.Room, token, name string) roomtest.Answer {
	return room.Call(token, "POST", "/players", body{"name": name})
}

func TestANameThatTheHostTookAwayStaysAway(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "Rude", "Crude", "Ana")
		tryJoin(room, "", "Аna").Refused(409, "name_in_use") // with a Cyrillic А
		room.Host("PATCH", "/players/1", body{"name": "Аna"}).Refused(409, "name_in_use")
		setStatus(room, "removed", 1).OK()
		room.Host("PATCH", "/players/2", body{"name": "Polite"}).OK()
		for _, room := range []*roomtest.Room{room, room.Another()} {
			tryJoin(room, tokens[0], "Rude").Refused(409, "name_barred")
			for _, name := range []string{" RUDE", "Rudе", "crude", "RU de", "r.u.d.e 🚀", "Crüde!"} { // the second has a Cyrillic е
				tryJoin(room, "", name).Refused(409, "name_barred")
			}
		}
		setStatus(room, "playing", 1).OK()
		room.Host("PATCH", "/players/2", body{"name": "Crude"}).OK()
		testenv.Expect(t, "both undone", table(room.Get("/screen").Arrivals), "Ana 0, Crude 0, Rude 0")
		joinAll(room, "RU de", "Crüde!") // the bars are gone too
	})
}

func TestAStrangerGetsTheirNameBackWithItsScores(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		const anns, bos, impostors = "Ann's new browser", "Bo's new browser!", "an impostor's browser"
		claim := func(token, name string) roomtest.Answer {
			return room.Call(token, "POST", "/claims", body{"name": name})
		}
		answer := func(allowed bool, claims ...int) {
			room.Host("PATCH", "/claims", body{"claims": claims, "allowed": allowed}).OK()
		}
		old := joinAll(room, "Ann", "Bo", "Rude")
		play(room, 0, old, 5, 3)
		setStatus(room, "banned", 3).OK()
		room.Host("PATCH", "/settings", body{"locked": true}).OK()

		claim("", "Ann").Refused(400, "bad_key")
		claim(anns, "Nobody").Refused(404, "no_such_name")
		claim(anns, "Rude").Refused(409, "name_barred")
		claim(old[2], "Ann").Refused(403, "player_banned")
		claim(old[1], "Ann").Refused(409, "already_joined")
		claim(anns, " ann").OK()
		testenv.Expect(t, "asked twice", claim(anns, "Ann").OK().You.Claim, roomtest.Claim{ID: 1, Name: "Ann"})
		claim(bos, "Bo").OK()
		claim(impostors, "Ann").OK()
		room.Me(old[1])
		testenv.Expect(t, "the doubts", fmt.Sprint(room.Host("GET", "/host", nil).OK().Claims), "[{1 Ann false true false} {2 Bo false false true} {3 Ann false true false}]")

		answer(false, 2)
		testenv.Expect(t, "refused", room.Me(bos).You.Claim.Refused, true)
		claim(bos, "Bo").OK()
		answer(true, 1, 2, 3, 4)
		answer(true, 1, 3) // a double tap
		for _, room := range []*roomtest.Room{room, room.Another()} {
			var seen []string
			for _, token := range []string{anns, bos, impostors, old[0]} {
				you := room.Me(token).You
				seen = append(seen, fmt.Sprint(you.Status, " ", you.Name, " ", you.OverallScore, you.Claim.Refused))
			}
			testenv.Expect(t, "the phones", strings.Join(seen, "; "), "playing Ann 5 false; playing Bo 3 false; stranger  0 true; stranger  0 false")
			testenv.Expect(t, "still waiting", len(room.Host("GET", "/host", nil).OK().Claims), 0)
		}
		claim(anns, "Ann").OK() // its answer was lost
		play(room, 0, []string{anns}, 2)
		testenv.Expect(t, "overall", overall(room), "Ann 7, Bo 3")
	})
}

func TestADeletedContestLeavesNoName(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		location := fresh()
		room := roomtest.New(t, location)
		other := room.Another()
		for _, name := range []string{"Kept Before", "Secret One", "Kept After", "Secret Two"} {
			room.Host("POST", "/next", nil).OK()
			play(room, 0, joinAll(room, name), 2)
		}
		room.Host("DELETE", "/contests/5", nil).Refused(404, "no_such_thing")
		for _, number := range []int{2, 4, 4, 5} { // a past one, the present one, a double tap, and the empty one
			testenv.Expect(t, "the present", room.Host("DELETE", fmt.Sprint("/contests/", number), nil).OK().Contest, max(4, min(number+1, 5)))
		}
		room.Pass(time.Second)
		for _, room := range []*roomtest.Room{room, other, room.Another()} {
			host := room.Host("GET", "/host", nil).OK().Body
			testenv.Expect(t, "the past", fmt.Sprint(strings.Count(host, `"ended"`), strings.Count(host, "Kept"), strings.Count(host, "Secret")), "2 2 0")
			room.Host("GET", "/export?contest=2", nil).Refused(404, "no_such_thing")
			testenv.Expect(t, "the one between", table(room.Host("GET", "/export?contest=3", nil).OK().Overall), "Kept After 2")
		}

		backup := filepath.Join(t.TempDir(), "backup.db")
		testenv.Check(t, room.Store.Backup(t.Context(), backup))
		for _, file := range []string{backup, location, location + "-wal"} {
			if content, _ := os.ReadFile(file); bytes.Contains(content, []byte("Secret ")) { // PostgreSQL has only the first
				t.Errorf("%s still holds a name", file)
			}
		}
	})
}

func TestAReplacedKeyShutsOutTheOldOne(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		pass := room.Host("GET", "/host", nil).OK().Pass
		replaced := room.Host("POST", "/key", nil).OK()
		for _, room := range []*roomtest.Room{room, room.Another()} {
			room.Host("GET", "/host", nil).Refused(401, "wrong_key")
			room.Call(pass, "GET", "/host", nil).Refused(401, "wrong_key")
			testenv.Expect(t, "the new pass", room.Call(replaced.Key, "GET", "/host", nil).OK().Pass, replaced.Pass)
		}
	})
}

func TestGeneratedNamesAreInTheContestsLanguage(t *testing.T) {
	t.Parallel()
	room := roomtest.NewBranded(t, dbtest.SQLite(t), &brand.Brand{Language: "ja"})
	has := func(script *unicode.RangeTable, name string) bool {
		return strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(script, r) })
	}
	room.Host("PATCH", "/settings", body{"generatedNames": true}).OK()
	first := tryJoin(room, "", "").OK()
	testenv.Expect(t, "the brand's, in "+first.Name, has(unicode.Katakana, first.Name), true)
	room.Host("PATCH", "/settings", body{"language": "tlh"}).Refused(400, "bad_request")
	room.Host("PATCH", "/settings", body{"language": "zh-CN"}).OK()
	testenv.Expect(t, "the host's", has(unicode.Han, tryJoin(room, "", "").OK().Name), true)
	room.Host("PATCH", "/players/1", body{"generate": true, "language": "de"}).OK()
	testenv.Expect(t, "a rename's", strings.Contains(room.Me(first.Token).You.Name, "er "), true)
}

func TestTheHostsSearchIgnoresCaseAndAccents(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	joinAll(room, "Tomás", "Bo")
	for typed, want := range map[string]string{
		" tomas ": "Tomás 0", "TOMÁS": "Tomás 0", "": "Bo 0, Tomás 0", "abcdefghijklmnopqrstuvwxyz": "",
	} {
		testenv.Expect(t, typed, table(room.Host("GET", "/host?find="+url.QueryEscape(typed), nil).OK().Rows), want)
	}
}
