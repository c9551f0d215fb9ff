package leaderboard

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const hostKey = "sesame"

type body = map[string]any

// inLasVegas makes it four in the morning, so that the day in UTC ends at four in the afternoon.
func inLasVegas(s *Server) { s.HostKey, s.Zone = hostKey, time.FixedZone("Las Vegas", -8*60*60) }

func decode[T any](t *testing.T, a answer) (value T) {
	t.Helper()
	testenv.Check(t, json.Unmarshal([]byte(a.want(t, 200).body), &value))
	return value
}

func (f *fixture) host(method, path string, sent any) answer {
	f.t.Helper()
	return device{f, hostKey}.call(method, "/api/v1/host"+path, sent)
}

func (f *fixture) hostView(query string) hostJSON {
	f.t.Helper()
	return decode[hostJSON](f.t, f.host("GET", query, nil))
}

func (f *fixture) order(order Order) Outcome {
	f.t.Helper()
	return decode[Outcome](f.t, f.host("POST", "/orders", order))
}

func (f *fixture) kiosk() device { return device{f, f.hostView("").KioskKey} }

// enter sends a run for the visitor of a turn.
func (d device) enter(turn int, name, code string, more body) answer {
	d.f.t.Helper()
	sent := body{"name": name, "replay": code, "visitor": fmt.Sprintf("%016d", turn)}
	for field, value := range more {
		sent[field] = value
	}
	return d.call("POST", scoresPath, sent)
}

func (d device) player(query string) playerJSON {
	d.f.t.Helper()
	return decode[playerJSON](d.f.t, d.call("GET", "/api/v1/player"+query, nil))
}

func (f *fixture) expectBoard(query, want string) {
	f.t.Helper()
	var rows []string
	for _, entry := range f.get(scoresPath+query).want(f.t, 200).Scores {
		rows = append(rows, fmt.Sprint(entry.Name, " ", entry.Score))
	}
	testenv.Expect(f.t, "the board "+query, strings.Join(rows, ", "), want)
}

func (f *fixture) expectRows(query, want string) {
	f.t.Helper()
	var rows []string
	for _, row := range f.hostView(query).Rows {
		rows = append(rows, strings.TrimSpace(fmt.Sprintln(row.Rank, row.Name, row.Status, row.Owner, row.Contact)))
	}
	testenv.Expect(f.t, "the host's rows "+query, strings.Join(rows, ", "), want)
}

func TestTodayIsTheStandsOwnDay(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		aged := func(phone int, name string, score int, age time.Duration) answer {
			return f.device(phone).call("POST", scoresPath, body{"name": name, "replay": ghostRun(t, phone, score), "ageSeconds": age.Seconds()}).want(t, 201)
		}
		testenv.Expect(t, "the rank of a fresh run", aged(1, "Ann", 3, 0).Today.Rank, 1)
		testenv.Expect(t, "the rank of a best from home", aged(1, "Ann", 9, 5*time.Hour).Today, nil)
		f.advance(19*time.Hour + 50*time.Minute)
		aged(2, "Bo", 4, 10*time.Hour)
		f.expectBoard("?board=today", "Bo 4, Ann 3")

		f.advance(20 * time.Minute)
		testenv.Expect(t, "the day of a run that crossed midnight", aged(3, "Cy", 5, 15*time.Minute).Today.Day, "2026-01-31")
		f.kiosk().enter(1, "Di", ghostRun(t, 4, 6), body{"ageSeconds": 5 * 60 * 60}).want(t, 201)
		f.device(2).submit("Bo", ghostRun(t, 2, 4)).want(t, 200)
		aged(5, "Ed", 2, 0)
		f.expectBoard("?board=today", "Ed 2")
		f.expectBoard("?board=Today&day=yesterday", "Di 6, Cy 5, Bo 4, Ann 3")
		f.expectBoard("", "Ann 9, Di 6, Cy 5, Bo 4, Ed 2")
		f.expectBoard("?board=daily", "")

		screen := decode[struct{ Today, Yesterday []boardJSON }](t, f.get("/api/v1/boards"))
		testenv.Expect(t, "the big screen", names(screen.Today[0].Scores)+" after "+names(screen.Yesterday[0].Scores), "Ed after Di")
		testenv.Expect(t, "the days", fmt.Sprint(f.hostView("").Days), "[2026-02-01 2026-01-31]")
		f.expectRows("?day=2026-01-31&limit=1", "1 Di playing kiosk")
	}, inLasVegas)
}

