package app

import (
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

func (m *menu) describeRecords(dialog *ui.Control) {
	s := m.session
	for _, speed := range save.Speed.Options() {
		if records := s.Store.Records(m.game(), speed.Value); speed.Value == 100 || records.Runs > 0 {
			m.describeFigures(dialog, records, speed.Value)
		}
	}
	if !m.lookOf(m.game()).NoPlaces {
		m.describePlaces(dialog)
	}
	dialog.AddButton("move", s.Say.Text("move.open"), m.mover.Open)
	m.describeDailies(dialog)
}

// describePlaces shows a postcard of each place that a best has reached, at any speed. The names of the
// others are kept as a surprise.
func (m *menu) describePlaces(dialog *ui.Control) {
	s, game, best := m.session, m.game(), 0
	for _, speed := range save.Speed.Options() {
		best = max(best, s.Store.Records(game, speed.Value).Best)
	}
	names := "place.pixel."
	if game == sim.Ghost {
		names = "place.sketch."
	}
	cards := dialog.Add(ui.Group, s.Say.Text("place.heading"), "")
	for place := range scene.Places {
		if best >= place.Score() {
			cards.AddPostcard(s.Say.Text(names+strconv.Itoa(int(place))), game, place)
		} else {
			cards.Add(ui.Postcard, s.Say.Text("place.unseen", "score", strconv.Itoa(place.Score())), "")
		}
	}
}

func (m *menu) describeFigures(dialog *ui.Control, records *save.Records, speed int) {
	s, game, today := m.session, m.game(), m.session.Calendar.Today()
	dialog.Add(ui.Heading, s.RecordsName(game, speed), "")
	figures := dialog.Add(ui.Group, "", "")
	figures.Add(ui.Figure, s.Say.Text("records.best"), strconv.Itoa(records.Best))
	figures.Add(ui.Figure, s.Say.Text("records.runs"), strconv.Itoa(records.Runs))
	figures.Add(ui.Figure, s.Say.Text("records.daily"), strconv.Itoa(records.DailyBest(today.Course)))
	if speed == 100 { // one streak serves all speeds
		figures.Add(ui.Figure, s.Say.Text("records.streak"), strconv.Itoa(s.Store.Streak(game, today)))
	}
	if len(records.Recent) > 0 {
		chart := dialog.Add(ui.Chart, s.Say.Text("records.recent"), "")
		for _, score := range records.Recent {
			chart.Add(ui.Figure, "", strconv.Itoa(score))
		}
	}
	m.addRun(dialog, "best-"+strconv.Itoa(speed), s.Say.Text("records.best-run"), records.Best, records.BestRun)
	for i, run := range records.DailyRuns() {
		label := s.Say.Text("records.daily-run")
		if run.Day != today.Course {
			label = s.Say.Text("records.earlier-run", "date", activity.DateText(s.Say, run.Day))
		}
		m.addRun(dialog, [...]string{"daily-", "earlier-"}[i]+strconv.Itoa(speed), label, run.Score, run.Code)
	}
}

// addRun adds a row from which a run of the player's is watched or shared, if it has a code.
func (m *menu) addRun(dialog *ui.Control, id, label string, score int, code string) {
	if code == "" {
		return
	}
	s := m.session
	row := dialog.Add(ui.Row, label, strconv.Itoa(score))
	row.AddButton("watch-"+id, s.Say.Text("button.watch"), func() {
		s.WithOwnRun(code, func(own *flight.Recording) {
			s.Watch(activity.Fixed(flight.FlockOf(own)), s.Say.Text("watch.own"), s.PlayAlone)
		})
	})
	row.AddButton("share-"+id, s.Say.Text("button.share"), func() {
		s.WithOwnRun(code, func(own *flight.Recording) { m.links.Share(flight.FlockOf(own)) })
	})
}

func (m *menu) describeDailies(dialog *ui.Control) {
	s := m.session
	for i, daily := range s.Store.Records(m.game(), s.Speed()).Dailies {
		if i == 0 {
			dialog.Add(ui.Heading, s.Say.Text("records.dailies"), "")
		}
		label := activity.DateText(s.Say, daily.Day)
		if daily.Tries > 0 {
			label = s.Say.Count("records.tries", daily.Tries, "date", label)
		}
		dialog.Add(ui.Row, label, strconv.Itoa(daily.Best))
	}
}
