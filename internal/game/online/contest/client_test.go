package contest_test

import (
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/online/contest"
	"example.com/flappy/internal/game/online/onlinetest"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// phone is the whole game, talking to a real server whose clock keeps step with its own.
type phone struct {
	*apptest.Rig
	room    *roomtest.Room
	handler http.Handler
	synced  float64 // the phone's time that the room has been brought to
	offline bool
}

func inContest(r *apptest.Rig, config *app.Config) { config.Connect = contest.Connect(&r.Server, "") }

func scan(t *testing.T, query string) *phone {
	room := roomtest.New(t, dbtest.SQLite(t))
	p := &phone{Rig: apptest.New(t, query, inContest), room: room, handler: httputil.NewSingleHostReverseProxy(testenv.Must(url.Parse(room.URL)))}
	p.sync()
	return p
}

func joined(t *testing.T, query string) *phone {
	p := scan(t, query)
	p.Enter("name", " Kite ")
	p.sync()
	return p
}

// sync brings the room up to the phone's time, and lets the phone hear from it.
func (p *phone) sync() {
	p.room.Pass(time.Duration((p.Millis - p.synced) * float64(time.Millisecond)))
	p.UnixSeconds += (p.Millis - p.synced) / 1000
	p.synced = p.Millis
	p.Server.Pass(10)
	for p.offline && len(p.Server.Asked) > 0 {
		p.Server.Reply(0, "")
	}
	p.Server.Serve(p.handler)
	p.Step(0)
}

func (p *phone) wait(seconds float64) {
	p.Pass(seconds * 1000)
	p.sync()
}

func (p *phone) reload() {
	p.Abandon()
	p.UnixSeconds += (p.Millis - p.synced) / 1000
	p.room.Pass(time.Duration((p.Millis - p.synced) * float64(time.Millisecond)))
	p.Rig, p.synced = p.Reopen("", inContest), 0
	p.sync()
}

// start starts a round, and waits out its countdown.
func (p *phone) start(seconds, finalists int) *roomtest.Course {
	course := p.room.Start(seconds, finalists)
	p.sync()
	p.wait(5)
	return course
}

func (p *phone) expectStandings(want string) {
	p.T.Helper()
	testenv.Expect(p.T, "standings", roomtest.Table(p.room.Get("").Standings), want)
}

func TestARoundFromScanToPodium(t *testing.T) {
	p := scan(t, "GAP_HEIGHT=300&TICK_MS=30")
	rival := p.room.Join("Bo")
	p.Enter("name", "bo")
	p.sync()
	p.ExpectWords("Someone here already has that name")
	p.Enter("name", "Kite")
	p.sync()
	p.ExpectWords("You are in, as Kite.")
	p.Use("menu", "tab-settings", "speed-50", "close")
	p.Fly(1) // the round starts in the middle of practice

	p.sync()
	course := p.room.Start(60, 0)
	p.sync()
	p.wait(2.5)
	p.Tap()
	p.Step(0)
	testenv.Expect(t, "the countdown", [...]any{p.State().Mode, p.Picture.Countdown, p.Picture.Caption}, [...]any{scene.Paused, 2.5, "ROUND 1"})
	p.wait(10)
	p.room.Send(rival, course.Run(4)).OK()
	p.sync()
	testenv.Expect(t, "the title", [...]any{p.Stage.Rules, p.Picture.Caption, p.Picture.Rivals[0].Name}, [...]any{sim.Bird.Rules(), "0:53 LEFT", "Bo"})

	p.Score(2)
	p.sync()
	p.ExpectWords("Kite, you are number 2 of 2, with 2.")
	p.Score(1)
	p.Score(5)
	p.sync()
	p.expectStandings("Kite 5, Bo 4")

	p.wait(33)
	p.ExpectWords("Your best in this round is 5. Look at the big screen!")
	p.Tap()
	testenv.Expect(t, "flying or a place after the buzzer", p.State().Mode == scene.Playing || strings.Contains(p.Words(), "number"), false)
	p.wait(30)
	p.ExpectWords("You are number 1 of 2, with 5. 1. Kite 5 2. Bo 4")
	p.Use("go-on")
	p.sync()
	testenv.Expect(t, "the podium opens once", p.Has("go-on"), false)
}

func TestARunInFlightAtTheBuzzerCountsWithWhatItHas(t *testing.T) {
	p := joined(t, "")
	p.start(10, 0)
	p.Fly(20)
	score := p.State().Score
	testenv.Expect(t, "the end", [...]any{p.State().Tick, p.Picture.Result.Headline, score}, [...]any{10 * sim.TicksPerSecond, "TIME'S UP!", 5})
	p.sync()
	p.expectStandings("Kite 5")
}

func TestARunIsSentThroughAnOutageAndAReload(t *testing.T) {
	p := joined(t, "")
	p.start(60, 0)
	p.offline = true
	p.Score(3)
	p.sync()
	p.ExpectWords("Your best run will be sent")
	p.reload()
	p.offline = false
	p.sync()
	p.expectStandings("Kite 3")
	p.ExpectWords("you are number 1 of 1, with 3.")

	p.Fly(5)
	reached := p.State().Score
	p.reload() // in mid-air
	testenv.Expect(t, "counted", [...]bool{p.room.Get("").Standings[0].Score == reached, reached > 3}, [...]bool{true, true})
}

func TestAReloadInAnOutageStaysInTheRound(t *testing.T) {
	p := joined(t, "")
	p.start(60, 0)
	p.Score(2)
	p.sync()
	seed, left := p.State().Seed, p.Picture.Caption[:4]
	p.offline = true
	p.reload()
	testenv.Expect(t, "the course, best and time", [...]any{p.State().Seed, p.State().Best, p.Picture.Caption}, [...]any{seed, 2, left + " LEFT"})
	p.Score(4)
	p.offline = false
	p.sync()
	p.expectStandings("Kite 4")

	p.offline = true
	p.wait(60)
	p.reload()
	testenv.Expect(t, "the round's course after its buzzer", p.State().Seed == seed, false)
}

func TestALateRunWaitsForTheHostEvenThroughTheNextRound(t *testing.T) {
	p := joined(t, "")
	p.start(10, 0)
	p.offline = true
	p.Score(2)
	p.wait(20)
	p.room.Start(10, 0)
	p.Server.Pass(10)
	p.Server.Asked = slices.DeleteFunc(p.Server.Asked, func(asked onlinetest.Call) bool { return asked.Method == http.MethodPost })
	p.Server.Serve(p.handler) // the news gets through first
	p.wait(6)
	p.Score(3)
	p.offline = false
	p.sync()
	p.expectStandings("Kite 3")
	for p.room.Get("").Stage == "flying" {
		p.wait(1)
	}
	p.wait(2)
	p.ExpectWords("Your 2 in round 1 arrived late.") // from the buzzer on, though the podium may be long in coming
	p.wait(30)
	p.ExpectWords("Your 2 in round 1 arrived late.")

	p.room.Host("PATCH", fmt.Sprint("/runs/", p.room.Host("GET", "/host", nil).OK().Late[0].ID), roomtest.Body{"struck": false}).OK()
	p.sync()
	testenv.Expect(t, "once it counts", fmt.Sprint(strings.Contains(p.Words(), "late"), " ", roomtest.Table(p.room.Get("/screen").Overall)), "false Kite 5")
}

func TestARunThatGlidesOnAfterASwitchOfAppsCountsWhole(t *testing.T) {
	p := joined(t, "")
	p.start(100, 0)
	p.wait(10)
	p.Fly(3)
	p.Hide()
	p.sync()
	left := p.room.Get("").Standings[0]
	p.Tap()
	p.Pass(3000)
	p.Crash()
	p.sync()
	if whole := p.room.Get("").Standings[0]; whole.Score != 3 || whole.Ticks <= left.Ticks {
		t.Errorf("the server had %+v, and then %+v", left, whole)
	}
}

func TestTheFinishShowsThePlayersPlace(t *testing.T) {
	p := joined(t, "")
	rival := p.room.Join("Bo")
	course := p.start(20, 0)
	p.Score(1)
	p.wait(10)
	p.room.Send(rival, course.Run(3)).OK()
	p.wait(60)
	p.Use("go-on")
	for range 2 { // the host undoes it, and does it again
		p.room.Host("POST", "/finish", nil).OK()
		p.wait(2)
		testenv.Expect(t, "before the big screen", p.Has("go-on"), false)
		p.wait(2)
		p.ExpectWords("You finish as number 2 of 2. 1. Bo 3 2. Kite 1")
		p.Use("go-on")
		p.room.Host("DELETE", "/finish", nil).OK()
		p.sync()
		testenv.Expect(t, "the round's results again", p.Has("go-on"), false)
	}
}

func TestAStrangerAsksForTheirNameBack(t *testing.T) {
	for name, ask := range map[string]func(*phone){
		"typed names": func(p *phone) {
			p.Enter("name", "kite")
			p.sync()
			p.Use("claim")
		},
		"generated names": func(p *phone) {
			p.room.Host("PATCH", "/settings", roomtest.Body{"generatedNames": true, "locked": true}).OK()
			p.sync()
			p.Use("returning")
			p.Enter("old-name", "kite")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := scan(t, "")
			old := p.room.Join("Kite")
			course := p.start(60, 0)
			p.wait(20)
			p.room.Send(old, course.Run(4)).OK()
			ask(p)
			p.sync()
			p.ExpectWords("go on as Kite. Your request is number 1.")
			p.room.Host("PATCH", "/claims", roomtest.Body{"claims": []int{1}, "allowed": false}).OK()
			p.sync()
			p.ExpectWords("The host did not give you that name.")
			p.Enter("old-name", "Kite")
			p.sync()
			p.room.Host("PATCH", "/claims", roomtest.Body{"claims": []int{2}, "allowed": true}).OK()
			p.sync()
			p.ExpectWords("Kite, you are number 1 of 1, with 4.")
		})
	}
}

