package contest_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/replay"
	"example.com/flappy/tools/testenv"
)

func overall(room *roomtest.Room) string { return table(room.Get("/screen").Overall) }

func discard(room *roomtest.Room, round int, out bool) roomtest.Answer {
	return room.Host("PATCH", fmt.Sprint("/rounds/", round), body{"discarded": out})
}

func TestFinishCrownsTheOverallWinnerAndCanBeUndone(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "Ann", "Bo", "Cy", "Di")
		room.Host("POST", "/finish", nil).Refused(409, "no_results")
		play(room, 0, tokens, 9, 8, 7, 1)
		play(room, 0, tokens, 1, 1, 1, 3)
		host := room.Host("GET", "/host", nil).OK()
		testenv.Expect(t, "the champion", host.Champion, "Ann")

		testenv.Expect(t, "the stage", room.Host("POST", "/finish", nil).OK().Stage, "finished")
		room.Pass(2 * time.Second)
		testenv.Expect(t, "a phone during the ceremony", room.Me(tokens[3]).Stage, "podium")
		room.Host("POST", "/finish", nil).OK() // a double tap
		room.Pass(time.Second)
		me := room.Another().Me(tokens[3])
		testenv.Expect(t, "Di's phone", fmt.Sprintln(me.Phase, me.Stage, me.You.OverallRank, me.Contenders, table(me.Podium)), "results finished 4 4 Ann 10, Bo 9, Cy 8\n")

		testenv.Expect(t, "undone", room.Host("DELETE", "/finish", nil).OK().Stage, "podium")
		room.Host("POST", "/finish", nil).OK()
		room.Start(60, 0)
		testenv.Expect(t, "after another start", room.Get("").Stage, "countdown")
		room.Host("POST", "/finish", nil).Refused(409, "round_running")
	})
}

func TestAFinalOutlastsARoundThatNobodyFlewOrThatIsDiscarded(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "Ann", "Bo")
		play(room, 0, tokens, 9, 2)
		play(room, 2, tokens, 1, 4)
		course := room.Start(60, 0)
		room.Host("POST", "/rounds/end", nil).OK()
		room.Pass(countdown + time.Second)
		room.Send(tokens[0], course.OneTap()).Refused(409, "no_round") // from a phone that missed the end
		room.Pass(time.Minute)
		testenv.Expect(t, "after an empty round", overall(room), "Bo 2, Ann 9")
		testenv.Expect(t, "the host is warned", room.Host("GET", "/host", nil).OK().FinalStands, true)

		play(room, 0, tokens, 1, 0)
		testenv.Expect(t, "after a real one", overall(room), "Ann 10, Bo 2")
		discard(room, 4, true).OK()
		screen := room.Another().Get("/screen")
		testenv.Expect(t, "discarded", fmt.Sprintln(table(screen.Overall), screen.Round.Discarded, len(screen.Standings), len(room.Me(tokens[0]).Podium)), "Bo 2, Ann 9 true 0 0\n")
		testenv.Expect(t, "in the export", strings.Contains(room.Host("GET", "/export?format=csv", nil).OK().Body, "4 (discarded),bird,1,Ann"), true)
		discard(room, 4, false).OK()
		discard(room, 1, true).OK()
		testenv.Expect(t, "another discarded", overall(room), "Ann 1, Bo 0")
		discard(room, 5, true).Refused(404, "no_such_thing")

		room.Start(60, 0)
		room.Pass(10 * time.Second)
		testenv.Expect(t, "the buzzer of a round that is discarded in flight", discard(room, 5, true).OK().Round.EndsInMs, 3000)
	})
}

func TestAnOutageDoesNotUseUpTheGrace(t *testing.T) {
	t.Parallel()
	const outage = 26 * time.Second // from 20 s before the buzzer
	for name, fail := range map[string]func(*testing.T, *roomtest.Room, string) *roomtest.Room{
		"killed": func(t *testing.T, room *roomtest.Room, _ string) *roomtest.Room {
			testenv.Check(t, room.Store.Close())
			room.Pass(outage)
			return room.Another()
		},
		"asleep": func(_ *testing.T, room *roomtest.Room, _ string) *roomtest.Room {
			room.Sleep(outage)
			return room
		},
		"no database": func(t *testing.T, room *roomtest.Room, file string) *roomtest.Room {
			if err := os.Rename(file, file+".away"); err != nil {
				t.Skip("this system cannot move an open file:", err)
			}
			room.Pass(outage)
			testenv.Expect(t, "the stage meanwhile", room.Get("").Stage, "landing")
			testenv.Check(t, os.Rename(file+".away", file))
			return room
		},
	} {
		t.Run(name, func(t *testing.T) {
			file := dbtest.SQLite(t)
			room := roomtest.New(t, file)
			tokens := joinAll(room, "Ann", "Bo")
			course := room.Start(60, 0)
			room.Pass(countdown + 40*time.Second)
			room.Send(tokens[1], course.Run(3)).OK()

			room = fail(t, room, file)
			room.Pass(contest.Grace - time.Second)
			waiting := room.Get("")
			testenv.Expect(t, "the finale waits", fmt.Sprintln(waiting.Stage, waiting.Round.Waiting), "landing true\n")
			room.Me(tokens[1])
			room.Pass(30 * time.Second)
			testenv.Expect(t, "not heard from", table(room.Host("GET", "/host", nil).OK().Missing), "Ann 0")
			room.Me(tokens[0])
			room.Pass(contest.Grace - time.Second)
			room.Send(tokens[0], course.Run(9)).OK()
			room.Pass(2 * time.Second)
			testenv.Expect(t, "the finale", table(room.Get("/finale").Flock), "Ann 9, Bo 3")
			room.Another().Send(tokens[1], course.Run(10)).Refused(409, "late") // a restart does not open it again
		})
	}
}