func TestEachOrderCanBeRepeatedAndUndone(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		rude := f.device(1)
		f.submit("Old", ghostRun(t, 1, 2)).want(t, 201)
		f.advance(24 * time.Hour)
		rude.submit("Rude", ghostRun(t, 1, 9)).want(t, 201)
		rude.submit("Rude", ghostRun(t, 1, 5)).want(t, 201)
		f.device(2).submit("Tomás", ghostRun(t, 1, 7)).want(t, 201)
		const before = "1 Rude playing phone, 2 Tomás playing phone, 3 Old playing none"

		for _, c := range []struct {
			order      Order
			rows, told string
		}{
			{Order{Do: "rename", Player: "rude", Name: "Wren"}, "1 Wren playing phone, 2 Tomás playing phone, 3 Old playing none", "Wren 2"},
			{Order{Do: "rename", Player: "rude", Name: "RUDE"}, "1 RUDE playing phone, 2 Tomás playing phone, 3 Old playing none", "RUDE 2"},
			{Order{Do: "ban", Player: "rude"}, "1 Tomás playing phone, 2 Old playing none, 0 Rude banned phone", " 0"},
			{Order{Do: "remove", Player: "rude"}, "1 Tomás playing phone, 2 Old playing none, 0 Rude removed phone", "Rude 0"},
			{Order{Do: "remove", Run: 2}, "1 Tomás playing phone, 2 Rude playing phone, 3 Old playing none", "Rude 2"},
			{Order{Do: "release", Player: "rude"}, "1 Rude playing released, 2 Tomás playing phone, 3 Old playing none", " 0"},
			{Order{Do: "clear"}, "1 Old playing none", "Rude 0"},
			{Order{Do: "clear", All: true}, "", "Rude 0"},
		} {
			undo := f.order(c.order).Undo
			testenv.Expect(t, "a second "+string(c.order.Do), f.order(c.order), Outcome{})
			f.expectRows("?board=all", c.rows)
			told := rude.player("")
			testenv.Expect(t, "the phone after "+string(c.order.Do), fmt.Sprint(told.Name, " ", len(told.Standings)), c.told)
			testenv.Expect(t, "it is told of a ban", told.Banned, c.order.Do == "ban")
			if c.order.Do == "clear" {
				testenv.Expect(t, "the undo after a reload", *f.hostView("").UndoClear, *undo)
				rude.submit("Rude", ghostRun(t, 1, 9)).wantRefusal(t, 410, "removed", "removed")
				f.get("/api/v1/runs/2").want(t, 404)
			}
			f.order(*undo)
			testenv.Expect(t, "a second undo of "+string(c.order.Do), f.order(*undo), Outcome{})
			f.expectRows("?board=all", before)
			f.expectBoard("?board=today", "Rude 9, Tomás 7")
		}

		f.expectRows("?find=+TOMAS", "2 Tomás playing phone")
		f.expectRows("?find=ol", "0 Old playing none")
		f.expectRows("?find="+strings.Repeat("x", 26), "")
		f.host("POST", "/orders", Order{Do: "rename", Player: "rude", Name: "old"}).wantRefusal(t, 409, "name_taken", "taken")
		f.host("POST", "/orders", Order{Do: "ban", Player: "nobody"}).wantRefusal(t, 404, "no_such_thing", "not exist")
		for _, order := range []Order{{Do: "remove"}, {Do: "dance", Player: "rude"}} {
			f.host("POST", "/orders", order).want(t, 400)
		}

		f.order(Order{Do: "rename", Player: "rude", Name: "Wren"})
		rude.claim("Rude").wantRefusal(t, 403, "name_banned", "banned")
		f.order(*f.order(Order{Do: "unban", Name: "rude"}).Undo)
		rude.claim("Rude").wantRefusal(t, 403, "name_banned", "banned")
		f.order(Order{Do: "remove", Run: 2})
		history := decode[History](t, f.host("GET", "/player?player=rude", nil))
		testenv.Expect(t, "the history", fmt.Sprint(len(history.Runs), history.Runs[0].Removed, history.Runs[1].Replay == ghostRun(t, 1, 5)), "2 true true")
	}, inLasVegas)
}

