package contest

import (
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/identity"
)

// inUseFor is how long after its last poll a player's phone counts as still there.
const inUseFor = 10 * time.Second

// hostViewJSON is what the host's page shows.
type hostViewJSON struct {
	momentJSON
	hosting.Access
	GeneratedNames bool               `json:"generatedNames"`
	Database       bool               `json:"database"`    // Whether it can be used.
	Contenders     int                `json:"contenders"`  // How many have a place overall.
	Winner         string             `json:"winner"`      // Who leads the present or last round, if anyone.
	Champion       string             `json:"champion"`    // Who leads overall, if anyone.
	FinalStands    bool               `json:"finalStands"` // A final decides the top places, and a round for all would set it aside.
	Held           bool               `json:"held"`        // The host is keeping the finale waiting.
	Missing        []personJSON       `json:"missing"`     // Those whose phones the round is waiting for.
	Late           []lateRunJSON      `json:"late"`        // The oldest first.
	Claims         []claimJSON        `json:"claims"`      // The oldest first.
	Rounds         []roundSummaryJSON `json:"rounds"`
	Past           []Summary          `json:"past"`
	// Those with a place, then the others with the rank 0: finalists, playing, banned, removed.
	Rows     []rowJSON `json:"rows"`
	MoreRows int       `json:"moreRows"` // How many the limit left out.
}

type roundSummaryJSON struct {
	Number    int         `json:"number"`
	Game      server.Game `json:"game"`
	Seconds   int         `json:"seconds"`
	Final     bool        `json:"final"`
	Discarded bool        `json:"discarded"`
}

// lateRunJSON is a run that arrived after the grace, and would be its player's best.
type lateRunJSON struct {
	ID     int64  `json:"id"` // The run's.
	Player int    `json:"player"`
	Name   string `json:"name"`
	Round  int    `json:"round"`
	Score  int32  `json:"score"`
	Best   int32  `json:"best"`   // The score that counts without it.
	LateMs int64  `json:"lateMs"` // After the end of the grace.
	Replay string `json:"replay"`
}

// claimJSON is a device's request for a player's name.
type claimJSON struct {
	ID        int    `json:"id"` // The phone that asks shows it.
	Player    int    `json:"player"`
	Name      string `json:"name"`
	Contested bool   `json:"contested"` // Another device asks for the same name.
	InUse     bool   `json:"inUse"`     // The phone that has the name has polled this server in the last 10 s.
}

// rowJSON is a line of the host's list. A player with no place has the rank 0.
type rowJSON struct {
	placeJSON
	Status   Status `json:"status"`
	Finalist bool   `json:"finalist,omitempty"` // In the final whose standings these are, and with no run in it.
}

// playerJSON is a player as the host sees them.
type playerJSON struct {
	ID          int       `json:"id"`
	Name        string    `json:"name"`
	FormerName  string    `json:"formerName"` // Before the host last changed it.
	Status      Status    `json:"status"`
	JoinedLater int       `json:"joinedLater"` // How many who are playing joined after them.
	Runs        []runJSON `json:"runs"`
}

type runJSON struct {
	ID     int64  `json:"id"`
	Round  int    `json:"round"`
	Score  int32  `json:"score"`
	Ticks  int32  `json:"ticks"`
	Counts bool   `json:"counts"` // It is the player's best of its round.
	Struck bool   `json:"struck"`
	Replay string `json:"replay"`
}

func summarise(r *Round) roundSummaryJSON {
	return roundSummaryJSON{r.Number, server.GameOf(r.Game), int(r.Ends.Sub(r.Starts) / time.Second), r.Finalists != nil, r.Discarded}
}

type hostViewRequest struct {
	Round int `query:"round" default:"0"` // Whose standings to list; 0 for overall.
	hosting.ListQuery
}

