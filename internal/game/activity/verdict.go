package activity

import (
	"strconv"
	"strings"

	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

// Verdict is how a run went, as keys of the catalogue.
type Verdict struct {
	Headline  string // in the canvas's capitals
	Spoken    string // with the places {score} and {best}
	Celebrate bool
	Detail    string // a finished sentence that is spoken next, if any
}

// GameOver is the verdict on a run that was nothing special.
var GameOver = Verdict{Headline: "headline.over", Spoken: "spoken.over"}

var (
	newRecord   = Verdict{Headline: "headline.record", Spoken: "spoken.record", Celebrate: true}
	won         = Verdict{Headline: "headline.won", Spoken: "spoken.won", Celebrate: true}
	drew        = Verdict{Headline: "headline.draw", Spoken: "spoken.draw"}
	lost        = Verdict{Headline: "headline.lost", Spoken: "spoken.lost"}
	endOfReplay = Verdict{Headline: "headline.replay", Spoken: "spoken.replay"}
)

// SoloVerdict is the verdict on a run that was flown alone.
func SoloVerdict(result *Result) Verdict {
	if result.NewRecord {
		return newRecord
	}
	return GameOver
}

// medalNotes says what there is to reach from each medal.
var medalNotes = [...]struct{ shown, spoken string }{
	scene.NoMedal:  {"note.bronze", "spoken.bronze"},
	scene.Bronze:   {"note.silver", "spoken.silver"},
	scene.Silver:   {"note.gold", "spoken.gold"},
	scene.Gold:     {"note.platinum", "spoken.platinum"},
	scene.Platinum: {"note.top", "spoken.top"},
}

func (v Verdict) shown(s *Session, score int) scene.Result {
	result := scene.Result{Headline: s.Say.Text(v.Headline), Celebrate: v.Celebrate, NoMedals: s.NoMedals}
	if !s.NoMedals {
		result.Note = s.Say.Text(medalNotes[scene.MedalFor(score)].shown, "points", pointsToMedal(score))
	}
	return result
}

func (v Verdict) spoken(s *Session, score, best int) string {
	said := strings.TrimSpace(s.Say.Text(v.Spoken, "score", strconv.Itoa(score), "best", strconv.Itoa(best)) + " " + v.Detail)
	if s.NoMedals {
		return said
	}
	return said + " " + s.Say.Text(medalNotes[scene.MedalFor(score)].spoken, "points", pointsToMedal(score))
}

func pointsToMedal(score int) string {
	return strconv.Itoa((scene.MedalFor(score) + 1).Score() - score)
}

func soundCrash(s *Session, crash sim.Crash, celebrate bool) {
	s.Sound(sound.Hit)
	if crash != sim.HitFloor {
		s.Sound(sound.Fall)
	}
	if celebrate {
		s.Sound(sound.Record)
	}
}