func TestAReleasedNameGivesAPlayerTheirPlaceBack(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		f.device(1).submit("Ann", ghostRun(t, 1, 9)).want(t, 201)
		wiped := f.device(2)
		wiped.submit("Ann again", ghostRun(t, 1, 3)).want(t, 201)
		undo := f.order(Order{Do: "release", Player: "ann"}).Undo
		wiped.claim("Ann").want(t, 200)
		f.expectBoard("?board=today", "Ann 9")
		testenv.Expect(t, "an undo that comes too late", f.order(*undo), Outcome{})
		testenv.Expect(t, "the new phone's name", wiped.player("").Name, "Ann")

		f.kiosk().enter(1, "Bo", ghostRun(t, 1, 4), nil).want(t, 201)
		f.order(Order{Do: "release", Player: "bo"})
		f.device(3).submit("Bo", ghostRun(t, 1, 2)).want(t, 201)
		f.expectRows("", "1 Ann playing phone, 2 Bo playing phone")

		orderByName(t, f.store, "ban", "Misspelt")
		testenv.Expect(t, "changes by a needless release", orderByName(t, f.store, "release", "Misspelt"), 0)
	}, inLasVegas)
}

func TestKioskVisitorsEachKeepTheirOwnRuns(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		kiosk, back := f.kiosk(), body{"returning": true}
		status := func(name string) string { return kiosk.player("?name=" + url.QueryEscape(name)).Status }
		f.device(1).submit("Phil", ghostRun(t, 1, 4)).want(t, 201)
		kiosk.enter(1, "Ana", ghostRun(t, 1, 7), nil).want(t, 201)
		kiosk.enter(2, "Bo", ghostRun(t, 1, 15), nil).want(t, 201)
		kiosk.enter(3, "ana", ghostRun(t, 1, 8), nil).wantRefusal(t, 409, "name_taken", "taken")
		testenv.Expect(t, "a returning visitor's name", kiosk.enter(4, "ana", ghostRun(t, 1, 9), back).want(t, 201).Name, "Ana")
		kiosk.enter(5, "Phil", ghostRun(t, 1, 20), back).wantRefusal(t, 409, "name_taken", "taken")
		f.device(2).claim("Ana").wantRefusal(t, 409, "name_taken", "taken")
		device{f, fmt.Sprintf("%016d", 1)}.submit("Ana", ghostRun(t, 1, 20)).want(t, 409)

		f.order(Order{Do: "rename", Player: "bo", Name: "Wren"})
		testenv.Expect(t, "the name of a run that waited", kiosk.enter(2, "Bo", ghostRun(t, 1, 16), nil).want(t, 201).Name, "Wren")
		f.expectBoard("?board=today", "Wren 16, Ana 9, Phil 4")
		testenv.Expect(t, "statuses", fmt.Sprint([]string{status("Cy"), status(" ANA"), status("\u0410na"), status("Phil"), status("Bo")}), "[free visitor taken taken banned]")
		testenv.Expect(t, "the place to show", kiosk.player("?name=ana").Standings[0].Rank, 2)
		testenv.Expect(t, "what a phone learns of a name", f.device(9).player("?name=ana").Name, "")

		for _, name := range []string{"Di", "Ed", "di"} { // from a program that names no turn
			kiosk.submit(name, dailyRun(t, sim.Ghost, 1))
		}
		f.expectBoard("?board=daily", "Di 1, Ed 1")
		f.order(Order{Do: "clear"})
		testenv.Expect(t, "a name from practice", status("Ana"), "free")
	}, inLasVegas)
}

func TestEachKeyHasOnlyItsOwnPowersUntilItIsReplaced(t *testing.T) {
	f := newFixture(t, dbtest.SQLite(t), inLasVegas)
	kiosk, pass := f.kiosk(), f.hostView("").Pass
	for _, route := range Describe().Routes {
		for _, key := range []string{"", kiosk.key, strings.TrimPrefix(kiosk.key, kioskPrefix), f.device(1).key} {
			if f.advance(time.Second); strings.HasPrefix(route.Path, "/api/v1/host") {
				device{f, key}.call(route.Method, route.Path, nil).wantRefusal(t, 401, "wrong_key", "key")
			}
		}
	}
	kiosk.claim("Ann").want(t, 401)
	kiosk.call("DELETE", "/api/v1/player", nil).want(t, 401)
	f.device(1).enter(1, "Ann", ghostRun(t, 1, 2), nil).want(t, 401)
	f.host("GET", "/kiosk.svg", nil).want(t, 200)

	replaced := decode[kioskJSON](t, f.host("POST", "/kiosk-key", nil))
	testenv.Expect(t, "the kiosk's address", replaced.KioskURL, "https://example.com/flappy/kiosk#"+replaced.KioskKey)
	kiosk.submit("Ann", ghostRun(t, 1, 2)).wantRefusal(t, 401, "wrong_key", "key")
	device{f, replaced.KioskKey}.submit("Ann", ghostRun(t, 1, 2)).want(t, 201)

	key := decode[hosting.KeyText](t, f.host("POST", "/key", nil))
	for given, want := range map[string]int{hostKey: 401, pass: 401, key.Key: 200, key.Pass: 200} {
		device{f, given}.call("GET", "/api/v1/host/host.svg", nil).want(t, want)
	}
}

