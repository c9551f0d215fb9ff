// Package leaderboard keeps leaderboards in a database, and serves them.
//
// A run is stored once. A board holds each player's best run, by score and then by
// order of arrival. The files named api are its routes; the others are its [Store].
package leaderboard

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/server"

	"example.com/flappy/sim"
)

// Board names one ranking of a game's runs: all of them, those on one day's daily course, or those
// that were flown on one day.
type Board struct {
	Game      sim.Game
	Day       Day
	AnyCourse bool // true if Day is when the runs were flown, and false if it names a daily course
}

// BoardKind is which of a game's runs a board ranks.
type BoardKind string

const (
	allKind   BoardKind = "all"   // All of them.
	dailyKind BoardKind = "daily" // Those on one day's daily course.
	todayKind BoardKind = "today" // All that were flown on one day.
)

var kinds = []BoardKind{todayKind, allKind, dailyKind}

// Kind returns the kind of the board.
func (b Board) Kind() BoardKind {
	switch {
	case b.AnyCourse:
		return todayKind
	case b.Day == AllTime:
		return allKind
	}
	return dailyKind
}

const anyCourseMark = " any"

// key is the board's name in the database: "ghost", "ghost 2026-01-31" or "ghost 2026-01-31 any".
func (b Board) key() string {
	key := strings.TrimSpace(b.Game.String() + " " + b.Day.String())
	if b.AnyCourse {
		key += anyCourseMark
	}
	return key
}

// parseKey is the inverse of key.
func parseKey(key string) (board Board, err error) {
	key, board.AnyCourse = strings.CutSuffix(key, anyCourseMark)
	game, date, hasDate := strings.Cut(key, " ")
	if board.Game, err = server.ParseGame(game); err != nil || !hasDate {
		return board, err
	}
	board.Day, err = parseDay(date, 0)
	return board, err
}

// boardsOf returns the boards on which a run counts, in the order daily, today, all. Pass [AllTime] as the course
// of a run that is on no daily course, or as the day flown of one that enters no day's board.
func boardsOf(game sim.Game, course, flown Day) (boards []Board) {
	if course != AllTime {
		boards = append(boards, Board{Game: game, Day: course})
	}
	if flown != AllTime {
		boards = append(boards, Board{game, flown, true})
	}
	return append(boards, Board{Game: game})
}

// Entry is a player's best run on a board.
type Entry struct {
	ID        int64 // of the run, which may be on two boards
	Rank      int   // from 1; no two entries share one
	Name      string
	Score     int
	Submitted time.Time
	Replay    string
}

// Day is a date, counted as [sim.DailySeed] counts it.
type Day int

// AllTime is the Day of a board, or of a run, that belongs to no daily course.
const AllTime Day = 0

const secondsPerDay = 24 * 60 * 60

// DayOf returns a moment's day in UTC, which decides the daily course.
func DayOf(moment time.Time) Day { return Day(moment.Unix() / secondsPerDay) }

// LocalDay returns a moment's day in its own time zone, which decides the board of "today".
func LocalDay(moment time.Time) Day {
	return DayOf(time.Date(moment.Year(), moment.Month(), moment.Day(), 0, 0, 0, 0, time.UTC))
}

// String returns a date such as "2026-01-31", or "" for [AllTime].
func (d Day) String() string {
	if d == AllTime {
		return ""
	}
	return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly)
}

func (d Day) date() server.Date { return server.Date(d.String()) }

// ParseBoard reads which board a person asks for. Give it the present time in the stand's time zone. The kind is a
// [Board.Kind], and the date is "today", "yesterday" or one such as "2026-01-31". Either may be empty: a date
// alone means that day's daily board, a kind alone means the current board of that kind, and neither means all
// time.
func ParseBoard(game, kind, date string, now time.Time) (board Board, err error) {
	if board.Game, err = server.ParseGame(game); err != nil {
		return board, err
	}
	kind, date = tidy(kind), tidy(date)
	switch {
	case kind != "" && !slices.Contains(kinds, BoardKind(kind)):
		err = errNoBoard(kind)
	case kind == "all" && date != "":
		err = fmt.Errorf("the all-time board has no day: leave out %.40q, or choose the daily board", date)
	case kind == "today":
		board.AnyCourse = true
		board.Day, err = parseDay(date, LocalDay(now))
	case kind == "daily" || date != "":
		board.Day, err = parseDay(date, DayOf(now))
	}
	return board, err
}

func errNoBoard(kind string) error {
	return fmt.Errorf("there is no board %.40q: choose today, all or daily", kind)
}

func parseDay(date string, today Day) (Day, error) {
	switch date {
	case "", "today":
		return today, nil
	case "yesterday":
		return today - 1, nil
	}
	moment, err := time.Parse("2006-1-2", date)
	if err != nil || DayOf(moment) <= AllTime {
		return 0, fmt.Errorf("%.40q is not a day: write today, yesterday or a date such as %s", date, today)
	}
	return DayOf(moment), nil
}

func tidy(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
