package activity

import (
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/replay"
)

const (
	pilotPipes = 100
	// pilotTicksPerFrame is well under a millisecond of searching in a browser.
	pilotTicksPerFrame = 5000
)

// planning is the title of a solo run, while the pilot looks for a way through its course.
type planning struct {
	*solo
	search *pilot.Search // nil once it has failed, or the player has moved on
}

// WatchPilot has the pilot fly the course that the player would get.
func (s *Session) WatchPilot() {
	s.Begin(func() Activity {
		alone := newSolo(s)
		return &planning{alone, pilot.NewSearch(*alone.live.Run, pilotPipes)}
	})
}

func (p *planning) Advance(millis float64) {
	p.solo.Advance(millis)
	s := p.session
	if p.phase != Title || s.Dialog != nil {
		p.search = nil
	}
	if p.search == nil {
		return
	}
	switch p.search.Advance(pilotTicksPerFrame) {
	case pilot.Searching:
	case pilot.Found:
		code, _ := replay.Encode(p.search.Run()) // an empty code is refused below
		p.search = nil
		s.WithRun(code, "", func(flock *flight.Flock) {
			flock.Runs[0].Alias = s.Say.Text("flock.pilot")
			s.Watch(Fixed(flock), s.Say.Text("watch.pilot"), s.PlayAlone)
		})
	default:
		p.search, s.Notice = nil, s.Say.Text("notice.no-way")
	}
}