func TestAContactReachesTheHostAloneAndCanBeErased(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		var log bytes.Buffer
		location := fresh()
		f := newFixture(t, location, inLasVegas, func(s *Server) { s.Log = slog.New(slog.NewTextHandler(&log, nil)) })
		kiosk, phone := f.kiosk(), f.device(1)
		kiosk.enter(1, "Early", ghostRun(t, 1, 2), body{"contact": "unasked@example.com"}).want(t, 201)
		f.host("PATCH", "/settings", body{"ask": strings.Repeat("?", maxQuestion+1)}).wantRefusal(t, 422, "bad_question", fmt.Sprint(maxQuestion))
		f.host("PATCH", "/settings", body{"ask": " Your email,\nif you win "}).want(t, 200)
		testenv.Expect(t, "the question", phone.player("").Ask, "Your email, if you win")

		public := []answer{
			kiosk.enter(2, "Ana", ghostRun(t, 1, 7), body{"contact": "typo@example.com"}).want(t, 201),
			kiosk.enter(2, "Ana", ghostRun(t, 1, 7), body{"contact": " ana@example.com\x00"}).want(t, 200),
			kiosk.enter(2, "Ana", ghostRun(t, 1, 3), body{"contact": ""}).want(t, 201),
			kiosk.enter(3, "Ana", ghostRun(t, 1, 8), body{"contact": "thief@example.com", "returning": true}).want(t, 201),
			phone.submit("Bob", ghostRun(t, 1, 5)).want(t, 201),
			phone.call("PUT", "/api/v1/player", nameRequest{Name: "Bo", Contact: "=bo@example.com"}).want(t, 200),
			phone.call("GET", "/api/v1/player", nil), kiosk.call("GET", "/api/v1/player?name=Ana", nil),
			f.get(scoresPath), f.get("/api/v1/boards"), f.get("/api/v1/runs/2"),
		}
		for _, got := range public {
			testenv.Expect(t, got.body, strings.Contains(got.body, "@example"), false)
		}
		testenv.Expect(t, "the phone has answered", phone.player("").Answered, true)
		kiosk.enter(4, "Cy", ghostRun(t, 1, 9), body{"contact": strings.Repeat("é", maxContact+1)}).wantRefusal(t, 422, "bad_contact", fmt.Sprint(maxContact))
		f.expectRows("", "1 Ana playing kiosk ana@example.com, 2 Bo playing phone =bo@example.com, 3 Early playing kiosk")

		exported := decode[struct{ Scores []exportedEntry }](t, f.host("GET", "/export", nil)).Scores
		testenv.Expect(t, "the export", fmt.Sprintln(len(exported), exported[0].Board, exported[0].Contact), "6 today ana@example.com\n")
		testenv.Expect(t, "the CSV has text", strings.Contains(f.host("GET", "/export?format=csv", nil).body, ",'=bo@example.com,\r\n"), true)
		book := testenv.Must(excelize.OpenReader(strings.NewReader(f.host("GET", "/export?format=XLSX", nil).want(t, 200).body)))
		testenv.Expect(t, "the workbook", testenv.Must(book.GetCellValue("Days", "J3")), "=bo@example.com")
		var fromCommand strings.Builder
		testenv.Check(t, Export{Store: f.store, Boards: []Board{ghosts}}.WriteJSON(t.Context(), &fromCommand))
		testenv.Expect(t, "the command's export has contacts", strings.Contains(fromCommand.String(), "@"), false)

		f.host("DELETE", "/contacts", nil).want(t, 400)
		for i, c := range [][2]string{{"?player=ana", "ana@example"}, {"?all=true", "@example"}} {
			testenv.Expect(t, "erased", decode[Outcome](t, f.host("DELETE", "/contacts"+c[0], nil)).Changed, 1)
			testenv.Expect(t, "contacts left", f.hostView("").Contacts, 1-i)
			if !strings.HasPrefix(location, "postgres") {
				testenv.Expect(t, "the files hold "+c[1], dbtest.FilesHold(t, location, c[1]), false)
			}
		}
		f.Close() // so that nothing more is logged
		testenv.Expect(t, "the log has a contact or a key", strings.Contains(log.String(), "@example") || strings.Contains(log.String(), kiosk.key), false)
	})
}

