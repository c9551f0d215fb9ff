package leaderboard_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/exhibit"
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

// booth is a kiosk's game, and what it has last told the page around it.
type booth struct {
	*apptest.Rig
	page client.KioskView
}

// kiosk opens one with the present key. Its answers are left waiting.
func (e *event) kiosk(storage *savetest.Memory) *booth {
	e.guests++
	k := &booth{}
	k.Rig = apptest.New(e.t, "", apptest.WithStorage(storage), func(r *apptest.Rig, config *app.Config) {
		show := func(view client.KioskView) { k.page = view }
		r.LastSeed, config.Connect = 1000*e.guests, client.ConnectKiosk(client.KioskConfig{Server: &r.Server, Key: e.host("GET", "", "").KioskKey, Show: show})
	})
	return k
}

func (e *event) openKiosk() *booth {
	k := e.kiosk(&savetest.Memory{})
	e.answer(k.Rig)
	return k
}

// play begins a turn, and flies runs with these scores.
func (k *booth) play(scores ...int) {
	k.T.Helper()
	k.Tap()
	for _, score := range scores {
		k.Score(score)
	}
}

// visit plays a run, and types a name.
func (k *booth) visit(name string, score int) {
	k.T.Helper()
	k.play(score)
	k.Use("save")
	k.Enter("name", name)
}

// madeUpName returns the one on a result.
func (k *booth) madeUpName() string {
	_, rest, _ := strings.Cut(k.Words(), "it is saved as ")
	name, _, _ := strings.Cut(rest, ".")
	return name
}

func (k *booth) expectIdle(outcome string) {
	k.T.Helper()
	k.Step(0)
	testenv.Expect(k.T, "the page", k.page, client.KioskView{Idle: true, Outcome: outcome})
}

func TestNamingEndsTheTurnAndNothingOutlastsIt(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		k.play(3)
		k.Use("menu", "contrast-high")
		testenv.Expect(t, "ways out", k.Has("speed-50") || k.Has("tab-play") || k.Has("share") || k.Has("full-screen"), false)
		k.Use("close", "save")
		k.Enter("name", "Ana")
		e.answer(k.Rig)
		k.Enter("contact", " ana@example.com ")
		k.expectIdle("Your 3 is saved.")
		e.answer(k.Rig)
		k.expectIdle("Ana scored 3.\nToday: you are number 1 of 1")
		k.Pass(10_000)
		k.expectIdle("")
		testenv.Expect(t, "contrast and best", [...]any{k.Screen.HighContrast, k.State().Best}, [...]any{false, 0})
		if left := strings.ToLower(fmt.Sprint(k.Texts, k.Words())); strings.Contains(left, "ana") || len(k.Texts) != 1 {
			t.Errorf("this is left: %s", left)
		}
		e.expectToday("Ana 3 ana@example.com")
	})
}

func TestATurnKeepsItsBest(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		k := e.openKiosk()
		k.play(2, 12)
		k.Use("save", "close")
		for _, score := range []int{3, 0} {
			k.Score(score)
			k.ExpectWords("Save my 12")
		}
		e.answer(k.Rig)
		e.expectToday("")
		k.Use("save")
		k.Enter("name", "Ana")
		e.answer(k.Rig)
		e.expectToday("Ana 12")
	})
}

func TestNoRunGoesToANameThatWasGivenBeforeIt(t *testing.T) {
	for how, leave := range map[string]func(k *booth){
		"at the question":       func(k *booth) { k.Pass(2000); k.Tap() },
		"closing it in a frame": func(k *booth) { k.Pass(2000); k.Activate("close", ""); k.Tap() },
		"long before":           func(k *booth) { k.Pass(21_000); k.Tap() },
	} {
		t.Run(how, func(t *testing.T) {
			eachEvent(t, func(_ *testing.T, e *event) {
				e.host("PATCH", "/settings", `{"ask": "Your email"}`)
				k := e.openKiosk()
				k.visit("Ana", 2)
				e.answer(k.Rig)
				leave(k)
				k.Score(9)
				name := k.madeUpName()
				k.Pass(21_000)
				e.answer(k.Rig)
				e.expectToday(name + " 9, Ana 2")
			})
		})
	}
}

func TestAnAbandonedTurnIsFiledUnderTheNameThatWasShown(t *testing.T) {
	for where, leave := range map[string]func(k *booth){
		"on the result":   func(k *booth) { k.Pass(10_000) },
		"at the name box": func(k *booth) { k.Use("save"); k.Pass(2000) },
		"in the menu":     func(k *booth) { k.Use("menu"); k.Pass(10_000) },
		"in a pause":      func(k *booth) { k.Fly(1); k.TogglePause(); k.Pass(10_000) },
	} {
		t.Run(where, func(t *testing.T) {
			eachEvent(t, func(_ *testing.T, e *event) {
				k := e.openKiosk()
				k.play(5)
				name := k.madeUpName()
				leave(k)
				k.visit("Bo", 2)
				e.answer(k.Rig)
				e.expectToday(name + " 5, Bo 2")
			})
		})
	}
}

func TestAVisitorWhoIsStillThereLosesNothing(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		k := e.openKiosk()
		k.play(5)
		k.Pass(8000)
		k.Tap() // was meant to fly again
		k.Use("fly-on")
		k.Score(1)
		k.Pass(15_000)
		k.Use("save-late")
		k.Enter("name", "Ana")
		e.answer(k.Rig)
		e.expectToday("Ana 5")
	})
}

