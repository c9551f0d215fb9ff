package contest

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/internal/server/network"
)

const (
	usualRows = 50
	// inUseFor is how long after its last poll a player's phone counts as still there.
	inUseFor = 10 * time.Second
)

// hostJSON is what the host's page shows.
type hostJSON struct {
	momentJSON
	network.HostAddress
	Pass           string         `json:"pass"`
	GeneratedNames bool           `json:"generatedNames"`
	Database       bool           `json:"database"`
	Contenders     int            `json:"contenders"`
	Winner         string         `json:"winner"`
	Champion       string         `json:"champion"`
	FinalStands    bool           `json:"finalStands"`
	Held           bool           `json:"held"`
	Missing        []personJSON   `json:"missing"`
	Late           []lateJSON     `json:"late"`
	Claims         []claimJSON    `json:"claims"`
	Rounds         []roundSummary `json:"rounds"`
	Past           []Summary      `json:"past"`
	Rows           []rowJSON      `json:"rows"`
	MoreRows       int            `json:"moreRows"`
}

type roundSummary struct {
	Number    int    `json:"number"`
	Game      string `json:"game"`
	Seconds   int    `json:"seconds"`
	Final     bool   `json:"final"`
	Discarded bool   `json:"discarded"`
}

type lateJSON struct {
	ID     int64  `json:"id"`
	Player int    `json:"player"`
	Name   string `json:"name"`
	Round  int    `json:"round"`
	Score  int32  `json:"score"`
	Best   int32  `json:"best"`
	LateMs int64  `json:"lateMs"`
	Replay string `json:"replay"`
}

type claimJSON struct {
	ID        int    `json:"id"`
	Player    int    `json:"player"`
	Name      string `json:"name"`
	Contested bool   `json:"contested"`
	InUse     bool   `json:"inUse"`
}

// rowJSON has the rank 0 for a player with no place.
type rowJSON struct {
	placeJSON
	Status   Status `json:"status"`
	Finalist bool   `json:"finalist,omitempty"`
}

type playerJSON struct {
	ID          int       `json:"id"`
	Name        string    `json:"name"`
	FormerName  string    `json:"formerName"`
	Status      Status    `json:"status"`
	JoinedLater int       `json:"joinedLater"`
	Runs        []runJSON `json:"runs"`
}

type runJSON struct {
	ID     int64  `json:"id"`
	Round  int    `json:"round"`
	Score  int32  `json:"score"`
	Ticks  int32  `json:"ticks"`
	Counts bool   `json:"counts"`
	Struck bool   `json:"struck"`
	Replay string `json:"replay"`
}

func summarise(r *Round) roundSummary {
	return roundSummary{r.Number, r.Game.String(), int(r.Ends.Sub(r.Starts) / time.Second), r.Finalists != nil, r.Discarded}
}

func (a *api) showHost(r *server.Request) error {
	round, err := r.QueryNumber("round", 0)
	if err != nil {
		return err
	}
	limit, err := r.QueryNumber("limit", usualRows)
	if err != nil {
		return err
	}
	sought := identity.SearchKey(r.Query("find"))

	key, err := a.Key.Reveal(r.Context())
	if err != nil {
		return err
	}
	answer := hostJSON{HostAddress: a.Address(), Pass: key.Pass, Database: a.Contest.Trouble() == nil, Rounds: []roundSummary{}}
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
		rows := slices.DeleteFunc(rowsOf(s, round), func(row rowJSON) bool {
			return !strings.Contains(s.Player(row.ID).searchKey, sought)
		})
		answer.Rows, answer.MoreRows = rows[:min(limit, len(rows))], max(len(rows)-limit, 0)
	})
	return r.Send(http.StatusOK, answer)
}

func lateOf(s *State) []lateJSON {
	runs := []lateJSON{}
	for _, late := range s.LateRuns() {
		p := late.Player
		best, _ := late.Round.Best(p)
		runs = append(runs, lateJSON{late.ID, p.ID, p.Name, late.Round.Number, late.Score, best.Score, late.By.Milliseconds(), late.Code})
	}
	return runs
}

// claimsOf marks the claims that may be an impostor's.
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

func (a *api) showPlayer(r *server.Request) error {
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
		return ErrNotFound
	}
	for i, run := range answer.Runs {
		if run.Replay == "" {
			answer.Runs[i].Replay = a.Contest.readCode(r.Context(), run.ID)
		}
	}
	return r.Send(http.StatusOK, answer)
}

// showHostCode draws a QR code that opens the host's page on a phone.
func (a *api) showHostCode(r *server.Request) error {
	key, err := a.Key.Reveal(r.Context())
	if err != nil {
		return err
	}
	return hosting.SendPrivateQR(r, a.joinURL()+"host#"+key.Pass)
}