func TestTheHostsChoicesReachTheScreenAndOutlastARestart(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		location := fresh()
		f := newFixture(t, location, inLasVegas)
		testenv.Expect(t, "at first", f.device(1).player("").choicesJSON, choicesJSON{Stand: standJSON{"ghost", "today", false}})
		code := f.get("/board/join.svg").body
		f.host("PATCH", "/settings", body{"game": " Bird", "board": "DAILY", "publicUrl": "tunnel.example"}).want(t, 200)
		for field, status := range map[string]int{"game": 422, "board": 400, "publicUrl": 422} {
			f.host("PATCH", "/settings", body{"ask": "Half done?", field: "owl?"}).want(t, status)
		}
		f.advance(time.Second)
		testenv.Expect(t, "the QR code is the same", f.get("/board/join.svg").body == code, false)

		restarted := newAPI(t.Context(), Server{Store: mustOpen(t, location), JoinURL: "https://example.com/flappy/", Log: quiet, Now: stopped}, testenv.Must(testSite()))
		testenv.Expect(t, "the link", restarted.joinLink(), "https://tunnel.example/?game=bird&daily")
		testenv.Expect(t, "the question", f.hostView("").Ask, "")

		f.advance(24 * time.Hour)
		screen := decode[struct{ Address network.JoinAddress }](t, f.get("/api/v1/boards"))
		testenv.Expect(t, "the next day", screen.Address.Text+" "+f.hostView("").StaleAddress, "example.com/flappy https://tunnel.example/")
	})
}

func TestAWithdrawnNameStaysOffUntilItsPlayerGivesOneAgain(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		phone := f.device(1)
		f.host("PATCH", "/settings", body{"ask": "Email?"}).want(t, 200)
		phone.call("POST", scoresPath, body{"name": "Ann", "replay": ghostRun(t, 1, 9), "contact": "ann@example.com"}).want(t, 201)
		for range 2 {
			phone.call("DELETE", "/api/v1/player", nil).want(t, 200)
		}
		phone.submit("Ann", ghostRun(t, 1, 3)).wantRefusal(t, 409, "withdrawn", "come back")
		f.device(2).claim("Ann").want(t, 409)
		f.get("/api/v1/runs/1").want(t, 404)
		f.expectBoard("", "")
		testenv.Expect(t, "the name and contacts", fmt.Sprint(phone.player("").Name, f.hostView("").Contacts), "0")

		phone.claim("Wren").want(t, 200)
		f.expectBoard("?board=today", "Wren 9")
	}, inLasVegas)
}

func TestANameWithNoContactCanGainOneAndTheHostIsToldSo(t *testing.T) {
	eachFixture(t, func(t *testing.T, f *fixture) {
		f.host("PATCH", "/settings", body{"ask": "Email?"}).want(t, 200)
		kiosk, keyless := f.kiosk(), device{f, ""}
		kiosk.enter(1, "Ana", ghostRun(t, 1, 9), nil).want(t, 201)
		testenv.Expect(t, "Ana has answered", kiosk.player("?name=ana").Answered, false)
		for i, contact := range []string{"first@example.com", "second@example.com"} {
			kiosk.enter(2+i, "Ana", ghostRun(t, 2+i, 2), body{"contact": contact, "returning": true}).want(t, 201)
			keyless.call("POST", scoresPath, body{"name": "Bo", "replay": ghostRun(t, 2+i, 5), "contact": contact}).want(t, 201)
		}
		keyless.call("POST", scoresPath, body{"name": "Ana", "replay": ghostRun(t, 4, 2), "contact": "third@example.com"}).want(t, 409)
		testenv.Expect(t, "Ana has answered", kiosk.player("?name=ana").Answered, true)
		f.expectRows("", "1 Ana playing kiosk first@example.com, 2 Bo playing none first@example.com")
		rows, exported := f.hostView("").Rows, decode[struct{ Scores []exportedEntry }](t, f.host("GET", "/export", nil)).Scores
		testenv.Expect(t, "added later", [...]bool{rows[0].ContactAddedLater, rows[1].ContactAddedLater}, [...]bool{true, false})
		testenv.Expect(t, "the export's notes", [...]string{exported[0].Note, exported[1].Note}, [...]string{"added on a later visit", ""})

		f.order(Order{Do: "ban", Player: "bo"})
		testenv.Must(f.store.RemoveRuns(t.Context(), 3, 5))
		f.order(Order{Do: "unban", Player: "bo"})
		f.device(1).submit("Bo", ghostRun(t, 5, 3)).want(t, 201)
		f.expectRows("?find=bo", "2 Bo playing phone")
	}, inLasVegas)
}
