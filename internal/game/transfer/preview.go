package transfer

import (
	"slices"
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// comparison lists how two stores differ, in sections.
type comparison struct {
	session       *activity.Session
	before, after *save.Store
	list          ui.Control
	heading       string // of the section, until its first row has been added
}

// preview returns what merging would change. It tries the merge on a copy, so the two cannot disagree.
func preview(s *activity.Session, theirs *save.Store, changesKey bool) []*ui.Control {
	today := s.Calendar.Today()
	c := comparison{session: s, before: s.Store, after: save.Open(copyOf(s.Store, today))}
	c.after.Merge(theirs, today)
	for _, game := range sim.Games() {
		for _, speed := range save.Speed.Options() {
			c.compareRecords(game, speed.Value, today)
		}
	}
	c.compareSettings()
	if changesKey {
		c.addRow("move.key", s.Say.Text("move.key-changes"))
	}
	return c.list.Children
}

func (c *comparison) compareRecords(game sim.Game, speed int, today save.Date) {
	before, after := c.before.Records(game, speed), c.after.Records(game, speed)
	c.heading = c.session.RecordsName(game, speed)
	c.addCount("records.best", before.Best, after.Best)
	c.addCount("records.runs", before.Runs, after.Runs)
	if len(before.Recent) > 0 && !slices.Equal(before.Recent, after.Recent) {
		c.addRow("records.recent", c.session.Say.Text("move.replaced"))
	}
	c.addCount("records.daily", before.DailyBest(today.Course), after.DailyBest(today.Course))
	if speed == 100 { // one streak serves all speeds
		c.addCount("records.streak", c.before.Streak(game, today), c.after.Streak(game, today))
	}
	days := 0
	for _, daily := range after.Dailies {
		if daily != before.Daily(daily.Day) {
			days++
		}
	}
	if days > 0 {
		c.addRow("records.dailies", c.session.Say.Count("move.days", days))
	}
}

func (c *comparison) compareSettings() {
	s, before, after := c.session, &c.before.Settings, &c.after.Settings
	c.heading = s.Say.Text("menu.settings")
	for i := range before.Values {
		setting := save.Setting(i)
		c.add(setting.Label(), s.OptionName(setting.Option(before.Values[i])), s.OptionName(setting.Option(after.Values[i])))
	}
	c.add("language.setting", before.Language, after.Language)
	c.add("move.name", before.Name, after.Name)
}

func (c *comparison) addCount(label string, before, after int) {
	c.add(label, strconv.Itoa(before), strconv.Itoa(after))
}

func (c *comparison) add(label, before, after string) {
	switch before {
	case after:
	case "":
		c.addRow(label, after)
	default:
		c.addRow(label, c.session.Say.Text("move.change", "before", before, "after", after))
	}
}

func (c *comparison) addRow(label, change string) {
	if c.heading != "" {
		c.list.Add(ui.Heading, c.heading, "")
		c.heading = ""
	}
	c.list.Add(ui.Row, c.session.Say.Text(label), change)
}
