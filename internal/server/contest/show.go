package contest

import (
	"crypto/hmac"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"example.com/flappy/internal/look/theme/kit"
	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/sim"
)

// The times of a show.
const (
	showInterval    = 5 * time.Second // before each course, with the totals so far
	showFlying      = 4 * time.Minute // shared among the courses; each gets between shortestHurried and longestCourse
	shortestHurried = 15 * time.Second
	longestCourse   = 45 * time.Second
	showLineUp      = 8 * time.Second // for the flyers to set off one after another, and for the last to fall
	showCeremony    = 5 * time.Second // until the podium has its winner
)

// Show puts runs that bots have already flown on the big screen: a lobby, a finale for each course, and
// the podium. It has no players and no database, and tells no result before the screen is due to show it.
type Show struct {
	Game     sim.Game
	MaxScore int
	Bots     []string // their names; a bot's number is its place here, from 1
	Courses  []ShownCourse
	Now      func() time.Time
	Key      string // only its holder may start the show or skip a course; if it is empty, nobody may

	mutex sync.Mutex
	began time.Time // when the show started; skipping a course moves it earlier
}

// ShownCourse is one course of a [Show].
type ShownCourse struct {
	Runs   []ShownPlace // the longest first
	Totals []ShownPlace // after this course, the best first, and with no runs
}

// ShownPlace is a bot's run or its total.
type ShownPlace struct {
	Number, Rank, Score int
	Ticks               int
	Replay              string
}

// showMoment is where a show stands.
type showMoment struct {
	stage        Stage
	course       int           // from 0
	starts, ends time.Duration // how long from now the course's finale starts and ends
}

func (s *Show) moment() showMoment {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.momentLocked()
}

func (s *Show) momentLocked() showMoment {
	if s.began.IsZero() {
		return showMoment{stage: Lobby}
	}
	allowed := min(max(showFlying/time.Duration(len(s.Courses)), shortestHurried), longestCourse)
	m := showMoment{ends: s.began.Sub(s.Now())}
	for i, course := range s.Courses {
		m.course, m.starts = i, m.ends+showInterval
		m.ends = m.starts + min(showLineUp+durationOf(course.Runs[0].Ticks), allowed)
		switch {
		case m.starts > 0:
			m.stage = Countdown
			return m
		case m.ends > 0:
			m.stage = Finale
			return m
		}
	}
	m.stage = Finished
	return m
}

// Over reports whether the room has had time to see the winner.
func (s *Show) Over() bool {
	m := s.moment()
	return m.stage == Finished && m.ends <= -showCeremony
}

// Handler serves the big screen, and the game in which to watch runs afterwards.
func (s *Show) Handler(site *website.Site, log *slog.Logger) (http.Handler, error) {
	var colors string
	for _, color := range kit.Colors {
		colors += fmt.Sprintf("#%08x ", uint32(color))
	}
	bots := map[string]any{"Courses": len(s.Courses), "MaxScore": s.MaxScore, "Colors": colors}
	pages, err := site.WithPages("show", website.Page{Path: "screen", Folder: "contest/screen", Data: map[string]any{"Bots": bots}})
	if err != nil {
		return nil, err
	}
	return server.NewAPI(log, nil).Handler(pages, []server.Route{
		server.Handle("GET /api/v1/contest/screen", s.readScreen),
		server.Handle("GET /api/v1/contest/finale", s.readFinale),
		server.Handle("POST /api/v1/contest/rounds", s.start).Behind(s.guard),
		server.Handle("POST /api/v1/contest/rounds/reveal", s.skipCourse).Behind(s.guard),
	}), nil
}

func (s *Show) guard(answer server.Endpoint) server.Endpoint {
	return func(r *server.Request) error {
		if s.Key == "" || !hmac.Equal([]byte(r.Bearer()), []byte(s.Key)) {
			return server.ErrWrongKey
		}
		return answer(r)
	}
}

func (s *Show) start(r *server.Request, sent server.Nothing) (screenJSON, error) {
	s.mutex.Lock()
	if s.began.IsZero() {
		s.began = s.Now()
	}
	s.mutex.Unlock()
	return s.readScreen(r, sent)
}

// skipCourse ends the course that is being flown. It does nothing in the interval before the next one, so a
// double click skips only one course.
func (s *Show) skipCourse(r *server.Request, sent server.Nothing) (screenJSON, error) {
	s.mutex.Lock()
	if m := s.momentLocked(); m.stage == Finale {
		s.began = s.began.Add(-m.ends)
	}
	s.mutex.Unlock()
	return s.readScreen(r, sent)
}

func (s *Show) readScreen(*server.Request, server.Nothing) (screenJSON, error) {
	m := s.moment()
	answer := screenJSON{
		Version: int64(m.course + 1), Contenders: len(s.Bots),
		Finalists: []personJSON{}, Missing: []personJSON{}, Overall: []placeJSON{}, Flock: []placeJSON{},
	}
	answer.Standings = []placeJSON{}
	answer.momentJSON = momentJSON{Contest: 1, Phase: "results", Stage: m.stage, NextGame: server.GameOf(s.Game), Players: len(s.Bots)}
	for i, name := range s.Bots {
		answer.Arrivals = append(answer.Arrivals, personJSON{i + 1, name})
	}
	if m.stage != Lobby {
		starts := int32(m.starts.Milliseconds())
		answer.Round = &roundJSON{
			Number: m.course + 1, Game: server.GameOf(s.Game),
			StartsInMs: starts, EndsInMs: starts, ClosesInMs: starts, RevealsInMs: int32(m.ends.Milliseconds()),
		}
	}
	if m.stage == Finished {
		answer.Overall = s.places(s.Courses[m.course].Totals)
	} else if m.course > 0 {
		answer.Overall = s.places(s.Courses[m.course-1].Totals)
	}
	return answer, nil
}

func (s *Show) readFinale(*server.Request, server.Nothing) (finaleJSON, error) {
	m := s.moment()
	if m.stage != Finale {
		return finaleJSON{}, ErrNoRound
	}
	return finaleJSON{1, m.course + 1, s.places(s.Courses[m.course].Runs)}, nil
}

func (s *Show) places(shown []ShownPlace) []placeJSON {
	places := make([]placeJSON, len(shown))
	for i, p := range shown {
		places[i] = placeJSON{Rank: p.Rank, ID: p.Number, Name: s.Bots[p.Number-1], Score: p.Score, Ticks: p.Ticks, Replay: p.Replay}
	}
	return places
}
