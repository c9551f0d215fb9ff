package app

import (
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/text"
)

// caption says what kind of run this is, unless it is an ordinary one.
func (a *App) caption() string {
	c, p := &a.course, &a.play
	switch {
	case a.watching():
		return "" // the replay's controls lie where a caption would
	case a.racing() && p.mode == scene.GameOver:
		return "YOU " + text.Int(p.flight.now.Score) + ", RIVAL " + text.Int(c.rival.End.Score)
	case a.racing():
		return "RACE: BEAT " + text.Int(c.rival.End.Score)
	case !a.standard():
		return "TUNED: NO RECORDS"
	case c.daily:
		best, streak := p.records.Daily(p.day)
		return "DAILY: BEST " + text.Int(best) + ", STREAK " + text.Int(streak)
	case p.speedPercent < 100:
		return text.Int(p.speedPercent) + "% SPEED"
	}
	return ""
}

// prompt says what a press would do or, as a replay begins, whose it is.
func (a *App) prompt() string {
	p := &a.play
	switch {
	case a.watching() && p.mode == scene.Playing && p.flight.now.Tick < watchTitleTicks:
		return "WATCHING " + a.watch.recording.title
	case a.watching() || a.lockedOut() || p.countdown > 0 || p.mode == scene.Playing:
		return ""
	case p.mode == scene.Idle:
		return a.device.verb() + " TO FLY"
	case p.mode == scene.Paused:
		return a.device.verb() + " TO GO ON"
	}
	return a.device.verb() + " TO RETRY"
}
