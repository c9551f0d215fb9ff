package activity

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
)

// AddStanding adds a row with a run's rank, name and score to a list.
func AddStanding(list *ui.Control, say *words.Catalogue, standing flight.Standing) *ui.Control {
	row := list.Add(ui.Row, strconv.Itoa(standing.Rank)+". "+MarkIfSlowed(say, standing.Label(), standing.Slowed), strconv.Itoa(standing.End.Score))
	if standing.Own {
		row.Role = ui.Own
	}
	return row
}

// MarkIfSlowed adds a note to a player's name if their run was flown below full speed.
func MarkIfSlowed(say *words.Catalogue, name string, slowed bool) string {
	if slowed {
		return say.Text("flock.slowed", "name", name)
	}
	return name
}
