package activity

import (
	"strconv"

	"example.com/flappy/internal/game/coach"
	"example.com/flappy/internal/game/ui"
)

var adviceSentences = [...]string{
	coach.Sooner: "practice.sooner", coach.Later: "practice.later", coach.OneFewer: "practice.one-fewer", coach.OneMore: "practice.one-more",
}

// advise works out how close the crash was. It is called at the end of the lockout, because a tap that came
// too late to save the flyer arrives during the lockout.
func (a *Attempts) advise() {
	if a.plan.Course.Contest { // the buzzer may have ended the run
		return
	}
	attempt := coach.Attempt{Run: a.result.Run, End: a.live.Now, LateTick: a.live.LateTick(), Pace: a.pace()}
	if a.practising() {
		attempt.FromTick = a.approach[len(a.approach)-1]
	}
	a.advice = coach.Advise(&attempt)
}

func (a *Attempts) adviceText() string {
	return a.session.Say.Text(adviceSentences[a.advice.Change], "millis", strconv.Itoa(a.advice.Millis))
}

func (a *Attempts) describeAdvice(screen *ui.Control) {
	if a.advice.Change != coach.None {
		Actions(screen).Add(ui.Text, a.adviceText(), "").Role = ui.Aside
	}
}
