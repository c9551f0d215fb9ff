package friends

import (
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/save"
)

// rowsInAMessage is how many of the best runs a message lists. The player's own run is listed too,
// whatever its rank.
const rowsInAMessage = 5

// message returns the text that goes into the chat before a flock's link.
func (l *Links) message(flock *flight.Flock, own *flight.Recording) string {
	s := l.session
	message := s.Say.Text("share.message", "score", strconv.Itoa(own.End.Score))
	if day, daily := s.Calendar.DayOf(&own.Run); daily {
		message = dailyMessage(s, day, own)
	}
	if own.Slowed {
		message += "\n" + s.Say.Text("message.slowed")
	}
	if len(flock.Runs) == 1 {
		return message
	}
	unlisted := 0
	for i, standing := range flock.Standings() {
		if i >= rowsInAMessage && !standing.Own {
			unlisted++
			continue
		}
		name := standing.Label()
		if standing.Own && standing.Name == "" {
			name = s.Say.Text("message.me")
		}
		message += "\n" + s.Say.Text("message.row", "rank", strconv.Itoa(standing.Rank), "name", activity.MarkIfSlowed(s.Say, name, standing.Slowed), "score", strconv.Itoa(standing.End.Score))
	}
	if unlisted > 0 {
		message += "\n" + s.Say.Count("message.more", unlisted)
	}
	return message
}

func dailyMessage(s *activity.Session, day int, own *flight.Recording) string {
	message, score := s.Say.Text("message.daily", "game", s.GameName(own.Game), "date", activity.DateText(s.Say, day)), strconv.Itoa(own.End.Score)
	if played := dailyOf(s.Store, own, day); played.Tries > 0 {
		message += "\n" + s.Say.Count("message.tries", played.Tries, "score", score)
	} else {
		message += "\n" + s.Say.Text("message.score", "score", score)
	}
	if streak := s.Store.Streak(own.Game, s.Calendar.Today()); streak > 0 {
		message += "\n" + s.Say.Count("message.streak", streak)
	}
	return message
}

// dailyOf finds the day's record to which a run belongs. A run does not say at which speed it was slowed,
// so this looks for the speed whose best has the run's score. It returns zeros if there is none.
func dailyOf(store *save.Store, own *flight.Recording, day int) save.Daily {
	for _, speed := range save.Speed.Options() {
		if played := store.Records(own.Game, speed.Value).Daily(day); own.Slowed == (speed.Value < 100) && played.Tries > 0 && played.Best == own.End.Score {
			return played
		}
	}
	return save.Daily{}
}
