package leaderboard

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/hosting"
)

const (
	maxOrderBytes = 16 << 10

	// slowOrderTimeout is for what may touch every row, such as clearing a board or exporting it.
	slowOrderTimeout = time.Minute
)

// hostJSON is what the host's page shows.
type hostJSON struct {
	hosting.Access
	kioskJSON
	choicesJSON
	TimeZone  string        `json:"timeZone"`
	Today     server.Date   `json:"today"`
	Days      []server.Date `json:"days"`                // Those with entries, the newest first.
	Contacts  int           `json:"contacts"`            // How many are stored.
	Barred    []string      `json:"barred"`              // Names that are refused with no banned player behind them.
	UndoClear *Order        `json:"undoClear,omitempty"` // Undoes the last `clear` that stands.
	Game      server.Game   `json:"game"`
	Board     BoardKind     `json:"board"`
	Day       server.Date   `json:"day,omitempty"`
	Roster
}

// kioskJSON is how to open a kiosk.
type kioskJSON struct {
	KioskURL string `json:"kioskUrl"`
	KioskKey string `json:"kioskKey"`
}

// kioskAccess returns the kiosks' present key, and the address that holds it.
func (a *api) kioskAccess(ctx context.Context, settings Settings) (kioskJSON, error) {
	text, err := a.kioskKey.Reveal(ctx)
	key := kioskPrefix + text.Key
	return kioskJSON{a.network.Address(settings.Address).URL + "kiosk#" + key, key}, err
}

type hostRequest struct {
	Game  server.Game `query:"game"`
	Board BoardKind   `query:"board"`
	Day   string      `query:"day"`
	hosting.ListQuery
}

// readHost reads what the host's page shows. It lists the stand's own board, unless another is asked for.
func (a *api) readHost(r *server.Request, sent hostRequest) (answer hostJSON, err error) {
	ctx, now := r.Context(), a.now()
	settings, err := a.Store.Settings(ctx)
	if err != nil {
		return answer, err
	}
	answer.choicesJSON = a.choicesOf(settings)
	if answer.Access, err = a.host.Access(ctx, settings.Address); err != nil {
		return answer, err
	}
	if answer.kioskJSON, err = a.kioskAccess(ctx, settings); err != nil {
		return answer, err
	}
	board, err := ParseBoard(string(cmp.Or(sent.Game, answer.Stand.Game)), string(cmp.Or(sent.Board, answer.Stand.Board)), sent.Day, now)
	if err != nil {
		return answer, server.BadRequest(err)
	}
	answer.Game, answer.Board, answer.Day = server.GameOf(board.Game), board.Kind(), board.Day.date()
	answer.TimeZone, answer.Today = zoneName(now), LocalDay(now).date()
	if answer.Roster, err = a.Store.Roster(ctx, board, sent.Find, sent.Limit); err != nil {
		return answer, err
	}
	if answer.Days, err = a.daysWithEntries(ctx); err != nil {
		return answer, err
	}
	if answer.Barred, err = a.Store.barred(ctx); err != nil {
		return answer, err
	}
	a.Store.resumeSweep(ctx)
	if answer.UndoClear, err = a.Store.UndoClear(ctx); err != nil {
		return answer, err
	}
	if err := readRow(ctx, a.Store, `SELECT count(*) FROM contacts`, nil, &answer.Contacts); err != nil {
		return answer, err
	}
	return answer, nil
}

// zoneName returns the name of the stand's time zone. Go does not know the name of this computer's own zone, so
// that is given as an offset, such as UTC+01:00.
func zoneName(now time.Time) string {
	if now.Location() == time.Local {
		return now.Format("UTC-07:00")
	}
	return now.Location().String()
}

func (a *api) daysWithEntries(ctx context.Context) ([]server.Date, error) {
	boards, err := a.Store.Boards(ctx)
	days := []server.Date{}
	for _, board := range boards {
		if board.AnyCourse {
			days = append(days, board.Day.date())
		}
	}
	return slices.Compact(days), err
}

type historyRequest struct {
	Player string `query:"player,exact" required:"true"`
}

// readHistory reads a player's fifty best runs. The player comes with no rank.
func (a *api) readHistory(r *server.Request, sent historyRequest) (History, error) {
	return a.Store.History(r.Context(), sent.Player)
}

// Limit implements [server.Limited].
func (Order) Limit() (int64, server.Refusal) { return maxOrderBytes, server.ErrTooLarge }

// giveOrder carries out one of the host's orders, such as to rename or ban a player. To undo it, send
// its `undo` as another. The `undo` of that is the order again.
func (a *api) giveOrder(r *server.Request, order Order) (Outcome, error) {
	order.Do = OrderKind(tidy(string(order.Do)))
	if order.Do == ClearOrder || order.Do == UndoOrder {
		r.Allow(slowOrderTimeout)
	}
	outcome, err := a.Store.CarryOut(r.Context(), order, a.now())
	if err == nil {
		a.Log.Info("the host gave an order", "do", order.Do, "player", order.Player, "changed", outcome.Changed)
	}
	return outcome, err
}

type contactsRequest struct {
	Player string `query:"player,exact"`
	All    bool   `query:"all"`
}

// eraseContacts erases one player's contact, or all.
func (a *api) eraseContacts(r *server.Request, sent contactsRequest) (Outcome, error) {
	if (sent.Player == "") != sent.All {
		return Outcome{}, server.BadRequest(errors.New("give either a player, or all=true"))
	}
	r.Allow(slowOrderTimeout)
	erased, err := a.Store.EraseContacts(r.Context(), sent.Player)
	if err == nil {
		a.Log.Info("the host erased contacts", "count", erased)
	}
	return Outcome{Changed: erased}, err
}

// replaceKioskKey revokes the kiosks' key, and returns the new one.
func (a *api) replaceKioskKey(r *server.Request, _ server.Nothing) (kioskJSON, error) {
	if _, err := a.kioskKey.Replace(r.Context()); err != nil {
		return kioskJSON{}, err
	}
	a.Log.Info("the host revoked the kiosks' key")
	return a.readKioskAccess(r.Context())
}

// drawKioskCode draws a QR code that opens the kiosk. It holds the kiosks' key.
func (a *api) drawKioskCode(r *server.Request, _ server.Nothing) (hosting.QRCode, error) {
	kiosk, err := a.readKioskAccess(r.Context())
	if err != nil {
		return hosting.QRCode{}, err
	}
	return hosting.DrawPrivateQR(kiosk.KioskURL)
}

func (a *api) readKioskAccess(ctx context.Context) (kioskJSON, error) {
	settings, err := a.Store.Settings(ctx)
	if err != nil {
		return kioskJSON{}, err
	}
	return a.kioskAccess(ctx, settings)
}

// export downloads every board, with the contacts.
func (a *api) export(r *server.Request, sent hosting.ExportQuery) (hosting.Export[exportJSON], error) {
	r.Allow(slowOrderTimeout)
	ctx, now := r.Context(), a.now()
	boards, err := a.Store.Boards(ctx)
	export := Export{Store: a.Store, Boards: boards, Zone: now.Location(), Contacts: true}
	return hosting.Export[exportJSON]{
		Name: "leaderboard-" + LocalDay(now).String(), Format: sent.Format, Table: export.Table(ctx),
		WriteJSON: func(out io.Writer) error { return export.WriteJSON(ctx, out) },
	}, err
}
