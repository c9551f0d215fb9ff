package leaderboard

import (
	"context"
	"net/http"
	"time"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

var (
	errNoSuchThing = server.Refuse(http.StatusNotFound, "no_such_thing")
	errRejoined    = server.Refuse(http.StatusConflict, "rejoined")
)

// OrderKind is what an order does.
type OrderKind string

// The kinds of order. Their comments are also their descriptions in the OpenAPI file.
const (
	// RenameOrder takes a `player` and a `name`, and bars the old name until an `unban` of it. A name that is
	// banned, or was barred by another player's rename, gives `name_banned`.
	RenameOrder OrderKind = "rename"
	// BanOrder takes a `player`, or else a `name`, which nobody need have.
	BanOrder OrderKind = "ban"
	// UnbanOrder takes the same as `ban`.
	UnbanOrder OrderKind = "unban"
	// ReleaseOrder lets another device take the name. It takes a `player`, or else a `name`.
	ReleaseOrder OrderKind = "release"
	// UnreleaseOrder takes the same as `release`.
	UnreleaseOrder OrderKind = "unrelease"
	// RemoveOrder strikes out a `run`, or hides a `player`'s runs so far.
	RemoveOrder OrderKind = "remove"
	// RestoreOrder counts a `run` again, even if its player was removed. With a `player`, it lifts their removals, and no strike.
	RestoreOrder OrderKind = "restore"
	// ClearOrder hides today's runs so far, or `all`. It frees the names of those who have no others and are not banned.
	ClearOrder OrderKind = "clear"
	// JoinOrder has a `player` rank as the one in `into`, or gives `cannot_join` if either is banned or withdrawn.
	JoinOrder OrderKind = "join"
	// SeparateOrder takes the `player` who was joined.
	SeparateOrder OrderKind = "separate"
	// UndoOrder comes from the server, with its `facts`.
	UndoOrder OrderKind = "undo"
)

// Order is something that the host does, on their page or with `flappy board`. No order overwrites
// another, so their undos may come in any order.
type Order struct {
	Do     OrderKind `json:"do"`
	Player string    `json:"player,omitempty"`
	Into   string    `json:"into,omitempty"`
	Name   string    `json:"name,omitempty"`
	Run    int64     `json:"run,omitempty"`
	All    bool      `json:"all,omitempty"`
	Facts  string    `json:"facts,omitempty"` // The changes that an `undo` makes.
}

// Outcome is the result of an order. Giving the same order again changes nothing more.
type Outcome struct {
	Changed int64  `json:"changed"` // How many players, runs or contacts, or 1 for an `undo`.
	Undo    *Order `json:"undo,omitempty"`
}

// CarryOut is the one way in for the host's orders, from their page and from the command line. Give it the present
// time in the stand's time zone, which says what a clear of today covers.
func (s *Store) CarryOut(ctx context.Context, order Order, now time.Time) (outcome Outcome, err error) {
	if order.Do == ClearOrder {
		outcome, err = s.clear(ctx, order.All, now)
	} else {
		outcome, err = s.carryOut(ctx, order)
	}
	if err == nil && (order.Do == ClearOrder || order.Do == UndoOrder) {
		err = s.finishSweep(context.WithoutCancel(ctx)) // even if the host's page stops waiting
	}
	return outcome, err
}

func (s *Store) carryOut(ctx context.Context, order Order) (outcome Outcome, err error) {
	err = s.change(ctx, func(t transaction) error {
		if order.Do == ReleaseOrder || order.Do == UnreleaseOrder {
			outcome, err = t.orderRelease(ctx, order)
			return err
		}
		made, runs, err := t.changeFacts(ctx, order)
		if err != nil || len(made) == 0 {
			return err
		}
		outcome = Outcome{max(runs, 1), made.undo()}
		return t.follow(ctx, made)
	})
	return outcome, err
}

// changeFacts carries out an order that adds or lifts facts. If the order is about all of a player's runs, it also
// returns how many those are.
func (t transaction) changeFacts(ctx context.Context, order Order) (made changes, runs int64, err error) {
	switch {
	case order.Do == UndoOrder:
		if made, err = parseChanges(order.Facts); err == nil {
			made, err = t.turn(ctx, made)
		}
	case order.Do == BanOrder, order.Do == UnbanOrder:
		made, err = t.orderBan(ctx, order)
	case (order.Do == RemoveOrder || order.Do == RestoreOrder) && order.Run > 0:
		made, err = t.orderRun(ctx, order)
	default:
		return t.orderPlayer(ctx, order)
	}
	return made, 0, err
}

func (t transaction) orderPlayer(ctx context.Context, order Order) (made changes, runs int64, err error) {
	p, err := findRoot(ctx, t, order.Player)
	if err != nil {
		return nil, 0, err
	}
	switch order.Do {
	case RemoveOrder:
		return t.remove(ctx, p)
	case RestoreOrder:
		return t.restore(ctx, p)
	case RenameOrder:
		made, err = t.rename(ctx, p, order.Name)
	case JoinOrder:
		made, err = t.join(ctx, p, order.Into)
	case SeparateOrder:
		made, err = t.lift(ctx, `player = $1 AND kind = 'join'`, order.Player)
	default:
		err = server.ErrMalformed
	}
	return made, 0, err
}

// subjectOf returns the player whom an order is about, by ID or else by name. If nobody has the name, that
// is the zero Player.
func (t transaction) subjectOf(ctx context.Context, order Order) (p Player, name identity.Name, err error) {
	if order.Player != "" || order.Name == "" {
		p, err = findRoot(ctx, t, order.Player)
		return p, name, err
	}
	if name, err = identity.ParseName(order.Name); err != nil {
		return p, name, err
	}
	p, err = findPlayer(ctx, t, "name_key", name.Key())
	return p, name, err
}

func (t transaction) orderRelease(ctx context.Context, order Order) (Outcome, error) {
	p, _, err := t.subjectOf(ctx, order)
	if err != nil {
		return Outcome{}, err
	}
	do, opposite := t.release, UnreleaseOrder
	if order.Do == UnreleaseOrder {
		do, opposite = t.unrelease, ReleaseOrder
	}
	changed, err := do(ctx, p)
	if changed == 0 {
		return Outcome{}, err
	}
	return Outcome{changed, &Order{Do: opposite, Player: p.id}}, err
}

// orderRun strikes a run out, or counts it again.
func (t transaction) orderRun(ctx context.Context, order Order) (changes, error) {
	var player string
	var struck, removed bool
	query := `SELECT player, ` + isStruck + `, ` + isRemoved + ` FROM runs WHERE id = $1 AND player IS NOT NULL AND NOT ` + isCleared
	err := readRow(ctx, t, query, []any{order.Run}, &player, &struck, &removed)
	switch {
	case err != nil, player == "", order.Do == RemoveOrder && struck:
		return nil, err
	case order.Do == RemoveOrder:
		return t.record(ctx, fact{kind: strikeFact, player: player, run: order.Run})
	}
	lifted, err := t.lift(ctx, `kind = 'strike' AND run = $1`, order.Run)
	if err != nil || !removed {
		return lifted, err
	}
	spared, err := t.record(ctx, fact{kind: spareFact, player: player, run: order.Run})
	return append(lifted, spared...), err
}

func (t transaction) countRuns(ctx context.Context, p Player, condition string) (runs int64, err error) {
	err = readRow(ctx, t, `SELECT count(*) FROM runs WHERE player IN (`+membersOfFirst+`) AND `+condition, []any{p.id}, &runs)
	return runs, err
}

// remove hides a player's runs so far. If players are joined, each gets a fact of their own, so that their runs
// stay hidden after they are separated.
func (t transaction) remove(ctx context.Context, p Player) (made changes, runs int64, err error) {
	if runs, err = t.countRuns(ctx, p, counts); err != nil || runs == 0 {
		return nil, 0, err
	}
	made, err = readColumn[int64](ctx, t, `INSERT INTO facts (kind, player, run)
		SELECT 'remove', player, max(id) FROM runs WHERE player IN (`+membersOfFirst+`) GROUP BY player RETURNING id`, p.id)
	return made, runs, err
}

func (t transaction) restore(ctx context.Context, p Player) (made changes, runs int64, err error) {
	if runs, err = t.countRuns(ctx, p, isRemoved+` AND NOT `+isCleared); err != nil || runs == 0 {
		return nil, 0, err
	}
	made, err = t.lift(ctx, `kind = 'remove' AND player IN (`+membersOfFirst+`)`, p.id)
	return made, runs, err
}

// clear hides today's runs so far, or all runs. Counting them may be slow, so it does that first, outside the
// transaction, where it holds up no writer.
func (s *Store) clear(ctx context.Context, all bool, now time.Time) (outcome Outcome, err error) {
	f := fact{kind: clearFact}
	if !all {
		f.day, f.sinceMs = LocalDay(now), time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location()).UnixMilli()
	}
	var runs int64
	query := `SELECT count(*), (SELECT coalesce(max(id), 0) FROM runs) FROM runs
		WHERE ($1 = 0 OR flown_day = $1 OR flown_day = 0 AND received_ms >= $2) AND player IS NOT NULL AND NOT ` + isCleared
	if err := readRow(ctx, s, query, []any{int(f.day), f.sinceMs}, &runs, &f.run); err != nil || runs == 0 {
		return outcome, err
	}
	err = s.change(ctx, func(t transaction) error {
		same, err := readColumn[int64](ctx, t, `SELECT id FROM facts WHERE kind = 'clear' AND run = $1 AND day = $2 AND stands = 1`, f.run, int(f.day))
		if err != nil || len(same) > 0 {
			return err
		}
		made, err := t.record(ctx, f)
		if err != nil {
			return err
		}
		outcome = Outcome{runs, made.undo()}
		return t.follow(ctx, made)
	})
	return outcome, err
}

// UndoClear returns the order that undoes the latest clear that has not been undone, or nil if there is none.
func (s *Store) UndoClear(ctx context.Context) (*Order, error) {
	last, err := readColumn[int64](ctx, s, `SELECT id FROM facts WHERE kind = 'clear' AND stands = 1 ORDER BY id DESC LIMIT 1`)
	return changes(last).undo(), err
}
