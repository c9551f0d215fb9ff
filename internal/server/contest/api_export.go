package contest

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/spreadsheet"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// exportJSON is the overall standings, and each round's with their replays.
type exportJSON struct {
	Contest int               `json:"contest"`
	Overall []placeJSON       `json:"overall"`
	Rounds  []exportRoundJSON `json:"rounds"`
}

type exportRoundJSON struct {
	roundSummaryJSON
	Seed      uint32      `json:"seed"`
	Standings []placeJSON `json:"standings"`
}

type exportRequest struct {
	Contest *int `query:"contest"` // The default is the present one.
	hosting.ExportQuery
}

// export downloads all standings of a contest.
func (a *api) export(r *server.Request, sent exportRequest) (none hosting.Export[exportJSON], err error) {
	var number int
	if a.Contest.Read(func(s *State) { number = s.Number }); sent.Contest != nil {
		number = *sent.Contest
	}
	answer := exportJSON{Contest: number, Rounds: []exportRoundJSON{}}
	err = a.Contest.ReadNumber(r.Request.Context(), number, func(s *State) {
		answer.Overall = overallOf(s, len(s.Players))
		for _, round := range s.Rounds {
			answer.Rounds = append(answer.Rounds, exportRoundJSON{summarise(round), round.Seed, flockOf(round, 0, len(s.Players))})
		}
	})
	if err != nil {
		return none, err
	}
	for _, round := range answer.Rounds {
		for i := range round.Standings {
			place := &round.Standings[i]
			if place.Replay == "" {
				place.Replay = a.Contest.readCode(r.Context(), place.run.ID)
			}
		}
	}
	// This comes second, so that playing replays does not use up the time that the database is given.
	for _, round := range answer.Rounds {
		for i, place := range round.Standings {
			round.Standings[i].Note = place.explainReplay()
		}
	}
	return hosting.Export[exportJSON]{
		Name: "contest-" + strconv.Itoa(number), Format: sent.Format, Table: answer.table(),
		WriteJSON: func(out io.Writer) error { return json.NewEncoder(out).Encode(answer) },
	}, nil
}

// table has the overall standings, and then each round's. It has a column of notes only if there are any.
func (e exportJSON) table() spreadsheet.Table {
	table := spreadsheet.Table{Columns: []string{"round", "game", "rank", "name", "score", "final", "seconds", "replay"}}
	table.Parts = append(table.Parts, spreadsheet.Part{
		Sheet: "Overall", Columns: []string{"rank", "name", "score", "final"}, Rows: spreadsheet.RowsOf(e.Overall, overallRow),
	})
	for _, round := range e.Rounds {
		part := spreadsheet.Part{
			Sheet: "Round " + round.label(), Columns: []string{"rank", "name", "score", "seconds", "game", "replay"}, Rows: spreadsheet.RowsOf(round.Standings, round.row),
		}
		if round.hasNotes() {
			part.Columns = append(part.Columns, "note")
		}
		table.Parts = append(table.Parts, part)
	}
	if slices.ContainsFunc(e.Rounds, exportRoundJSON.hasNotes) {
		table.Columns = append(table.Columns, "note")
	}
	return table
}

func (r exportRoundJSON) hasNotes() bool {
	return slices.ContainsFunc(r.Standings, func(p placeJSON) bool { return p.Note != "" })
}

func overallRow(p placeJSON) spreadsheet.Row {
	row := spreadsheet.Row{"round": "overall", "rank": p.Rank, "name": p.Name, "score": p.Score}
	if p.Final != nil {
		row["final"] = *p.Final
	}
	return row
}

func (r exportRoundJSON) row(p placeJSON) spreadsheet.Row {
	row := spreadsheet.Row{"round": r.label(), "game": string(r.Game), "rank": p.Rank, "name": p.Name, "score": p.Score, "seconds": p.seconds(), "replay": p.Replay}
	if p.Note != "" {
		row["note"] = p.Note
	}
	return row
}

func (r roundSummaryJSON) label() string {
	label := strconv.Itoa(r.Number)
	if r.Final {
		label += " (final)"
	}
	if r.Discarded {
		label += " (discarded)"
	}
	return label
}

// explainReplay returns "" if a place's replay scores what the place says. A replay has no way to stop in
// the air, so that of a run which was cut short may glide through another pipe before it crashes.
func (p placeJSON) explainReplay() string {
	if p.run.Exact {
		return ""
	}
	whole, err := replay.Verify(p.Replay)
	if err != nil || whole.End.Score == p.Score {
		return ""
	}
	return fmt.Sprintf("Cut short at %d after %.1f s, by the buzzer or by the player leaving. The replay flies on to its crash, and so scores %d.",
		p.Score, p.seconds(), whole.End.Score)
}

// seconds returns the length of the flight, to a millisecond.
func (p placeJSON) seconds() float64 {
	return math.Round(float64(p.Ticks)*1000/sim.TicksPerSecond) / 1000
}
