package activity

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

const minutesPerDay = 24 * 60

// Calendar is the time of day, to the minute.
type Calendar struct {
	minutes     int // since 1970, in UTC
	zoneMinutes int
}

func calendarOf(platform Platform) Calendar {
	seconds, zoneMinutes := platform.Now()
	return Calendar{int(seconds / 60), zoneMinutes}
}

// Today returns the date.
func (c Calendar) Today() save.Date {
	return save.Date{Course: c.minutes / minutesPerDay, Local: (c.minutes + c.zoneMinutes) / minutesPerDay}
}

// UntilNextCourse returns the time until the next daily course, to fill a sentence's {hours} and {minutes}.
func (c Calendar) UntilNextCourse() []string {
	left := minutesPerDay - c.minutes%minutesPerDay
	return []string{"hours", strconv.Itoa(left / 60), "minutes", strconv.Itoa(left % 60)}
}

// DayOf returns the day whose daily course a run is on, within the last ten years. It tries tomorrow too, in
// case this device's clock is behind.
func (c Calendar) DayOf(run *replay.Run) (day int, found bool) {
	const days = 3653
	tomorrow := c.Today().Course + 1
	for day = tomorrow; day > tomorrow-days; day-- {
		if sim.DailySeed(run.Game, day) == run.Seed {
			return day, !run.Tuned()
		}
	}
	return 0, false
}

var months = [...]struct {
	date string // a key of the catalogue
	days int
}{
	{"date.1", 31}, {"date.2", 28}, {"date.3", 31}, {"date.4", 30}, {"date.5", 31}, {"date.6", 30},
	{"date.7", 31}, {"date.8", 31}, {"date.9", 30}, {"date.10", 31}, {"date.11", 30}, {"date.12", 31},
}

// DateText writes a day that is counted from 1970-01-01.
func DateText(say *words.Catalogue, day int) string {
	const february = 1
	for year := 1970; ; year++ {
		for i, month := range months {
			if i == february && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
				month.days++
			}
			if day < month.days {
				return say.Text(month.date, "day", strconv.Itoa(day+1), "year", strconv.Itoa(year))
			}
			day -= month.days
		}
	}
}
