package main

import (
	"fmt"
	"strings"
)

// row is one figure of every game.
type row struct {
	label  string
	taken  samples
	figure string
	format string   // of the figure, with its unit
	floor  *subject // what it is compared with, if anything
	// goal is the most that is wanted: of a time's ratio to the floor's, or of any other figure
	// itself. Zero is no goal.
	goal float64
}

// The formats of figures.
const (
	percent   = "%.1f%%"
	times     = "%.2f"
	millis    = "%.0f ms"
	kilobytes = "%.0f KB"
)

func heading(games []*subject) string {
	names := ""
	for _, game := range games {
		names += " " + game.name + " |"
	}
	return "| | Goal |" + names + " Floor |\n|---|" + strings.Repeat("--:|", len(games)+2) + "\n"
}

func (r row) markdown(games []*subject) string {
	floor := r.taken.median(r.floor, r.figure)
	cells := []string{r.label, ""}
	if r.goal > 0 {
		cells[1] = fmt.Sprint(r.goal)
	}
	if r.goal > 0 && r.format == percent {
		cells[1] += "%"
	}
	for _, game := range games {
		result := r.taken.median(game, r.figure)
		cell := fmt.Sprintf(r.format, result)
		if r.floor != nil && r.format != percent && r.format != times {
			result /= floor
			cell = fmt.Sprintf("%.2f (%s)", result, cell)
		}
		if r.goal > 0 && result > r.goal {
			cell = "**" + cell + "**"
		}
		cells = append(cells, cell)
	}
	cells = append(cells, "")
	if r.floor != nil {
		cells[len(cells)-1] = fmt.Sprintf(r.format, floor)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}
