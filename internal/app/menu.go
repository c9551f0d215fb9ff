package app

import (
	"example.com/flappy/internal/store"
	"example.com/flappy/internal/text"
	"example.com/flappy/internal/ui"
	"example.com/flappy/sim"
)

// The pages of the menu.
const (
	playTab = iota
	settingsTab
	recordsTab
	boardTab
)

var tabNames = [...]string{"Play", "Settings", "Records", "Board"}

var gameNames = [...]string{sim.Ghost: "Ghost", sim.Bird: "Bird", sim.Arcade: "Arcade"}

var settingMenus = [...]struct {
	setting store.Setting
	label   string
	options []string
}{
	{store.Sound, "Sound", []string{"On", "Off"}},
	{store.Speed, "Speed (each has its own records)", []string{"100%", "75%", "50%"}},
	{store.Guide, "Audio guide (a high tone means flap; a low one, wait)", []string{"Off", "On"}},
	{store.Reaction, "Your reaction time, for the guide", []string{"200 ms", "250 ms", "300 ms", "400 ms"}},
	{store.Motion, "Motion", []string{"System", "Reduced", "Full"}},
	{store.Contrast, "Contrast", []string{"System", "High", "Normal"}},
}

func (a *App) openMenu() {
	a.panels.tab = playTab
	a.openDialog("menu", "Menu", a.describeMenu)
}

func (a *App) describeMenu(menu *ui.Control) {
	tabs := menu.Add(ui.Tabs, "Pages", "")
	for tab, name := range tabNames {
		if tab != boardTab || a.config.Leaderboard != nil {
			tabs.AddOption("tab-"+text.Lower(name), name, tab == a.panels.tab, func() { a.showTab(tab) })
		}
	}
	switch a.panels.tab {
	case playTab:
		a.describePlay(menu)
	case settingsTab:
		a.describeSettings(menu)
	case recordsTab:
		a.describeRecords(menu)
	case boardTab:
		a.describeBoard(menu)
	}
}

func (a *App) showTab(tab int) {
	a.panels.tab, a.panels.problem = tab, ""
	if tab == boardTab {
		a.showBoard(a.course.daily)
	}
}

func (a *App) describePlay(menu *ui.Control) {
	games := menu.Add(ui.Group, "Game", "")
	for _, game := range sim.Games() {
		games.AddOption("game-"+game.String(), gameNames[game], game == a.course.game, func() {
			a.store.Choose(store.Game, int(game))
			a.playGame(game)
		}).Value = game.String()
	}

	courses := menu.Add(ui.Group, "Course", "")
	ordinary := a.course.rival == nil
	courses.AddOption("course-free", "Free play", ordinary && !a.course.daily, func() { a.playCourse(false) })
	courses.AddOption("course-daily", "Daily course", ordinary && a.course.daily, func() { a.playCourse(true) })

	replays := menu.Add(ui.Group, "Replays", "")
	if code := a.play.records.BestRun; code != "" {
		replays.AddButton("race-best", "Race your best", func() { a.withRun(code, "YOUR BEST", a.race) })
	}
	replays.AddButton("pilot", "Watch the pilot", a.watchPilot)
	menu.AddInput(ui.Field, "paste", "Replay code or link", "", func(pasted string) {
		if err := a.invite(pasted); err != nil {
			a.panels.problem = "That cannot be opened: " + err.Error() + "."
		}
	}).Add(ui.Button, "Open", "")
}

func (a *App) playCourse(daily bool) {
	a.course.daily = daily
	a.playGame(a.course.game)
}

func (a *App) describeSettings(menu *ui.Control) {
	for i := range settingMenus {
		setting := settingMenus[i].setting
		if setting == store.Reaction && !a.store.Settings.Guided() {
			continue
		}
		group := menu.Add(ui.Group, settingMenus[i].label, "")
		for value, label := range settingMenus[i].options {
			group.AddOption(setting.Key()+"-"+setting.Options()[value], label, a.store.Settings.Values[setting] == value,
				func() { a.choose(setting, value) })
		}
	}
	if a.config.CanFullScreen {
		menu.Add(ui.Group, "Window", "").AddButton("full-screen", "Full screen", a.host.ToggleFullScreen)
	}
}

func (a *App) describeRecords(menu *ui.Control) {
	game := a.course.game
	for _, percent := range store.SpeedPercents {
		records := a.store.Records(game, percent)
		heading := gameNames[game]
		if percent < 100 {
			if records.Runs == 0 {
				continue
			}
			heading += " at " + text.Int(percent) + "% speed"
		}
		menu.Add(ui.Heading, heading, "")
		today, streak := records.Daily(a.host.Today())
		figures := menu.Add(ui.Group, "", "")
		figures.Add(ui.Figure, "Best", text.Int(records.Best))
		figures.Add(ui.Figure, "Runs", text.Int(records.Runs))
		figures.Add(ui.Figure, "Daily best", text.Int(today))
		figures.Add(ui.Figure, "Day streak", text.Int(streak))
		if len(records.Recent) > 0 {
			chart := menu.Add(ui.Chart, "Recent scores", "")
			for _, score := range records.Recent {
				chart.Add(ui.Figure, "", text.Int(score))
			}
		}
	}
}
