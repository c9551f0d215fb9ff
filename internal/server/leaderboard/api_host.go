package leaderboard

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/network"
)

const (
	maxOrderBytes = 16 << 10
	usualRows     = 50

	// slowOrderTimeout is for what may touch every row, such as clearing a board or exporting it.
	slowOrderTimeout = time.Minute
)

// hostJSON is what the host's page shows.
type hostJSON struct {
	Pass string `json:"pass"`
	kioskJSON
	choicesJSON
	network.HostAddress
	TimeZone  string   `json:"timeZone"`
	Today     string   `json:"today"`
	Days      []string `json:"days"`
	Contacts  int      `json:"contacts"`
	Barred    []string `json:"barred"`
	UndoClear *Order   `json:"undoClear,omitempty"`
	Game      string   `json:"game"`
	Board     string   `json:"board"`
	Day       string   `json:"day,omitempty"`
	Roster
}

type kioskJSON struct {
	KioskURL string `json:"kioskUrl"`
	KioskKey string `json:"kioskKey"`
}

// accessOf returns the part of the host's answer that says how to reach the server, and with which keys.
func (a *api) accessOf(ctx context.Context) (answer hostJSON, err error) {
	settings, err := a.Store.Settings(ctx)
	if err != nil {
		return answer, err
	}
	host, hostErr := a.hostKey.Reveal(ctx)
	kiosk, kioskErr := a.kioskKey.Reveal(ctx)
	answer = hostJSON{Pass: host.Pass, choicesJSON: a.choicesOf(settings), HostAddress: a.network.ForHost(settings.Address)}
	answer.KioskKey = kioskPrefix + kiosk.Key
	answer.KioskURL = answer.Address.URL + "kiosk#" + answer.KioskKey
	return answer, errors.Join(hostErr, kioskErr)
}

func (a *api) showHost(r *server.Request) error {
	ctx, now := r.Context(), a.now()
	answer, err := a.accessOf(ctx)
	if err != nil {
		return err
	}
	board, err := ParseBoard(cmp.Or(r.Query("game"), answer.Stand.Game), cmp.Or(r.Query("board"), answer.Stand.Board), r.Query("day"), now)
	if err != nil {
		return server.BadRequest(err)
	}
	limit, err := r.QueryNumber("limit", usualRows)
	if err != nil {
		return err
	}
	answer.Game, answer.Board, answer.Day = board.Game.String(), board.Kind(), board.Day.String()
	answer.TimeZone, answer.Today = zoneName(now), LocalDay(now).String()
	if answer.Roster, err = a.Store.Roster(ctx, board, r.Query("find"), limit); err != nil {
		return err
	}
	if answer.Days, err = a.daysWithEntries(ctx); err != nil {
		return err
	}
	if answer.Barred, err = a.Store.barred(ctx); err != nil {
		return err
	}
	a.Store.resumeSweep(ctx)
	if answer.UndoClear, err = a.Store.UndoClear(ctx); err != nil {
		return err
	}
	if err := readRow(ctx, a.Store, `SELECT count(*) FROM contacts`, nil, &answer.Contacts); err != nil {
		return err
	}
	return r.Send(http.StatusOK, answer)
}

// zoneName gives this computer's own zone, whose name Go does not know, by its offset.
func zoneName(now time.Time) string {
	if now.Location() == time.Local {
		return now.Format("UTC-07:00")
	}
	return now.Location().String()
}

func (a *api) daysWithEntries(ctx context.Context) ([]string, error) {
	boards, err := a.Store.Boards(ctx)
	days := []string{}
	for _, board := range boards {
		if board.AnyCourse {
			days = append(days, board.Day.String())
		}
	}
	return slices.Compact(days), err
}

func (a *api) showHistory(r *server.Request) error {
	history, err := a.Store.History(r.Context(), r.URL.Query().Get("player"))
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, history)
}

func (a *api) carryOut(r *server.Request) error {
	var order Order
	if err := r.ReadJSON(maxOrderBytes, &order); err != nil {
		return err
	}
	order.Do = tidy(order.Do)
	if order.Do == "clear" || order.Do == "undo" {
		r.Allow(slowOrderTimeout)
	}
	outcome, err := a.Store.CarryOut(r.Context(), order, a.now())
	if err != nil {
		return err
	}
	a.Log.Info("the host gave an order", "do", order.Do, "player", order.Player, "changed", outcome.Changed)
	return r.Send(http.StatusOK, outcome)
}

func (a *api) eraseContacts(r *server.Request) error {
	player := r.URL.Query().Get("player")
	if (player == "") != (r.Query("all") == "true") {
		return server.BadRequest(errors.New("give either a player, or all=true"))
	}
	r.Allow(slowOrderTimeout)
	erased, err := a.Store.EraseContacts(r.Context(), player)
	if err != nil {
		return err
	}
	a.Log.Info("the host erased contacts", "count", erased)
	return r.Send(http.StatusOK, Outcome{Changed: erased})
}

func (a *api) replaceHostKey(r *server.Request) error {
	key, err := a.hostKey.Replace(r.Context())
	if err != nil {
		return err
	}
	a.Log.Info("the host replaced their key")
	return r.Send(http.StatusOK, map[string]string{"key": key.Key, "pass": key.Pass})
}

func (a *api) replaceKioskKey(r *server.Request) error {
	if _, err := a.kioskKey.Replace(r.Context()); err != nil {
		return err
	}
	a.Log.Info("the host revoked the kiosks' key")
	access, err := a.accessOf(r.Context())
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, access.kioskJSON)
}

// showCode draws a QR code of an address that holds a key.
func (a *api) showCode(address func(hostJSON) string) server.Endpoint {
	return func(r *server.Request) error {
		access, err := a.accessOf(r.Context())
		if err != nil {
			return err
		}
		return hosting.SendPrivateQR(r, address(access))
	}
}

func hostURL(access hostJSON) string  { return access.Address.URL + "host#" + access.Pass }
func kioskURL(access hostJSON) string { return access.KioskURL }

func (a *api) export(r *server.Request) error {
	r.Allow(slowOrderTimeout)
	ctx, now := r.Context(), a.now()
	boards, err := a.Store.Boards(ctx)
	if err != nil {
		return err
	}
	export := Export{Store: a.Store, Boards: boards, Zone: now.Location(), Contacts: true}
	return hosting.SendExport(r, "leaderboard-"+LocalDay(now).String(), export.Table(ctx), func(out io.Writer) error { return export.WriteJSON(ctx, out) })
}