func TestABannedRivalLeavesThePictureInMidFlight(t *testing.T) {
	p := joined(t, "")
	course := p.start(100, 0)
	p.wait(20)
	p.room.Send(p.room.Join("Rude"), course.Run(6)).OK()
	p.room.Send(p.room.Join("Bo"), course.Run(5)).OK()
	p.sync()
	p.Fly(2)
	p.room.Host("PATCH", "/players", roomtest.Body{"players": []int{2}, "status": "banned"}).OK()
	p.sync()
	testenv.Expect(t, "mode and rivals", [...]any{p.State().Mode, len(p.Picture.Rivals), p.Picture.Rivals[0].Name}, [...]any{scene.Playing, 1, "Bo"})
}

func TestNewsDoesNotInterruptARunAndASleepIsMadeUp(t *testing.T) {
	p := joined(t, "")
	course := p.start(100, 0)
	p.Fly(1)
	p.room.Send(p.room.Join("Bo"), course.OneTap())
	p.sync()
	testenv.Expect(t, "mode and rivals", [...]any{p.State().Mode, len(p.Picture.Rivals)}, [...]any{scene.Playing, 0})

	p.Hide()
	p.sync()
	testenv.Expect(t, "a run is sent before a sleep", p.room.Get("").Standings[0].Name, "Kite")
	p.room.Pass(time.Minute) // the phone's clock stands still
	p.sync()
	testenv.Expect(t, "the time left", p.Picture.Caption[:3], "0:3")
}

