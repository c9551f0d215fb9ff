package leaderboard_test

import (
	"slices"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/sim"
)

// delay takes a rig's requests off the network, and returns the function by which they arrive after all.
func (e *event) delay(r *apptest.Rig) (arrive func()) {
	slow := slices.Clone(r.Server.Asked)
	r.Server.Asked = nil
	return func() {
		r.Server.Asked = append(r.Server.Asked, slow...)
		e.answer(r)
		e.wait(r)
	}
}

func correct(r *apptest.Rig, name string) {
	r.Enter("rename", name)
	r.Use("correction")
}

func TestALaterChoiceOfNameWinsOverASlowOne(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 2)
		r.Use("standing")

		correct(r, "Anna")
		arrive := e.delay(r)
		correct(r, "Annie")
		e.answer(r)
		arrive()
		e.expect(sim.Ghost, leaderboard.AllTime, "Annie 2")

		r.Use("leave-board")
		arrive = e.delay(r)
		correct(r, "Ann")
		e.answer(r)
		arrive()
		e.expect(sim.Ghost, leaderboard.AllTime, "Ann 2")

		correct(r, "Anna")
		arrive = e.delay(r)
		r.Use("leave-board")
		e.answer(r)
		arrive()
		e.expect(sim.Ghost, leaderboard.AllTime, "")
	})
}

func TestATabThatIsOvertakenByAnotherShowsTheLaterName(t *testing.T) {
	eachEvent(t, func(_ *testing.T, e *event) {
		r := e.join("", "Ann", 2)
		otherTab := r.Reopen("", apptest.WithBoard)
		e.score(otherTab, 1)
		r.Use("standing")
		r.Use("leave-board")
		arrive := e.delay(r)
		otherTab.Use("standing")
		correct(otherTab, "Anna")
		e.answer(otherTab)
		arrive()
		r.ExpectWords("1. Anna 2")
		expectNoWords(r, "later choice")
	})
}
