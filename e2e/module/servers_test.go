package module_test

import (
	"log/slog"
	"math/rand/v2"
	"net/http/httptest"
	"testing"
	"testing/fstest"
	"time"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// withLeaderboard returns twins whose requests go to a real leaderboard.
func withLeaderboard(t *testing.T) *twins {
	w := newTwins(t, onlineModule, 1)
	db := testenv.Must(database.Open(dbtest.SQLite(t)))
	t.Cleanup(func() { testenv.Check(t, db.Close()) })
	testenv.Check(t, db.Migrate(t.Context()))
	board := leaderboard.Server{Store: leaderboard.NewStore(db), HostKey: roomtest.Key, Log: slog.New(slog.DiscardHandler), Now: time.Now}
	listening := httptest.NewServer(testenv.Must(board.Handler(t.Context(), testenv.Must(website.New(fstest.MapFS{})))))
	t.Cleanup(listening.Close)
	w.serverURL = listening.URL + "/"
	return w
}

func TestALeaderboardsAnswersAreTakenAlike(t *testing.T) {
	w := withLeaderboard(t).start("leaderboard")
	w.score(2)
	w.use("submit")
	w.enter("name", "Zoë")
	w.await("the server's yes", func() bool { return w.accepted > 0 })
	w.wander(60)
}

func TestAKiosksAnswersAreTakenAlike(t *testing.T) {
	w := withLeaderboard(t)
	for _, member := range w.fetch("GET", "api/v1/host", roomtest.Key, "").Members {
		if member.Key == "kioskKey" {
			w.kioskKey = member.Scalar
		}
	}
	w.start("kiosk").pass(500)
	w.press(app.Input{Device: app.Keyboard}, w.millis)
	w.score(2)
	w.use("save")
	w.enter("name", "Zoë")
	w.await("the server's yes", func() bool { return w.accepted > 0 })
	w.send("present")
	w.wander(40)
}

func TestAContestsAnswersAreTakenAlike(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	w := newTwins(t, onlineModule, 1)
	w.serverURL, room.Contest.Random = room.URL, rand.New(rand.NewPCG(1, 0))
	w.start("contest").enter("name", "Zoë")
	rival := room.Join("Ann")
	w.pass(500)
	course := room.Start(600, 0)
	room.Pass(30 * time.Second)
	room.Send(rival, course.Run(3)).OK()
	w.await("the round", func() bool { return w.state().Seed == room.Get("").Round.Seed })
	w.pass(4000)
	w.score(2)
	testenv.Expect(t, "standings", roomtest.Table(room.Get("").Standings), "Ann 3, Zoë 2")
	w.wander(40)
}

func TestTheExhibitIsTheSame(t *testing.T) {
	for _, game := range sim.Games() {
		w := newTwins(t, onlineModule, 1).start("")
		w.send("resize", 1920, 1080)
		const flyers = 30
		runs := []any{"exhibit", game}
		for i := range flyers {
			code := pilottest.Code(t, game, 4_000_000_000, 4-i%4) // the first is the longest
			runs = append(runs, code, testenv.Must(replay.Verify(code)).End.Tick, pick(w.random, "Ann", "Zoë", "名前"), i)
		}
		w.send(runs...)
		for moment := 0.0; moment < 900; moment += 10 * w.random.Float64() {
			poses := []any{"pose", moment, 0.3, 0.1}
			for i := range flyers {
				poses = append(poses, moment, i%3 == 0, i == 3)
			}
			w.send(poses...)
			w.step()
		}
		testenv.Expect(t, "the camera has passed pipes", w.state().Score > 1, true)
	}
}
