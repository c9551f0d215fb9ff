package app

import (
	"example.com/flappy/internal/scene"
	"example.com/flappy/internal/store"
	"example.com/flappy/internal/text"
	"example.com/flappy/replay"
)

// result is what is known of a run once it has ended.
type result struct {
	scene.Result
	code    string
	noCode  error // why there is no code
	ranking bool  // a leaderboard would take it
}

// Abandon ends a run in progress by letting the flyer fall, so that its score is not lost. Hosts
// call it when the game closes.
func (a *App) Abandon() {
	p := &a.play
	if a.watching() || p.mode != scene.Playing && p.mode != scene.Paused {
		return
	}
	for !p.flight.now.Over() {
		p.flight.record(p.takePress())
	}
	a.finish()
}

func (a *App) finish() {
	p := &a.play
	score := p.flight.now.Score
	a.setMode(scene.GameOver)
	p.latched, p.sinceCrash = 0, 0
	p.result = result{Result: scene.Result{Headline: "GAME OVER", Note: medalNote(score)}}

	if a.watching() {
		p.result.Headline, p.result.code = "END OF REPLAY", a.watch.recording.Code
	} else {
		a.encodeRun()
		if a.enterRecords() {
			p.result.Headline, p.result.Celebrate = "NEW RECORD!", true
		}
		if a.racing() {
			a.judgeRace()
		}
	}
	a.announce(sentence(p.result.Headline) + " Score " + text.Int(score) + ", best " + text.Int(a.best()) + ". " + sentence(p.result.Note))
}

func (a *App) encodeRun() {
	p := &a.play
	run := &p.flight.run
	run.Slowed = p.speedPercent < 100 || a.course.tuning.Pace() < 1
	p.result.code, p.result.noCode = replay.Encode(*run)
	p.result.ranking = p.result.noCode == nil && a.standard() && !run.Slowed
}

func (a *App) enterRecords() (newBest bool) {
	p := &a.play
	score := p.flight.now.Score
	if !a.standard() {
		newBest = score > a.course.tunedBest
		a.course.tunedBest = max(a.course.tunedBest, score)
		return newBest
	}
	newBest = a.store.AddRun(a.course.game, p.speedPercent, store.Outcome{
		Score: score, Code: p.result.code, Daily: a.onDailyCourse(), Day: p.day,
	})
	if newBest && a.store.Failing() {
		a.notify("Your record could not be saved. It lasts until you close the game.")
	}
	return newBest
}

func medalNote(score int) string {
	medal := scene.MedalFor(score)
	if medal == scene.Platinum {
		return "PLATINUM: THE TOP MEDAL"
	}
	next := medal + 1
	return text.Int(next.Score()-score) + " MORE FOR " + text.Upper(next.String())
}

// sentence turns the canvas's capitals into something that a screen reader will not spell out.
func sentence(capitals string) string {
	s := capitals[:1] + text.Lower(capitals[1:])
	if s[len(s)-1] != '!' {
		s += "."
	}
	return s
}
