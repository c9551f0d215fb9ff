package save

import (
	"slices"
	"strconv"
	"strings"
)

// MaxUnsent is how many runs can wait for one server. Only a kiosk in a long outage comes near it.
const MaxUnsent = 900

// Run is a run that waits for a server's answer.
type Run struct {
	Code         string
	Score, Ticks int
	Flown        int64 // in seconds since 1970, or 0 if that is not known
	Held         bool  // sending is turned off, so it waits until the player submits it

	By        Player // who flew it, if that was an earlier player on this device or a kiosk's visitor
	Returning bool   // the visitor said that the name was theirs
	Contact   string // the visitor's answer to the host's question
}

// Beats reports whether a run scored more than another. Of two equal scores, the longer run wins.
func (r Run) Beats(other Run) bool {
	return r.Score > other.Score || r.Score == other.Score && r.Ticks > other.Ticks
}

// Same reports whether two entries are of one run by one player.
func (r Run) Same(other Run) bool { return r.Code == other.Code && r.By.Key == other.By.Key }

// Enqueue adds a run to the outbox, where it stays until [Account.Dequeue]. If the outbox is full, the oldest
// run is dropped.
//
// The function covers reports whether sending one run makes it pointless to send the other. If a waiting run
// covers the new one, the new one is not added. Waiting runs that the new one covers are removed.
func (a *Account) Enqueue(run Run, covers func(one, other Run) bool) {
	a.Change(func() {
		if slices.ContainsFunc(a.Outbox, func(other Run) bool { return covers(other, run) }) {
			return
		}
		a.Outbox = slices.DeleteFunc(a.Outbox, func(other Run) bool { return run.Same(other) || covers(run, other) })
		a.Outbox = append(a.Outbox[max(0, len(a.Outbox)+1-MaxUnsent):], run)
	})
}

// Dequeue takes a run out of the outbox.
func (a *Account) Dequeue(run Run) {
	a.Change(func() { a.Outbox = slices.DeleteFunc(a.Outbox, run.Same) })
}

func readOutbox(doc *document) (runs []Run) {
	for _, line := range doc.list("run-") {
		runs = append(runs, parseRun(doc, line))
	}
	return runs
}

func writeOutbox(doc *document, runs []Run) {
	var lines []string
	for _, run := range runs {
		lines = append(lines, run.line())
	}
	doc.setList("run-", lines)
}

// line returns the run as it is stored. Tabs separate its parts, since no name or contact can have one.
func (r Run) line() string {
	return strings.Join([]string{
		r.Code, strconv.Itoa(r.Score), strconv.Itoa(r.Ticks), strconv.FormatInt(r.Flown, 10), wordIf(r.Held, "held"),
		r.By.Key, r.By.Name, wordIf(r.Returning, "returning"), r.Contact,
	}, "\t")
}

func wordIf(holds bool, word string) string {
	if holds {
		return word
	}
	return ""
}

func parseRun(doc *document, line string) Run {
	var parts [9]string
	copy(parts[:], strings.Split(line, "\t"))
	flown, _ := strconv.ParseInt(parts[3], 10, 64)
	return Run{
		Code: parts[0], Score: doc.parseCount(parts[1]), Ticks: doc.parseCount(parts[2]), Flown: flown, Held: parts[4] != "",
		By: Player{parts[5], parts[6]}, Returning: parts[7] != "", Contact: parts[8],
	}
}
