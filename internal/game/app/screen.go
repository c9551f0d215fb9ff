package app

import (
	"slices"
	"strings"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
)

// screen caches the description of the controls. No code asks for a refresh. The description is made again
// whenever the situation differs from the one that it describes.
type screen struct {
	events    int
	described situation
	latest    *ui.Screen
	shown     *ui.Screen // the one that the platform has
}

// situation is everything on which the description depends. Any event may change anything, so events are
// simply counted. The other fields are what a frame or a press can change.
type situation struct {
	events   int
	activity activity.Activity
	status   activity.Status
	panels   activity.Panels
	calendar activity.Calendar
	device   Device
}

// takeScreen returns the screen if the platform has not seen it yet.
func (a *App) takeScreen() *ui.Screen {
	if a.currentScreen() == a.screen.shown {
		return nil
	}
	a.screen.shown = a.screen.latest
	return a.screen.shown
}

func (a *App) currentScreen() *ui.Screen {
	s := a.session
	if a.screen.events != a.screen.described.events {
		s.Refresh()
	}
	if now := (situation{a.screen.events, s.Current(), s.Current().Status(), s.Panels, s.Calendar, s.Device}); now != a.screen.described {
		a.screen.described, a.screen.latest = now, a.describe(now.status)
	}
	return a.screen.latest
}

func (a *App) describe(status activity.Status) *ui.Screen {
	s, d := a.session, &a.display
	screen := &ui.Screen{
		Game: status.Course.Game.String(), Look: d.look.Name, Palette: d.look.PaletteFor(s.HighContrast()),
		HighContrast: s.HighContrast(), ReducedMotion: s.ReducedMotion(), ActionsTop: d.layout.ActionsTop,
		InFlight: status.InFlight(), Guided: s.Store.Settings.Is(save.Guide), Linked: a.links.InUse() || a.menu.newLink.postponed,
		Overruled: overruled(s, &status),
	}
	root := &screen.Root
	a.describeToolbar(root.Add(ui.Toolbar, "", ""), &status)
	d.frame.Caption, d.frame.Prompt, d.frame.Result = "", "", scene.Result{}
	s.Current().Describe(&d.frame, root)
	if !status.InFlight() {
		describeNotices(root, s)
	}
	if s.Dialog != nil {
		dialog := root.Add(ui.Dialog, "", s.Dialog.Name)
		describeDialog(dialog, s)
		dropRepeatedLines(root.Part(ui.Actions), dialog)
	}
	root.Add(ui.Status, s.Announcement, "")
	return screen
}

// overruled returns [ui.Screen.Overruled].
func overruled(s *activity.Session, status *activity.Status) (keys string) {
	asked := s.Query
	if asked.HasGame && asked.Game != s.Game {
		keys += " game"
	}
	if asked.HasDaily && asked.Daily != s.Daily {
		keys += " daily"
	}
	if asked.HasSeed && s.Daily {
		keys += " seed"
	}
	if asked.Together && !status.Together {
		keys += " together"
	}
	return strings.TrimSpace(keys)
}

// dropRepeatedLines removes from the screen behind a dialog any line of text that the dialog has too.
func dropRepeatedLines(actions, dialog *ui.Control) {
	if actions == nil {
		return
	}
	actions.Children = slices.DeleteFunc(actions.Children, func(line *ui.Control) bool {
		return line.Kind == ui.Text && slices.ContainsFunc(dialog.Children, func(said *ui.Control) bool { return said.Label == line.Label })
	})
}

func (a *App) describeToolbar(bar *ui.Control, status *activity.Status) {
	say := a.session.Say
	bar.AddIcon("menu", say.Text("button.menu"), "menu", a.menu.open) // first, so that Tab leads to it
	if a.session.Store.Settings.Is(save.Sound) {
		bar.AddIcon("mute", say.Text("button.mute"), "sound", a.ToggleMute)
	} else {
		bar.AddIcon("mute", say.Text("button.unmute"), "muted", a.ToggleMute)
	}
	switch {
	case status.InFlight():
		bar.AddIcon("pause", say.Text("button.pause"), "pause", a.TogglePause)
	case status.Phase == activity.Paused && !status.Watching:
		bar.AddIcon("pause", say.Text("button.resume"), "play", a.TogglePause)
	}
}

func describeNotices(root *ui.Control, s *activity.Session) {
	rest := s.Advice + s.Notice
	if rest == "" {
		return
	}
	box := root.Add(ui.Notices, "", "")
	box.AddIcon("dismiss", s.Say.Text("button.dismiss"), "close", s.DismissNotices)
	for rest != "" {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		box.Add(ui.Text, line, "")
	}
}

func describeDialog(box *ui.Control, s *activity.Session) {
	box.Role = s.Dialog.Role
	box.AddIcon(ui.CloseID, s.Say.Text("button.close"), "close", s.CloseDialog)
	s.Dialog.Describe(box)
	if s.Problem != "" {
		box.Add(ui.Text, s.Problem, "").Role = ui.Problem
	}
}
