package activity

import (
	"strconv"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// addGames shows that there are three games, unless a server's button needs the player's attention.
func (o *solo) addGames(screen *ui.Control) {
	s := o.session
	if actions := screen.Part(ui.Actions); s.OneGame || s.NoDaily || actions != nil && actions.Part(ui.Button) != nil {
		return
	}
	for _, game := range sim.Games() {
		Actions(screen).AddOption("switch-to-"+game.String(), s.GameName(game), game == s.Game, func() {
			s.Store.Choose(save.Game, int(game))
			s.Game = game
			s.PlayAlone()
		})
	}
}

// addDaily puts today's course one tap from the title, and the way back from it. The button is in the
// toolbar, where a tap that is meant to start a run does not land.
func (o *solo) addDaily(screen *ui.Control) {
	s := o.session
	if o.onDaily() {
		Actions(screen).Add(ui.Text, s.Say.Text("start.daily-heading", "date", DateText(s.Say, o.card.date.Course)), "").Role = ui.Main
	}
	if s.NoDaily || s.Query.HasSeed || !o.course.Standard() {
		return
	}
	label, next := s.Say.Text("start.daily"), save.On
	if streak := s.Store.Streak(o.course.Game, s.Calendar.Today()); s.Daily {
		label, next = s.Say.Text("start.back"), save.Off // the caption has the streak
	} else if streak > 0 {
		label = s.Say.Text("start.daily-streak", "streak", strconv.Itoa(streak))
	}
	screen.Part(ui.Toolbar).AddButton("switch-course", label, func() {
		s.Store.Choose(save.Course, next)
		s.Daily = next == save.On
		s.PlayAlone()
	})
}
