package leaderboard_test

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	client "example.com/flappy/internal/game/online/leaderboard"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// hostView is the part of an answer to the host that these tests read.
type hostView struct {
	KioskKey string
	Rows     []struct {
		Player, Name, Contact string
		Score                 int
	}
}

func (e *event) host(method, path, body string) (view hostView) {
	e.t.Helper()
	request, response := httptest.NewRequest(method, "/api/v1/host"+path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+hostKey)
	e.handler.ServeHTTP(response, request)
	testenv.Expect(e.t, "the answer to the host", response.Code, 200)
	testenv.Check(e.t, json.Unmarshal(response.Body.Bytes(), &view))
	return view
}

// expectToday checks today's board as the host sees it, with the contacts.
func (e *event) expectToday(want string) {
	e.t.Helper()
	var rows []string
	for _, row := range e.host("GET", "", "").Rows {
		if row.Score > 0 {
			rows = append(rows, strings.TrimSpace(fmt.Sprint(row.Name, " ", row.Score, " ", row.Contact)))
		}
	}
	testenv.Expect(e.t, "today's board", strings.Join(rows, ", "), want)
}

// kiosk opens one with the present key. Its answers are left waiting.
func (e *event) kiosk(storage *savetest.Memory) *apptest.Rig {
	e.guests++
	return apptest.New(e.t, "", apptest.WithStorage(storage), func(r *apptest.Rig, config *app.Config) {
		r.LastSeed, config.Connect = 1000*e.guests, client.ConnectKiosk(client.KioskConfig{Server: &r.Server, Key: e.host("GET", "", "").KioskKey})
	})
}

func (e *event) openKiosk() *apptest.Rig {
	k := e.kiosk(&savetest.Memory{})
	e.answer(k)
	return k
}

// visit begins a turn, flies, and types a name.
func visit(k *apptest.Rig, name string, score int) {
	k.T.Helper()
	k.Tap()
	k.Score(score)
	k.Enter("name", name)
}

func TestNothingOfAVisitorOutlastsTheirTurn(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		for _, leave := range []func(){func() { k.Use("done") }, func() { k.Pass(31_000) }} {
			name := fmt.Sprint("Ana", k.Millis > 0)
			visit(k, name, 3)
			e.answer(k)
			k.Enter("contact", " ana@example.com ")
			e.answer(k)
			k.ExpectWords(name + "’s turn Today: you are number")
			k.Use("menu", "contrast-high")
			testenv.Expect(t, "ways out", k.Has("speed-50") || k.Has("tab-play") || k.Has("share") || k.Has("full-screen"), false)
			k.Use("close")
			leave()
			k.ExpectWords("Press to play")
			testenv.Expect(t, "contrast and best", [...]any{k.Screen.HighContrast, k.State().Best}, [...]any{false, 0})
			if left := strings.ToLower(fmt.Sprint(k.Texts, k.Words())); strings.Contains(left, "ana") || len(k.Texts) != 1 {
				t.Errorf("this is left: %s", left)
			}
		}
		e.expectToday("Anafalse 3 ana@example.com, Anatrue 3 ana@example.com")
	})
}

func TestANewcomersRunIsNotFiledUnderTheLastName(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		k := e.openKiosk()
		visit(k, "Ana", 2)
		e.answer(k)
		e.score(k, 5)
		k.ExpectWords("This 5 will count for Ana.")
		e.expectToday("Ana 2")
		k.Use("not-you", "flew-it-myself")
		k.Enter("name", "Bo")
		e.answer(k)
		e.expectToday("Bo 5, Ana 2")

		for score, agree := range []func(){func() { k.Use("count") }, func() { k.Pass(1000); k.Score(0) }, func() { k.Pass(31_000) }} {
			e.score(k, 6+score)
			agree()
			e.answer(k)
			e.expectToday(fmt.Sprint("Bo ", 6+score, ", Ana 2"))
		}
	})
}

func TestARunGoesToNobodyWhoDidNotFlyIt(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		k := e.openKiosk()
		visit(k, "Ana", 2)
		e.answer(k)
		e.score(k, 3)
		k.Tap()
		testenv.Expect(t, "after a press that comes too soon to have read the name", k.Has("count"), true)
		k.Use("not-you", "flew-it-before")
		k.Score(1)
		k.Enter("name", "Bo")
		e.answer(k)
		k.Fly(5) // by anybody
		k.Hide()
		k.Abandon()
		e.answer(e.kiosk(k.Memory))
		e.expectToday("Ana 3, Bo 1")
	})
}

func TestAVisitorReturnsButAPhonesNameIsTaken(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.join("", "Kite", 1)
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		visit(k, "Zoë & Jo", 4)
		e.answer(k)
		k.Enter("contact", "zoe@example.com")
		k.Use("done")
		e.answer(k)

		visit(k, "kite", 6)
		e.answer(k)
		k.ExpectWords("That name is taken")
		k.Enter("name", "zoë & jo")
		e.answer(k)
		k.ExpectWords("Is that you, with 4?")
		k.Use("that-is-me")
		testenv.Expect(t, "the question is asked again", k.Has("contact"), false)
		e.answer(k)
		e.expectToday("Zoë & Jo 6 zoe@example.com, Kite 1")
	})
}

func TestAVisitorWhoSkippedTheQuestionCanAnswerOnReturning(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		visit(k, "Ana", 4)
		e.answer(k)
		k.Use("skip-contact", "done")
		e.answer(k)

		visit(k, "Ana", 2)
		e.answer(k)
		k.Use("that-is-me")
		k.Enter("contact", "ana@example.com")
		e.answer(k)
		e.expectToday("Ana 4 ana@example.com")
	})
}

