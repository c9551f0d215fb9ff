package leaderboard_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const noPrize = "does not count for the big screen or any prize"

func (e *event) setStand(game, board string) {
	testenv.Must(e.store.Configure(e.t.Context(), func(s *leaderboard.Settings) error {
		s.Game, s.Board, s.Ask = game, leaderboard.BoardKind(board), "Your email"
		return nil
	}))
}

// arrive is a guest whose game has had the server's first answer.
func (e *event) arrive(query string) *apptest.Rig {
	r := e.guest(query)
	e.answer(r)
	return r
}

func (e *event) expectContacts(want string) {
	e.t.Helper()
	var contacts []string
	for _, row := range testenv.Must(e.store.Roster(e.t.Context(), leaderboard.Board{Game: sim.Bird}, "", 10)).Rows {
		contacts = append(contacts, row.Contact)
	}
	testenv.Expect(e.t, "the host's contacts", strings.Join(contacts, ", "), want)
}

func TestTheBareAddressOpensWhatTheStandShows(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		testenv.Expect(t, "the game before the host has chosen", e.arrive("").State().Game, sim.Ghost)
		e.setStand("bird", "daily")
		for _, query := range []string{"", "lang=en"} {
			r := e.arrive(query)
			testenv.Expect(t, "the game", r.State().Game, sim.Bird)
			testenv.Expect(t, "the course", r.State().Seed, sim.DailySeed(sim.Bird, today))
			expectNoWords(r, noPrize)
			r.Use("switch-to-arcade")
			e.wait(r)
			testenv.Expect(t, "a game that the player then chooses", r.State().Game, sim.Arcade)
			r.ExpectWords(noPrize)
		}
		for _, query := range []string{"game=ghost", "seed=7", "together"} {
			testenv.Expect(t, "the game at ?"+query, e.arrive(query).State().Game, sim.Ghost)
		}

		quick := e.guest("")
		quick.Step(0)
		quick.Fly(1)
		e.answer(quick)
		quick.Crash()
		testenv.Expect(t, "a run that began before the answer", quick.State().Score, 1)
		quick.ExpectWords(noPrize)

		e.setStand("ghost", "today")
		e.score(quick, 1)
		expectNoWords(quick, noPrize)
	})
}

func TestARunOffTheStandGetsNoRankAndNoQuestion(t *testing.T) {
	for query, board := range map[string]string{"game=ghost": "today", "game=bird": "daily"} {
		t.Run(query, func(t *testing.T) {
			eachEvent(t, func(t *testing.T, e *event) {
				e.setStand("bird", board)
				r := e.arrive(query)
				expectOffStand := func() {
					t.Helper()
					e.wait(r)
					r.ExpectWords(noPrize)
					for _, unwanted := range []string{"you are number", "Your email", "question"} {
						expectNoWords(r, unwanted)
					}
				}
				expectOffStand()
				r.Score(2)
				expectOffStand()
				r.Use("submit")
				r.Enter("name", "Ann")
				expectOffStand()
				r.Use("board-all")
				expectOffStand()
				r.Use("close")
				expectOffStand()

				r.Use("to-stand")
				e.score(r, 1)
				expectNoWords(r, noPrize)
				r.ExpectWords("you are number 1 of 1")
				r.Use("standing")
				r.ExpectWords("Your email")
			})
		})
	}
}

func TestARunOnTheDailyCourseIsRankedOnTheStandsBoard(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		e.setStand("bird", "today")
		e.join("game=bird", "Bo", 3)
		e.join("game=bird&daily", "Ann", 2).ExpectWords("Today: you are number 2 of 2")
	})
}

func TestASkippedQuestionCanBeAnsweredAndCorrected(t *testing.T) {
	eachEvent(t, func(t *testing.T, e *event) {
		e.setStand("bird", "today")
		r := e.join("game=bird", "Ann", 2)
		r.Use("standing", "skip-contact")
		r = r.Reopen("game=bird", apptest.WithBoard)
		e.answer(r)
		r.Use("menu", "tab-board")
		for _, c := range []struct{ typed, stored string }{{"ann@exmaple.com", "ann@exmaple.com"}, {" ", "ann@exmaple.com"}, {"ann@example.com", "ann@example.com"}} {
			r.Use("answer-again")
			r.Enter("contact", c.typed)
			e.answer(r)
			e.expectContacts(c.stored)
			r.ExpectWords("The host has your answer.")
			r.ExpectWords("1. Ann")
		}

		// Whoever gets a released name must not be able to redirect its prize, and is told that they have not.
		orderByName(t, e.store, "release", "Ann")
		other := e.join("game=bird", "Ann", 1)
		other.Use("standing", "answer-again")
		other.Enter("contact", "other@example.com")
		e.answer(other)
		other.ExpectWords("from another device")
		e.expectContacts("ann@example.com")
	})
}