func TestTheHostDecidesHowLongTheFinaleWaitsForMissingPhones(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	tokens := joinAll(room, "Ann", "Bo")
	hold := func(held bool) roomtest.Answer { return room.Host("POST", "/rounds/hold", body{"held": held}) }
	interruptRound := func() *roomtest.Course {
		course := room.Start(60, 0)
		room.Pass(countdown + 50*time.Second)
		room.Sleep(20 * time.Second)
		room.Pass(time.Second)
		room.Send(tokens[1], course.Run(3)).OK()
		return course
	}
	expectStageAfter := func(what string, wait time.Duration, want string) {
		t.Helper()
		room.Pass(wait)
		testenv.Expect(t, what, room.Get("").Stage, want)
	}
	hold(true).Refused(409, "no_round")

	interruptRound()
	expectStageAfter("left alone", contest.Patience-time.Second, "landing")
	expectStageAfter("left alone for longer", time.Second, "finale")
	hold(true).Refused(409, "no_round")

	interruptRound()
	room.Pass(20 * time.Second)
	hold(false).OK()
	expectStageAfter("released", time.Second, "finale")
	testenv.Expect(t, "the finale's start", room.Get("").Round.ClosesInMs, 0)

	course := interruptRound()
	hold(true).OK()
	testenv.Expect(t, "held at another server", room.Another().Host("GET", "/host", nil).OK().Held, true)
	expectStageAfter("held", 3*contest.Patience, "landing")
	room.Send(tokens[0], course.Run(9)).OK()
	hold(false).OK()
	expectStageAfter("held and released", time.Second, "finale")
	testenv.Expect(t, "the finale", table(room.Get("/finale").Flock), "Ann 9, Bo 3")
}

func TestAFinalistWhoDidNotFlyKeepsTheirTotal(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	tokens := joinAll(room, "Ann", "Bo")
	play(room, 0, tokens, 9, 2)
	play(room, 2, tokens, 0, 4)
	places := room.Get("/screen").Overall
	testenv.Expect(t, "overall", fmt.Sprintln(table(places), *places[0].Final, places[1].Final), "Bo 2, Ann 9 4 <nil>\n")
}

func TestThereIsNoFinaleAndNoTrophyWithNobodyInThem(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	ann := room.Join("Ann")
	course := room.Start(60, 0)
	room.Pass(countdown + time.Minute)
	room.Send(ann, course.Run(9)).OK()
	room.Pass(contest.Grace)
	for _, stage := range []string{"finale", "finished"} {
		removal := setStatus(room, "removed", 1).OK()
		testenv.Expect(t, "in place of "+stage, removal.Stage, "podium")
		testenv.Expect(t, "undone", room.Host("POST", "/undo", removal.Undo).OK().Stage, stage)
		room.Host("POST", "/finish", nil).OK()
	}
}

func TestALateRunIsKeptForTheHostToCount(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "Ann", "Bo")
		course := room.Start(60, 0)
		room.Pass(time.Minute)
		bos := course.Run(5)
		room.Send(tokens[0], course.Run(3)).OK()
		room.Send(tokens[1], bos).OK()
		room.Pass(time.Minute)
		play(room, 0, nil)
		play(room, 0, nil) // the round is now an old one

		best := course.Run(8)
		for _, code := range []string{course.Run(2), course.Run(6), best, best, course.Run(7)} {
			room.Send(tokens[0], code).Refused(409, "late")
		}
		room.Send(tokens[0], bos).Refused(409, "copy")
		late := room.Another().Host("GET", "/host", nil).OK().Late
		testenv.Expect(t, "waiting", fmt.Sprintln(table(late), room.Me(tokens[0]).You.Late, overall(room)), "Ann 8 {1 8} Bo 5, Ann 3\n")

		room.Host("PATCH", fmt.Sprint("/runs/", late[0].ID), body{"struck": false}).OK()
		testenv.Expect(t, "counted", fmt.Sprintln(room.Me(tokens[0]).You.Late, overall(room)), "{0 0} Ann 8, Bo 5\n")
		room.Send(tokens[0], best).OK()

		room.Send(tokens[1], course.Run(9)).Refused(409, "late")
		room.Host("PATCH", fmt.Sprint("/runs/", room.Host("GET", "/host", nil).OK().Late[0].ID), body{"struck": true}).OK()
		testenv.Expect(t, "dismissed", fmt.Sprintln(len(room.Host("GET", "/host", nil).OK().Late), overall(room)), "0 Ann 8, Bo 5\n")
	})
}