func TestTheRestWatchAFinal(t *testing.T) {
	p := joined(t, "")
	finalist := p.room.Join("Bo")
	course := p.start(10, 0)
	p.wait(9)
	p.room.Send(finalist, course.Run(2)).OK()
	p.wait(60)
	p.Use("go-on")

	course = p.start(30, 1)
	p.wait(10)
	p.room.Send(finalist, course.Run(1)).OK()
	p.sync()
	p.ExpectWords("This round is the final.")
	p.Use("watch-final")
	testenv.Expect(t, "watching", p.State().Rivals.Runs[0].Name, "Bo")
	testenv.Expect(t, "a headline under the standings", p.Picture.Prompt+p.Picture.Banner, "")
	testenv.Expect(t, "a way to race it", p.Has("race-watched"), false)

	p.room.Host("PATCH", "/players/2", roomtest.Body{"name": "Polite"}).OK()
	p.sync()
	p.ExpectWords("1. Polite 1")
	testenv.Expect(t, "after a rename", p.State().Rivals.Runs[0].Name, "Polite")
	p.room.Send(finalist, course.Run(3)).OK()
	p.sync()
	p.wait(7)
	testenv.Expect(t, "the next showing", p.State().Rivals.Runs[0].End.Score, 3)

	p.room.Host("PATCH", "/players", roomtest.Body{"players": []int{2}, "status": "banned"}).OK()
	p.sync()
	testenv.Expect(t, "after a ban", [...]bool{p.State().Rivals != nil, strings.Contains(p.Words(), "Polite")}, [2]bool{})
}

