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
	s, status := m.session, m.session.Current().Status()
	game, daily := s.OnShow()
	replays := dialog.Add(ui.Group, s.Say.Text("menu.replays"), "")
	// A run in progress becomes the best as it is left, if it has a point and there is no other.
	willBeBest := status.Phase == activity.Paused && status.Counts() && status.Course.Standard() && status.Flight.Now.Score > 0
	if willBeBest || s.BestRun(game, daily) != "" {
		replays.AddButton("race-best", s.Say.Text("menu.race-best"), func() { s.RaceBest(game, daily) })
	}
	if course := friends.LatestCourse(s.Store); course != nil {
		replays.AddButton("friends", s.Say.Text("menu.friends"), func() { s.InviteFriends(course) })
	}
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

// openLink takes runs or records, as a link, a code or a stretch of chat.
func (m *menu) openLink(pasted string) {
	switch {
	case m.mover.Receive(pasted):
	case m.session.Query.Study:
		m.session.Study(pasted)
	default:
		m.session.Invite(pasted)
	}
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

// describeName lets a player who has shared a run change or take off their name.
func (m *menu) describeName(dialog *ui.Control) {
	if s := m.session; s.Store.Settings.Name != "" || s.Store.Settings.Nameless {
		s.AddNameField(dialog, s.Say.Text("name.save"), func(typed string) {
			if s.Rename(typed) {
				s.CloseDialog()
				s.Notice = s.Say.Text("name.saved")
			}
		})
	}
}
