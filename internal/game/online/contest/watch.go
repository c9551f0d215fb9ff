package contest

import (
	"math"
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// restTicks is how long the last crash is shown before the leaders fly again.
const restTicks = 3 * sim.TicksPerSecond / 2

// watch is the activity of a player who is not in a final and follows it. The leaders' best runs fly over and
// over, beside the live standings. Unlike a replay, they cannot be raced or shared: that would copy their
// names to where the host can no longer change them.
type watch struct {
	client   *Client
	playback flight.Playback
	millis   float64 // of the latest frame
}

func (c *Client) watchFinal() {
	w := &watch{client: c, millis: c.millis}
	if w.restart() {
		c.session.Begin(func() activity.Activity { return w })
	}
}

// restart starts the present leaders' runs from the beginning. It reports whether there are any.
func (w *watch) restart() bool {
	leaders := flockOf(w.client.view.above)
	if leaders != nil {
		w.playback.Start(leaders)
	}
	return leaders != nil
}

func (w *watch) Press(float64)         {}
func (w *watch) Handle(activity.Event) {}

func (w *watch) Advance(millis float64) {
	w.playback.Advance(activity.Steady((millis-w.millis)/1000) * sim.TicksPerSecond)
	w.millis = millis
	if w.playback.TicksSinceCrash() > restTicks {
		w.restart()
	}
}

func (w *watch) secondsLeft() int { return int(math.Ceil((w.client.schedule.ends - w.millis) / 1000)) }

func (w *watch) Status() activity.Status {
	return activity.Status{
		Phase: activity.Flying, Course: w.client.schedule.id.course(), Flight: &w.playback.Flight, Flock: w.playback.Flock,
		Watching: true, Counter: w.secondsLeft(),
	}
}

func (w *watch) Show(frame *scene.Frame) { w.playback.Show(frame) }

// Describe puts no headline in the frame, which the standings would cover on a phone.
func (w *watch) Describe(_ *scene.Frame, screen *ui.Control) {
	c, say := w.client, w.client.session.Say
	standings := screen.Add(ui.Standings, say.Text("contest.final"), "")
	for _, place := range c.view.above {
		standings.Add(ui.Row, place.label(), strconv.Itoa(place.score))
	}
	bar := screen.Add(ui.Transport, say.Text("contest.final"), "")
	bar.Add(ui.Text, say.Text("contest.left", "time", clock(w.secondsLeft())), "")
	bar.AddButton("practise", say.Text("contest.practise"), c.practise)
}
