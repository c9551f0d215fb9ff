package contest_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

// hostsView is all that an undo must put back.
func hostsView(room *roomtest.Room) string {
	host := room.Host("GET", "/host", nil).OK()
	view := fmt.Sprint(host.Stage, host.Rows, host.Late)
	for id := range len(host.Rows) {
		view += fmt.Sprint(room.Host("GET", fmt.Sprint("/players/", id+1), nil).OK().Runs)
	}
	return view
}

func TestEachOrderSaysHowToUndoIt(t *testing.T) {
	inEachRoom(t, func(t *testing.T, room *roomtest.Room) {
		tokens := joinAll(room, "Ann", "Bo", "Cy", "Di")
		course := room.Start(60, 0)
		room.Pass(time.Minute)
		for score := 2; score <= 6; score++ { // as many as are kept
			room.Send(tokens[0], course.Run(score)).OK()
		}
		room.Pass(2 * time.Minute)
		room.Send(tokens[0], course.Run(8)).Refused(409, "late")
		room.Send(tokens[1], course.Run(9)).Refused(409, "late")
		setStatus(room, "banned", 4).OK()
		late, best := room.Host("GET", "/host", nil).OK().Late, room.Host("GET", "/players/1", nil).OK().Runs[0]
		before := hostsView(room)

		for _, order := range []struct {
			method, path string
			body         body
			changed      int
		}{
			{"PATCH", "/players/1", body{"name": "Anna"}, 1},
			{"PATCH", "/players/1", body{"generate": true}, 1},
			{"PATCH", "/players", body{"players": []int{1, 1, 4}, "status": "removed"}, 2},
			{"PATCH", "/players", body{"players": []int{3, 4}, "status": "banned"}, 1},
			{"POST", "/sweep", body{"from": 2}, 2},
			{"PATCH", fmt.Sprint("/runs/", best.ID), body{"struck": true}, 1},
			{"PATCH", fmt.Sprint("/runs/", late[0].ID), body{"struck": false}, 1},
			{"PATCH", fmt.Sprint("/runs/", late[0].ID), body{"struck": true}, 1},
			{"PATCH", "/runs", body{"runs": []int{late[0].ID, late[1].ID, 9999}, "struck": false}, 2},
			{"PATCH", "/rounds/1", body{"discarded": true}, 1},
			{"POST", "/finish", nil, 1},
		} {
			what := fmt.Sprint(order.path, order.body)
			done := room.Host(order.method, order.path, order.body).OK()
			testenv.Expect(t, what+" changed", done.Changed, order.changed)
			testenv.Expect(t, what+" shows", hostsView(room) != before, true)
			testenv.Expect(t, what+" undone", room.Host("POST", "/undo", done.Undo).OK().Changed, order.changed)
			testenv.Expect(t, what+" after the undo", hostsView(room), before)
			testenv.Expect(t, what+" undone again", room.Host("POST", "/undo", done.Undo).OK().Changed, 0)
		}
		testenv.Expect(t, "after a restart", hostsView(room.Another()), before)
	})
}

func TestAnUndoSaysWhyItCannotBeDone(t *testing.T) {
	t.Parallel()
	room := roomtest.New(t, dbtest.SQLite(t))
	ann := room.Join("Ann")
	removal := setStatus(room, "removed", 1).OK()
	again := setStatus(room, "removed", 1).OK()
	testenv.Expect(t, "the same order again", fmt.Sprint(again.Changed, again.Undo == nil), "0 true")

	room.Call(ann, "POST", "/players", body{"name": "Bo"}).OK()
	room.Host("POST", "/undo", removal.Undo).Refused(409, "rejoined")
	room.Host("POST", "/undo", nil).Refused(400, "bad_request")

	room.Host("POST", "/next", nil).OK()
	testenv.Expect(t, "in the next contest", room.Host("POST", "/undo", removal.Undo).OK().Changed, 0)
}