func TestAReloadFilesTheTurn(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		k := e.openKiosk()
		k.play(2, 4, 1)
		e.answer(e.kiosk(k.Memory).Rig)
		e.expectToday(k.madeUpName() + " 4")
	})
}

func TestAMadeUpNameIsNobodyElses(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		var names [2]string
		for i := range names {
			e.guests = 0 // so that both kiosks think of the same name first
			k := e.openKiosk()
			k.LastSeed += uint32(i) * 10_000
			k.Tap()
			e.answer(k.Rig)
			k.Score(3 - i)
			names[i] = k.madeUpName()
			k.Use("save", "any-name")
			e.answer(k.Rig)
		}
		e.expectToday(names[0] + " 3, " + names[1] + " 2")
	})
}

func TestAVisitorReturnsButAPhonesNameIsTaken(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		e.join("", "Kite", 1)
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		k.visit("Zoë & Jo", 4)
		e.answer(k.Rig)
		k.Enter("contact", "zoe@example.com")
		e.answer(k.Rig)

		k.visit("kite", 3)
		e.answer(k.Rig)
		k.ExpectWords("That name is taken")
		k.Enter("name", "zoë & jo")
		e.answer(k.Rig)
		k.ExpectWords("Is that you, with 4?")
		k.Use("that-is-me")
		e.answer(k.Rig)
		k.expectIdle("Zoë & Jo scored 3.\nYour best today is still 4.")
		e.expectToday("Zoë & Jo 4 zoe@example.com, Kite 1")
	})
}

func TestAVisitorWhoSkippedTheQuestionCanAnswerOnReturning(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		k.visit("Ana", 4)
		e.answer(k.Rig)
		k.Use("skip-contact")
		e.answer(k.Rig)

		k.visit("Ana", 2)
		e.answer(k.Rig)
		k.Use("that-is-me")
		k.Enter("contact", "ana@example.com")
		e.answer(k.Rig)
		e.expectToday("Ana 4 ana@example.com")
	})
}

func TestOneButtonIsEnough(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.host("PATCH", "/settings", `{"ask": "Your email", "game": "bird", "board": "daily"}`)
		k := e.openKiosk()
		k.play(2)
		testenv.Expect(t, "the course", k.State().Seed, sim.DailySeed(sim.Bird, today))
		name := k.madeUpName()
		k.Pass(10_000)
		k.Tap()
		e.answer(k.Rig)
		k.ExpectWords(name + " scored 2. Daily: you are number 1 of 1")
		k.Pass(21_000)
		k.expectIdle("")
	})
}

func TestRunsWaitThroughAnOutageAndAReloadEachUnderItsVisitor(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.join("", "Kite", 1)
		e.host("PATCH", "/settings", `{"ask": "Your email"}`)
		k := e.openKiosk()
		for i, name := range []string{"Ana", "Kite", "ANA"} {
			k.visit(name, 2+i)
			loseAll(k.Rig)
			if name == "ANA" {
				k.ExpectWords("Is that you, with 2?")
				k.Use("that-is-me")
			} else {
				k.Enter("contact", strings.ToLower(name)+"@example.com")
			}
			k = e.kiosk(k.Memory)
		}
		loseAll(k.Rig)
		k.Step(0)
		testenv.Expect(t, "the trouble", k.page.Trouble, "The leaderboard cannot be reached. 3 scores are waiting on this device.")
		e.wait(k.Rig)
		e.expectToday("Ana 4 ana@example.com, Kite 2 3 kite@example.com, Kite 1")
	})
}

func TestARevokedKioskShowsNoNameAndKeepsItsRunsForANewKey(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		k := e.openKiosk()
		k.play(2)
		e.host("POST", "/kiosk-key", "")
		k.Use("save")
		k.Enter("name", "Ana")
		e.answer(k.Rig)
		testenv.Expect(t, "the page", k.page, client.KioskView{
			Idle: true, Closed: true, Outcome: "Your 2 is saved.",
			Trouble: "This kiosk is closed. The host can open it again from the host’s page. 1 score is waiting on this device.",
		})
		k.Tap()
		k.Tap()
		testenv.Expect(t, "the mode", k.State().Mode, scene.Idle)
		e.answer(e.kiosk(k.Memory).Rig)
		e.expectToday("Ana 2")
	})
}

// The page starts a lap of its show whenever it believes that the kiosk is idle, which may be a frame out of date.
func TestNoLapOfTheShowTakesATurnsPlace(t *testing.T) {
	k, dice := &booth{}, rand.New(rand.NewPCG(1, 0))
	k.Rig = apptest.New(t, "", func(r *apptest.Rig, config *app.Config) {
		config.Connect = client.ConnectKiosk(client.KioskConfig{Server: &r.Server, Show: func(view client.KioskView) { k.page = view }})
	})
	lap := exhibit.New(sim.Ghost, nil)
	for turn := range 5000 {
		for pressed := false; k.page.Idle; {
			switch dice.IntN(3) {
			case 0:
				k.Exhibit(lap)
			case 1:
				k.Step(16)
			default:
				if !pressed {
					k.Tap()
				}
				pressed = true
			}
		}
		k.Tap()
		if k.Step(100); k.State().Tick == 0 {
			t.Fatalf("turn %d does not fly: %+v", turn, k.State())
		}
		k.Abandon() // the run lands
		if k.Step(21_000); !k.page.Idle {
			t.Fatalf("turn %d does not end", turn)
		}
	}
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
