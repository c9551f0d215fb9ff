package contest

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/spreadsheet"
	"example.com/flappy/sim"
)

type exportJSON struct {
	Contest int               `json:"contest"`
	Overall []placeJSON       `json:"overall"`
	Rounds  []exportRoundJSON `json:"rounds"`
}

type exportRoundJSON struct {
	roundSummary
	Seed      uint32      `json:"seed"`
	Standings []placeJSON `json:"standings"`
}

func (a *api) export(r *server.Request) error {
	var present int
	a.Contest.Read(func(s *State) { present = s.Number })
	number, err := r.QueryNumber("contest", present)
	if err != nil {
		return err
	}
	format := cmp.Or(r.Query("format"), "json")
	if !slices.Contains([]string{"json", "csv", "xlsx"}, format) {
		return server.ErrMalformed
	}
	answer := exportJSON{Contest: number, Rounds: []exportRoundJSON{}}
	err = a.Contest.ReadNumber(r.Request.Context(), number, func(s *State) {
		answer.Overall = overallOf(s, len(s.Players))
		for _, round := range s.Rounds {
			answer.Rounds = append(answer.Rounds, exportRoundJSON{summarise(round), round.Seed, flockOf(round, 0, len(s.Players))})
		}
	})
	if err != nil {
		return err
	}
	for _, round := range answer.Rounds {
		for i, place := range round.Standings {
			if place.Replay == "" {
				round.Standings[i].Replay = a.Contest.readCode(r.Context(), place.run)
			}
		}
	}
	filename := fmt.Sprintf("contest-%d.%s", number, format)
	switch format {
	case "xlsx":
		return hosting.SendXLSX(r, filename, answer.sheets()...)
	case "json":
		r.Download(filename, "application/json")
		return r.Send(http.StatusOK, answer)
	}
	r.Download(filename, "text/csv; charset=utf-8")
	if table, err := spreadsheet.NewCSV(r.Writer); err == nil {
		_ = table.WriteAll(answer.rows()) // a client that has left needs no answer
	}
	return nil
}

// rows is the export as one table: the overall standings, and then each round's.
func (e exportJSON) rows() [][]string {
	rows := [][]string{{"round", "game", "rank", "name", "score", "final", "seconds", "replay"}}
	for _, p := range e.Overall {
		final := ""
		if p.Final != nil {
			final = strconv.Itoa(*p.Final)
		}
		rows = append(rows, []string{"overall", "", strconv.Itoa(p.Rank), spreadsheet.AsCell(p.Name), strconv.Itoa(p.Score), final, "", ""})
	}
	for _, round := range e.Rounds {
		for _, p := range round.Standings {
			seconds := strconv.FormatFloat(p.seconds(), 'f', 3, 64)
			rows = append(rows, []string{round.label(), round.Game, strconv.Itoa(p.Rank), spreadsheet.AsCell(p.Name), strconv.Itoa(p.Score), "", seconds, p.Replay})
		}
	}
	return rows
}

// sheets is the export as a workbook: the overall standings, and then a sheet for each round.
func (e exportJSON) sheets() []spreadsheet.Sheet {
	overall := spreadsheet.Sheet{Name: "Overall", Rows: [][]any{{"rank", "name", "score", "final"}}}
	for _, p := range e.Overall {
		row := []any{p.Rank, p.Name, p.Score}
		if p.Final != nil {
			row = append(row, *p.Final)
		}
		overall.Rows = append(overall.Rows, row)
	}
	sheets := []spreadsheet.Sheet{overall}
	for _, round := range e.Rounds {
		sheet := spreadsheet.Sheet{Name: "Round " + round.label(), Rows: [][]any{{"rank", "name", "score", "seconds", "game", "replay"}}}
		for _, p := range round.Standings {
			sheet.Rows = append(sheet.Rows, []any{p.Rank, p.Name, p.Score, p.seconds(), round.Game, p.Replay})
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

func (r roundSummary) label() string {
	label := strconv.Itoa(r.Number)
	if r.Final {
		label += " (final)"
	}
	if r.Discarded {
		label += " (discarded)"
	}
	return label
}

// seconds returns the length of the flight, to a millisecond.
func (p placeJSON) seconds() float64 {
	return math.Round(float64(p.Ticks)*1000/sim.TicksPerSecond) / 1000
}