// readHostView reads what the host's page shows.
func (a *api) readHostView(r *server.Request, sent hostViewRequest) (hostViewJSON, error) {
	access, err := a.host.Access(r.Context(), a.chosenAddress())
	if err != nil {
		return hostViewJSON{}, err
	}
	sought := identity.SearchKey(sent.Find)
	answer := hostViewJSON{Access: access, Database: a.Contest.Trouble() == nil, Rounds: []roundSummaryJSON{}}
	a.Contest.Read(func(s *State) {
		answer.momentJSON = a.momentOf(s)
		answer.GeneratedNames = s.Settings.GeneratedNames
		answer.Contenders, answer.Champion, answer.FinalStands = len(s.Overall()), s.Champion(), s.FinalStands()
		answer.Held, answer.Missing = s.isHeld(s.Round()), a.missingOf(s)
		answer.Late, answer.Claims = lateOf(s), a.claimsOf(s)
		answer.Past = append([]Summary{}, s.Past...)
		for _, round := range s.Rounds {
			answer.Rounds = append(answer.Rounds, summarise(round))
		}
		if top := standingsOf(shownRound(s), 1); len(top) > 0 {
			answer.Winner = top[0].Name
		}
		rows := slices.DeleteFunc(rowsOf(s, sent.Round), func(row rowJSON) bool {
			return !strings.Contains(s.Player(row.ID).searchKey, sought)
		})
		answer.Rows, answer.MoreRows = rows[:min(sent.Limit, len(rows))], max(len(rows)-sent.Limit, 0)
	})
	return answer, nil
}

func lateOf(s *State) []lateRunJSON {
	runs := []lateRunJSON{}
	for _, late := range s.LateRuns() {
		p := late.Player
		best, _ := late.Round.Best(p)
		runs = append(runs, lateRunJSON{late.ID, p.ID, p.Name, late.Round.Number, late.Score, best.Score, late.By.Milliseconds(), late.Code})
	}
	return runs
}

// claimsOf lists the claims that wait for the host, with the two signs that one may be an impostor's.
func (a *api) claimsOf(s *State) []claimJSON {
	claims, waiting, claimants := []claimJSON{}, s.Claims(), map[*Player]int{}
	for _, claim := range waiting {
		claimants[claim.Player]++
	}
	for _, claim := range waiting {
		p := claim.Player
		claims = append(claims, claimJSON{claim.ID, p.ID, p.Name, claimants[p] > 1, a.Now().Sub(a.lastPoll[p.ID]) < inUseFor})
	}
	return claims
}

// rowsOf lists everyone: those with a place in a round, or overall for 0; then its finalists who have
// yet to fly; then the others, the newest first; then those who are banned or removed.
func rowsOf(s *State, round int) []rowJSON {
	var places []placeJSON
	var finalists []int
	if r := s.roundNumbered(round); r != nil {
		places, finalists = standingsOf(r, len(s.Players)), r.Finalists
	} else {
		places = overallOf(s, len(s.Players))
	}
	rows, listed := make([]rowJSON, 0, len(s.Players)), map[int]bool{}
	for _, place := range places {
		rows, listed[place.ID] = append(rows, rowJSON{placeJSON: place, Status: Playing}), true
	}
	for _, id := range finalists {
		if p := s.Player(id); p.Status == Playing && !listed[id] {
			rows, listed[id] = append(rows, rowJSON{placeJSON: placeJSON{ID: id, Name: p.Name}, Status: Playing, Finalist: true}), true
		}
	}
	for _, status := range []Status{Playing, Banned, Removed} {
		for _, p := range slices.Backward(s.Players) {
			if p.Status == status && !listed[p.ID] {
				rows = append(rows, rowJSON{placeJSON: placeJSON{ID: p.ID, Name: p.Name}, Status: status})
			}
		}
	}
	return rows
}

// readPlayer reads a player, with their five best runs of each round.
func (a *api) readPlayer(r *server.Request, _ server.Nothing) (*playerJSON, error) {
	var answer *playerJSON
	a.Contest.Read(func(s *State) {
		p := s.Player(r.PathID())
		if p == nil {
			return
		}
		answer = &playerJSON{ID: p.ID, Name: p.Name, FormerName: p.FormerName, Status: p.Status, Runs: []runJSON{}}
		answer.JoinedLater = len(s.playingFrom(p.ID + 1))
		for _, round := range slices.Backward(s.Rounds) {
			best, _ := round.Best(p)
			for _, run := range round.Runs(p) {
				answer.Runs = append(answer.Runs, runJSON{run.ID, round.Number, run.Score, run.Ticks, run == best, run.Struck, round.codes[run.ID]})
			}
		}
	})
	if answer == nil {
		return nil, ErrNotFound
	}
	for i, run := range answer.Runs {
		if run.Replay == "" {
			answer.Runs[i].Replay = a.Contest.readCode(r.Context(), run.ID)
		}
	}
	return answer, nil
}
