package app

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/together"
	"example.com/flappy/internal/game/transfer"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// menu is the dialog behind the toolbar's last button.
type menu struct {
	session       *activity.Session
	links         *friends.Links
	newLink       newLink
	changes       MenuChanges
	languages     Languages // nil if there are none
	mover         transfer.Mover
	canFullScreen bool
	lookOf        func(sim.Game) scene.Look
	page          int
	language      string // one that the player has chosen, and that has yet to arrive
}

// Tab is a page of the menu.
type Tab struct {
	ID       string
	Label    string // the key of a sentence
	Describe func(*ui.Control)
	Enter    func() // may be nil
}

func (m *menu) pages() []Tab {
	settings := Tab{"tab-settings", "menu.settings", m.describeSettings, nil}
	if m.inContest() {
		return []Tab{settings}
	}
	return append([]Tab{
		{"tab-play", "menu.play", m.describePlay, nil},
		settings,
		{"tab-records", "menu.records", m.describeRecords, nil},
	}, m.changes.Tabs...)
}

// inContest reports whether a round is being flown, which leaves nothing to choose but settings.
func (m *menu) inContest() bool { return m.session.Current().Status().Course.Contest }

// game returns the game on show, which in a race may not be the player's choice.
func (m *menu) game() sim.Game { return m.session.Current().Status().Course.Game }

func (m *menu) open() {
	if m.changes.Locked != nil && m.changes.Locked() {
		return
	}
	describe := m.describe
	if m.changes.OnlySettings != nil {
		describe = m.describeOnlySettings
	}
	m.page = 0
	m.session.OpenDialog(&activity.Dialog{Name: "menu", Describe: describe})
}

func (m *menu) describe(dialog *ui.Control) {
	s, pages := m.session, m.pages()
	dialog.Label = s.Say.Text("menu.title")
	tabs := dialog.Add(ui.Tabs, s.Say.Text("menu.pages"), "")
	for i, page := range pages {
		tabs.AddOption(page.ID, s.Say.Text(page.Label), i == m.page, func() {
			m.page, s.Problem = i, ""
			if page.Enter != nil {
				page.Enter()
			}
		})
	}
	pages[m.page].Describe(dialog)
}

func (m *menu) describePlay(dialog *ui.Control) {
	s, status := m.session, m.session.Current().Status()
	if !s.OneGame {
		games := s.AddSetting(dialog, save.Game, int(m.game()), func(game int) { m.chooseGame(sim.Game(game)) })
		for i, game := range sim.Games() {
			games.Children[i].Value = game.String() // for its picture
			games.Children[i].Add(ui.Text, s.Say.Text("start.level."+game.String()), "")
		}
	}
	course := save.Off
	switch {
	case status.Flock != nil || status.Together:
		course = -1 // it is neither
	case s.Daily:
		course = save.On
	}
	game := m.game()
	if s.OneGame {
		game = s.Game
	}
	courses := s.AddSetting(dialog, save.Course, course, func(daily int) { m.play(game, daily == save.On) })
	if !s.NoTogether {
		courses.AddOption("together", s.Say.Text("together.menu"), status.Together, func() { m.playTogether(game) })
	}
	if course == save.On {
		dialog.Add(ui.Text, s.Say.Text("menu.next-course", s.Calendar.UntilNextCourse()...), "")
	}
	m.describeReplays(dialog)
}

// chooseGame changes the game. Players who were playing together go on together.
func (m *menu) chooseGame(game sim.Game) {
	if m.session.Current().Status().Together {
		m.playTogether(game)
	} else {
		m.play(game, m.session.Daily)
	}
}

// playTogether invites players to a game, or goes back to their match of it.
func (m *menu) playTogether(game sim.Game) {
	s := m.session
	if game == s.Game && s.Current().Status().Together {
		s.CloseDialog()
		return
	}
	s.Game = game
	together.Begin(s)
}

// play goes to a game and a course. If those are being played already, it only closes the menu, so a paused
// run is kept.
func (m *menu) play(game sim.Game, daily bool) {
	s := m.session
	if status := s.Current().Status(); game == s.Game && daily == s.Daily && status.Flock == nil && !status.Together {
		s.CloseDialog()
		return
	}
	s.Game, s.Daily = game, daily
	s.PlayAlone()
}

// addSettings adds settings to a dialog. It leaves out the reaction time while the audio guide is off, and the
// speed during a contest's round.
func (m *menu) addSettings(dialog *ui.Control, settings ...save.Setting) {
	s := m.session
	for _, setting := range settings {
		if (setting != save.Reaction || s.Store.Settings.Is(save.Guide)) && (setting != save.Speed || !m.inContest()) {
			s.AddSetting(dialog, setting, s.Store.Settings.Values[setting], nil)
		}
	}
}

// describeOnlySettings is the whole menu, where a client has cut it down.
func (m *menu) describeOnlySettings(dialog *ui.Control) {
	dialog.Label = m.session.Say.Text("menu.settings")
	m.addSettings(dialog, m.changes.OnlySettings...)
	if m.languages != nil {
		m.addLanguages(dialog)
	}
}

func (m *menu) describeSettings(dialog *ui.Control) {
	s := m.session
	m.addSettings(dialog, save.GeneralSettings()...)
	m.links.AddNameField(dialog)
	if m.languages != nil {
		m.addLanguages(dialog)
	}
	if m.canFullScreen {
		dialog.Add(ui.Group, s.Say.Text("menu.window"), "").AddButton("full-screen", s.Say.Text("menu.full-screen"), s.Platform.ToggleFullScreen)
	}
	if s.Device == Keyboard || s.Device == Mouse {
		dialog.Add(ui.Text, s.Say.Text("menu.keys"), "")
	}
}
