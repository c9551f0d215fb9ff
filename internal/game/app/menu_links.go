package app

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// describeReplays adds the part of the first page that is about recorded runs.
func (m *menu) describeReplays(dialog *ui.Control) {
	s := m.session
	replays := dialog.Add(ui.Group, s.Say.Text("menu.replays"), "")
	m.addRaceBest(replays)
	m.links.AddFriendsButton(replays)
	s.AddLastReplay(replays)
	replays.AddButton("pilot", s.Say.Text("menu.pilot"), s.WatchPilot)
	replays.AddButton("open-paste", s.Say.Text("start.paste"), func() {
		s.OpenDialog(&activity.Dialog{Name: "paste", Describe: m.describePasting})
	})
}

func (m *menu) describePasting(dialog *ui.Control) {
	say := m.session.Say
	dialog.Label = say.Text("start.paste")
	dialog.AddInput(ui.Field, "paste", say.Text("menu.paste"), "", m.openLink).Add(ui.Button, say.Text("menu.open"), "")
}

// recordsArrived puts the settings of another device into force.
func (m *menu) recordsArrived() {
	s, settings := m.session, &m.session.Store.Settings
	if s.Daily = settings.Is(save.Course); !s.OneGame {
		s.Game = sim.Game(settings.Values[save.Game])
	}
	if m.languages != nil && settings.Language != "" && settings.Language != s.Say.Language() {
		m.languages.Fetch(settings.Language)
	}
	friends.RecognizeRecords(s.Store)
	s.PlayAlone()
}
