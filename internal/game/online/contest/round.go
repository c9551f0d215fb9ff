package contest

import (
	"math"
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
)

// countedSeconds is how many of the last seconds before a round get the countdown's digits and beeps.
const countedSeconds = 3

// round is the activity of flying a round's course again and again, from its start to its buzzer.
type round struct {
	activity.Attempts
	client *Client
	id     roundID

	toStart, toEnd float64 // in seconds from the latest frame; 0 once that moment has passed
	rivals         *flight.Flock
	rivalsKey      string // the [keyOf] the places from which rivals was made
}

func newRound(c *Client) *round {
	s := c.session
	r := &round{client: c, id: c.schedule.id}
	r.keepTime(c.millis)
	r.Open(s, r)
	s.Announcement = s.Say.Text("contest.spoken-round", "round", strconv.Itoa(r.id.number))
	return r
}

func (r *round) keepTime(millis float64) {
	schedule := &r.client.schedule
	r.toStart, r.toEnd = max(0, schedule.starts-millis)/1000, max(0, schedule.ends-millis)/1000
}

// secondsShown returns the whole seconds to the start, or else to the buzzer.
func (r *round) secondsShown() int {
	if r.toStart > 0 {
		return int(math.Ceil(r.toStart))
	}
	return int(math.Ceil(r.toEnd))
}

func (r *round) counting() bool { return r.toStart > 0 && r.toStart <= countedSeconds }

// Plan returns the course of the next run, with the players ranked just above as its rivals. Opening their
// runs means simulating them, which is slow, so it is done only when they have changed.
func (r *round) Plan() activity.Plan {
	if above := r.client.view.above; keyOf(above) != r.rivalsKey {
		r.rivals, r.rivalsKey = flockOf(above), keyOf(above)
	}
	return activity.Plan{Course: r.id.course(), Seed: r.id.seed, Rivals: r.rivals}
}

func keyOf(places []place) (key string) {
	for _, place := range places {
		key += place.name + "\n" + strconv.Itoa(place.ticks) + "\n"
	}
	return key
}

// flockOf opens the runs of some places, each up to the tick at which it stopped counting. It returns nil if
// there are none.
func flockOf(places []place) *flight.Flock {
	var runs []*flight.Recording
	for _, place := range places {
		if run, err := flight.Open(place.replay, place.name); err == nil {
			run.StopAt(place.ticks)
			run.Player = strconv.Itoa(place.id)
			runs = append(runs, run)
		}
	}
	if runs == nil {
		return nil
	}
	return flight.FlockOf(runs...)
}

// takeNews updates the rivals on the title screen. During a run they stay as they were, so that flyers do not
// come and go. The exception is a correction by the host, which may have taken away a name that one of them
// shows.
func (r *round) takeNews(corrected bool) {
	if corrected || r.Attempts.Status().Phase == activity.Title {
		r.Follow(r.Plan().Rivals)
	}
}

func (r *round) Verdict(result *activity.Result) activity.Verdict {
	improved := r.client.runs.improved && result.Score > 0
	r.client.runs.improved = false
	switch {
	case r.toEnd == 0:
		return activity.Verdict{Headline: "contest.headline-time", Spoken: "contest.spoken-time"}
	case improved:
		return activity.Verdict{Headline: "banner.best", Spoken: "contest.spoken-best", Celebrate: true}
	}
	return activity.GameOver
}

func (r *round) Status() activity.Status {
	status := r.Attempts.Status()
	status.Best, status.Counter, status.Still = r.client.runs.best().Score, r.secondsShown(), false
	if r.counting() {
		status.Phase = activity.Countdown
	}
	return status
}

func (r *round) Press(millis float64) {
	if schedule := &r.client.schedule; millis >= schedule.starts && millis < schedule.ends {
		r.toStart = 0
		r.Attempts.Press(millis)
	}
}

func (r *round) Advance(millis float64) {
	s, shown, waiting := r.client.session, r.secondsShown(), r.toStart > 0
	if r.toEnd == 0 {
		r.Attempts.Advance(millis)
		return
	}
	r.Attempts.Advance(min(millis, r.client.schedule.ends))
	switch r.keepTime(millis); {
	case r.toEnd == 0:
		s.Announcement = s.Say.Text("contest.time-up")
		s.Sound(sound.Record)
		r.Stop()
	case waiting && r.toStart == 0:
		s.Announcement = s.Say.Text("spoken.go")
		s.Sound(sound.Score)
	case r.counting() && r.secondsShown() != shown:
		s.Sound(sound.GuideArrive)
	}
}

func (r *round) Show(frame *scene.Frame) {
	if r.Attempts.Show(frame); r.counting() {
		frame.Countdown = r.toStart
	}
}

func (r *round) Describe(frame *scene.Frame, screen *ui.Control) {
	c, say := r.client, r.client.session.Say
	r.Attempts.Describe(frame, &ui.Control{}) // its buttons would lead out of the round, so they are thrown away
	frame.Result.Note = say.Text("contest.best-counts")
	left := clock(r.secondsShown())
	switch rank := c.view.you.rank; {
	case r.toStart > 0:
		frame.Prompt, frame.Caption = say.Text("contest.get-ready"), say.Text("contest.round", "round", strconv.Itoa(r.id.number))
		if c.view.round.finalists > 0 {
			frame.Caption = say.Text("contest.final")
		}
	case r.toEnd == 0:
		frame.Prompt, frame.Caption = "", say.Text("contest.headline-time")
		activity.Actions(screen).AddButton("practise", say.Text("contest.practise"), c.practise)
	case rank == 0:
		frame.Caption = say.Text("contest.left", "time", left)
	default:
		frame.Caption = say.Text("contest.left-and-place", "time", left, "rank", strconv.Itoa(rank))
	}
	if status := r.Status(); !status.InFlight() && status.Phase != activity.LockedOut {
		c.AddStatus(screen, nil)
	}
}

// clock writes seconds as 2:05.
func clock(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}