func TestAVisitorWhoseRunsWereRemovedKeepsTheirName(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		k := e.openKiosk()
		visit(k, "Ana", 4)
		e.answer(k)
		k.Use("done")
		e.host("POST", "/orders", `{"do": "clear"}`)

		visit(k, "Ana", 2)
		e.answer(k)
		k.ExpectWords("Is that you?")
		k.Use("that-is-me")
		e.answer(k)
		e.expectToday("Ana 2")
	})
}

func TestAnErasedContactDoesNotComeBackWithTheNextRun(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		visit(k, "Ana", 2)
		e.answer(k)
		k.Enter("contact", "ana@example.com")
		k.Score(3)
		e.answer(k)
		e.expectToday("Ana 2 ana@example.com")
		e.host("DELETE", "/contacts?all=true", "")
		k.Use("done")
		e.answer(k)
		e.expectToday("Ana 3")
	})
}

func TestOneButtonIsEnough(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email", "game": "bird", "board": "daily"}`)
		k := e.openKiosk()
		k.Tap()
		k.Score(2)
		testenv.Expect(t, "the course", k.State().Seed, sim.DailySeed(sim.Bird, today))
		k.Tap() // was meant to fly again
		testenv.Expect(t, "the name is still asked for", k.Has("name"), true)
		k.Pass(2000)
		k.Tap()
		e.answer(k)
		k.ExpectWords("Daily: you are number 1 of 1")
		k.Tap()
		testenv.Expect(t, "the mode", k.State().Mode, scene.Playing)
	})
}

func TestHoldingTheOneButtonSaysNotYou(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		k := e.openKiosk()
		press := func() { k.Pass(2000); k.Tap() }
		hold := func() { press(); k.Pass(700); k.LongPress(); k.Pass(20) }
		expectScores := func(want string) {
			t.Helper()
			e.answer(k)
			var scores []int
			for _, row := range e.host("GET", "", "").Rows {
				scores = append(scores, row.Score)
			}
			testenv.Expect(t, "the players' scores", fmt.Sprint(scores), want)
		}
		k.Tap()
		k.Score(1)
		press()
		k.Score(5) // by a newcomer
		k.ExpectWords("Not you? Hold the button down.")
		hold()
		k.ExpectWords("Who flew this 5?")
		press()
		press()
		expectScores("[5 1]")

		k.Score(6)
		k.Pass(2000)
		k.Score(0) // short presses fly on
		expectScores("[6 1]")

		k.Score(7)
		hold() // by one who has only just come, and so waits
		k.Pass(9000)
		expectScores("[7 1]")
		k.Score(2)
		press()
		expectScores("[7 2 1]")
	})
}

func TestRunsWaitThroughAnOutageAndAReloadEachUnderItsVisitor(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		e.join("", "Kite", 1)
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		for i, name := range []string{"Ana", "Kite", "ANA"} {
			visit(k, name, 2+i)
			loseAll(k)
			if name == "ANA" {
				k.ExpectWords("Is that you, with 2?")
				k.Use("that-is-me")
			} else {
				k.Enter("contact", strings.ToLower(name)+"@example.com")
			}
			loseAll(k)
			k.ExpectWords("cannot be reached. 1 score is waiting")
			k = e.kiosk(k.Memory)
		}
		loseAll(k)
		k.ExpectWords("2 scores are waiting")
		e.wait(k)
		e.expectToday("Ana 4 ana@example.com, Kite 2 3 kite@example.com, Kite 1")
	})
}

func TestARevokedKioskKeepsItsRunsForANewKey(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		k := e.openKiosk()
		k.Tap()
		e.host("POST", "/kiosk-key", "")
		k.Score(2)
		k.Enter("name", "Ana")
		e.answer(k)
		k.ExpectWords("This kiosk is closed. The host can open it again from the host’s page. 1 score is waiting")
		k.Use("done")
		k.Tap()
		k.Tap()
		testenv.Expect(t, "the mode", k.State().Mode, scene.Idle)
		e.answer(e.kiosk(k.Memory))
		e.expectToday("Ana 2")
	})
}

func TestANameThatTheHostTakesAwayLeavesTheKiosk(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		k := e.openKiosk()
		visit(k, "Rude", 2)
		e.answer(k)
		e.score(k, 3)
		e.host("POST", "/orders", `{"do": "rename", "player": "`+e.host("GET", "", "").Rows[0].Player+`", "name": "Polite"}`)
		e.wait(k)
		k.ExpectWords("This 3 will count for Polite.")
		k.Use("count")
		e.answer(k)
		e.expectToday("Polite 3")

		orderByName(t, e.store, "ban", "Polite")
		e.wait(k)
		expectNoWords(k, "Polite")
		k.Score(1)
		testenv.Expect(t, "a name is asked for", k.Has("name"), true)
	})
}

func TestAPhonesEarlierBestsStayOffTodaysBoard(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email", "board": "today"}`)
		r := e.guest("")
		r.UnixSeconds -= apptest.Day
		r.Score(6)
		r.UnixSeconds += apptest.Day
		r.Score(3)
		r.Score(2)
		r.Use("submit")
		r.Enter("name", "Ann")
		e.answer(r)
		r.Enter("contact", "ann@example.com")
		e.answer(r)
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 6")
		e.expectToday("Ann 3 ann@example.com")
		r.Use("close")
		r.ExpectWords("Your best today is still 3.")

		r = r.Reopen("", apptest.WithBoard)
		r.Use("menu", "tab-board")
		e.answer(r)
		testenv.Expect(t, "the question is asked again", r.Has("contact"), false)
		testenv.Expect(t, "the contact on the phone", save.Open(r.Memory).LeaderboardAccount("").Contact, "")
	})
}