func TestWhatRestsOnTheStandingsWaitsForTheGrace(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "Ann", "Bo")
		course := room.Start(60, 0)
		room.Pass(countdown + time.Minute + time.Second)
		room.Send(tokens[1], course.Run(2)).OK()
		room.Host("POST", "/next", nil).Refused(409, "runs_arriving")
		room.Host("POST", "/finish", nil).Refused(409, "runs_arriving")
		room.Host("DELETE", "/contests/1", nil).Refused(409, "runs_arriving")
		room.Host("POST", "/rounds", body{"finalists": 1}).Refused(409, "runs_arriving")
		room.Start(10, 0) // a round for all does not
		room.Send(tokens[0], course.Run(4)).OK()
		room.Pass(time.Minute)
		room.Start(60, 1)
		testenv.Expect(t, "Ann is the finalist", room.Me(tokens[0]).You.Flies, true)
	})
}

func TestTheHostsListOfAFinalBeginsWithItsFinalists(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	tokens := joinAll(room, "Ann", "Bo", "Cy", "Di")
	play(room, 0, tokens, 4, 3, 2, 1)
	course := room.Start(60, 3)
	room.Pass(30 * time.Second)
	room.Send(tokens[2], course.Run(2)).OK()
	host := room.Host("GET", "/host?round=2", nil).OK()
	testenv.Expect(t, "the rows", table(host.Rows), "Cy 2, Ann 0, Bo 0, Di 0")
	testenv.Expect(t, "marked as yet to fly", strings.Count(host.Body, `"finalist":true`), 2)
}

func TestARunThatGlidesOnReplacesItsStart(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		ann := room.Join("Ann")
		course := room.Start(60, 0)
		room.Pass(time.Minute)
		code := course.Run(3)
		whole := testenv.Must(replay.Verify(code))
		state := whole.Start()
		for state.Score < 3 {
			whole.Step(&state)
		}
		left := body{"replay": code, "ticks": state.Tick - 1} // a moment before the third pipe
		testenv.Expect(t, "left in flight", room.Call(ann, "POST", "/runs", left).OK().Best, 2)
		explains := func(format string) bool {
			export := room.Host("GET", "/export?format="+format, nil).OK().Body
			return strings.Contains(export, "Cut short at 2 after") && strings.Contains(export, "so scores 3.")
		}
		testenv.Expect(t, "the exports explain her replay", explains("csv") && explains("json"), true)
		testenv.Expect(t, "flown on", room.Send(ann, code).OK().Best, 3)
		testenv.Expect(t, "a whole run has a note", strings.Contains(room.Host("GET", "/export", nil).OK().Body, "note"), false)
		testenv.Expect(t, "the first again", room.Call(ann, "POST", "/runs", left).OK().Best, 3)
		testenv.Expect(t, "her runs", table(room.Another().Host("GET", "/players/1", nil).OK().Runs), " 3")

		cheat := course.Run(6)
		room.Call(ann, "POST", "/runs", body{"replay": cheat, "ticks": state.Tick + 200}).OK()
		room.Host("PATCH", fmt.Sprint("/runs/", room.Host("GET", "/players/1", nil).OK().Runs[0].ID), body{"struck": true}).OK()
		testenv.Expect(t, "a struck run flown on", room.Send(ann, cheat).OK().Best, 3)
	})
}

func TestAnOldRoundsNextBestStillHasItsReplay(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		ann := room.Join("Ann")
		course := room.Start(60, 0)
		room.Pass(time.Minute)
		second := course.Run(2)
		room.Send(ann, second).OK()
		room.Send(ann, course.Run(4)).OK()
		room.Pass(time.Minute)
		play(room, 0, nil)
		play(room, 0, nil)

		runs := room.Host("GET", "/players/1", nil).OK().Runs
		testenv.Expect(t, "to watch", runs[1].Replay, second)
		room.Send(ann, second).OK() // its first answer was lost
		room.Host("PATCH", fmt.Sprint("/runs/", runs[0].ID), body{"struck": true}).OK()
		testenv.Expect(t, "in the export", strings.Contains(room.Host("GET", "/export", nil).OK().Body, second), true)
	})
}

func TestTheResultsCanBeExportedWithoutTheDatabase(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		play(room, 0, joinAll(room, "Ann"), 3)
		want := room.Host("GET", "/export", nil).OK().Body
		testenv.Check(t, room.Store.Close())
		testenv.Expect(t, "the export", room.Host("GET", "/export", nil).OK().Body, want)
	})
}