func TestTheHostsDecisionsReachThePhone(t *testing.T) {
	p := joined(t, "")
	p.start(60, 0)
	p.room.Host("PATCH", "/players", roomtest.Body{"players": []int{1}, "status": "removed"}).OK()
	p.sync()
	p.ExpectWords("The host has removed you")
	p.reload()
	testenv.Expect(t, "the name is suggested again", strings.Contains(p.Words(), "Kite"), false)
	p.Enter("name", "Kite")
	p.sync()
	p.ExpectWords("The host does not allow that name.")

	p.room.Host("PATCH", "/settings", roomtest.Body{"generatedNames": true}).OK()
	p.sync()
	p.Use("enter", "enter")
	p.sync()
	testenv.Expect(t, "back in the round", [...]any{p.Has("enter"), strings.HasSuffix(p.Picture.Caption, "LEFT")}, [...]any{false, true})
}

func TestASlowRefusalOfARemovedPlayerIsNotShownOnceTheyAreBack(t *testing.T) {
	p := joined(t, "")
	p.start(60, 0)
	p.Score(2)
	p.Server.Reply(http.StatusForbidden, `{"code":"player_removed","error":"Removed."}`)
	p.sync()
	testenv.Expect(t, "told of a removal", strings.Contains(p.Words(), "removed you"), false)
}

func TestResultsLeftOpenStayTrue(t *testing.T) {
	p := joined(t, "")
	finalist := p.room.Join("Rude")
	course := p.start(10, 0)
	p.wait(9)
	p.room.Send(finalist, course.Run(2)).OK()
	p.wait(60)
	p.room.Host("PATCH", "/players/2", roomtest.Body{"name": "Bo"}).OK()
	p.sync()
	p.ExpectWords("1. Bo 2")

	course = p.start(10, 1)
	testenv.Expect(t, "the last round's results, in the final", p.Has("go-on"), false)
	p.wait(9)
	p.room.Send(finalist, course.Run(3)).OK()
	p.wait(60)
	p.ExpectWords("1. Bo 3")
}

func TestResultsWaitForTheBigScreensCeremony(t *testing.T) {
	p := joined(t, "")
	p.start(10, 0)
	p.Score(1)
	p.sync()
	p.wait(11)
	p.room.Host("POST", "/rounds/reveal", nil).OK()
	p.wait(2)
	p.ExpectWords("Look at the big screen!")
	p.wait(2)
	p.ExpectWords("1. Kite 1")
}

func TestANewContestLeavesNothingOfTheOld(t *testing.T) {
	p := joined(t, "")
	p.start(10, 0)
	p.offline = true
	p.Score(2)
	p.wait(60)
	p.room.Host("POST", "/next", nil).OK()
	p.offline = false
	p.sync()
	p.Enter("name", "Kite")
	p.sync()
	p.ExpectWords("You are in, as Kite.")
}

func TestPracticeFollowsTheHostsChoiceBetweenRuns(t *testing.T) {
	p := joined(t, "")
	p.Fly(1)
	p.room.Host("PATCH", "/settings", roomtest.Body{"nextGame": "arcade"}).OK()
	p.sync()
	testenv.Expect(t, "in flight", p.State().Mode, scene.Playing)
	p.Crash()
	p.sync()
	testenv.Expect(t, "the game", p.State().Game, sim.Arcade)
}

func TestARequestThatHangsDoesNotOutlastTheGrace(t *testing.T) {
	p := joined(t, "")
	p.start(10, 0)
	p.Fly(20)
	p.Server.Asked = nil // no answer, and no failure either
	p.wait(3)
	p.expectStandings("Kite 5")
}

func TestALatecomerGoesStraightToFlying(t *testing.T) {
	for stage, seconds := range map[string]float64{"flying": 0, "podium": 60} {
		t.Run(stage, func(t *testing.T) {
			p := scan(t, "")
			course := p.start(20, 0)
			p.wait(9)
			p.room.Send(p.room.Join("Bo"), course.Run(2)).OK()
			p.wait(seconds)
			p.Enter("name", "Kite")
			p.sync()
			p.sync()
			p.ExpectWords("You are in, as Kite.")
			p.Tap()
			testenv.Expect(t, "after a tap", p.State().Mode, scene.Playing)
		})
	}
}

func TestCorrectionsInFlightLeaveTheRunAlone(t *testing.T) {
	p := joined(t, "")
	p.start(100, 0)
	p.Score(5)
	p.sync()
	p.Fly(2)
	p.room.Host("PATCH", "/players/1", roomtest.Body{"name": "Wren"}).OK()
	p.room.Host("PATCH", fmt.Sprint("/runs/", p.room.Host("GET", "/players/1", nil).OK().Runs[0].ID), roomtest.Body{"struck": true}).OK()
	p.sync()
	testenv.Expect(t, "mode", p.State().Mode, scene.Playing)
	p.Crash()
	p.sync()
	p.ExpectWords("Wren, you are number 1 of 1, with 2.")

	p.Fly(3)
	for _, c := range [][2]string{{"banned", "The host has banned you"}, {"playing", "Wren, you are number 1 of 1"}} {
		p.room.Host("PATCH", "/players", roomtest.Body{"players": []int{1}, "status": c[0]}).OK()
		p.sync()
		p.sync()
		p.ExpectWords(c[1])
	}
}

func TestAPollThatHangsDoesNotHoldBackTheNews(t *testing.T) {
	p := joined(t, "")
	p.start(100, 0)
	p.Server.Pass(1)
	p.Server.Asked = nil
	p.room.Host("POST", "/rounds/end", nil).OK()
	p.Server.Pass(2)
	p.Server.Serve(p.handler)
	p.Step(0)
	testenv.Expect(t, "the time left", p.Picture.Caption, "0:03 LEFT")
}

func TestAContestsNameIsNotTheNameInLinks(t *testing.T) {
	p := joined(t, "")
	testenv.Expect(t, "the name in links", save.Open(p.Memory).Settings.Name, "")
}

func TestARaceBetweenRoundsSaysThatItsDailyCourseIsOver(t *testing.T) {
	p := joined(t, "")
	p.Use("menu", "course-daily")
	p.Score(1)
	p.Use("menu", "watch-last", "race-watched")
	p.UnixSeconds += apptest.Day
	p.wait(1)
	p.ExpectWords("There is a newer one.")
}
