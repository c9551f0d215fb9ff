package leaderboard

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/http"
	"slices"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/identity"
)

// The causes for which a sender may not use a name.
var (
	ErrNameTaken  = server.Refuse(http.StatusConflict, "name_taken")
	ErrNameBanned = server.Refuse(http.StatusForbidden, "name_banned")
	ErrBanned     = server.Refuse(http.StatusForbidden, "banned")
	ErrWithdrawn  = server.Refuse(http.StatusConflict, "withdrawn")
)

// claimant is a device that asks for a name.
type claimant struct {
	name   identity.Name
	device identity.Device
}

// bar is a name that nobody may take, because the host banned it or renamed its player.
type bar struct {
	nameKey, barKey string
	takenFrom       string // the player, if it was a rename
}

// registry holds the players and bars that decide who may use some names. It is read from the database in one go,
// changed in memory, and saved in one go.
type registry struct {
	byID, byKey map[string]*Player
	byDevice    map[identity.Device]*Player
	byLikeness  map[string][]*Player
	bars        []bar

	yields         []fact
	detached, took set
	returned       []string // players who are no longer withdrawn
}

// selectRegistry finds players and bars with one query, to save a round trip. A bar comes as a row with an empty
// ID.
var selectRegistry = overSets(`
	WITH asked AS MATERIALIZED (SELECT TEXT(0) AS name_key, TEXT(1) AS likeness, BLOB(2) AS device, TEXT(3) AS bar_key FROM SET($1)),
	found AS MATERIALIZED (
		SELECT id, root FROM asked CROSS JOIN players WHERE players.name_key = asked.name_key
		UNION ALL SELECT id, root FROM asked CROSS JOIN players WHERE players.id = asked.name_key
		UNION ALL SELECT id, root FROM asked CROSS JOIN players WHERE players.likeness = asked.likeness
		UNION ALL SELECT id, root FROM asked CROSS JOIN players WHERE players.device = asked.device
	)
	SELECT ` + playerColumns + ` FROM (SELECT id FROM found UNION SELECT root FROM found) AS wanted CROSS JOIN players WHERE players.id = wanted.id
	UNION ALL
	SELECT '', CASE WHEN kind = 'bar' THEN coalesce(player, '') ELSE '' END, '', '', coalesce(facts.name_key, ''), facts.bar_key, NULL, true, 0, 0, false
	FROM asked CROSS JOIN facts WHERE (facts.name_key = asked.name_key OR facts.bar_key = asked.bar_key) AND facts.bar_key IS NOT NULL AND stands = 1`)

func readRegistry(ctx context.Context, from reader, claimants ...claimant) (*registry, error) {
	var asked set
	for _, c := range claimants {
		for _, barKey := range c.name.BarKeys() { // most names have only one
			asked.add(c.name.Key(), c.name.Likeness(), blob(c.device), barKey)
		}
	}
	r := &registry{byID: map[string]*Player{}, byKey: map[string]*Player{}, byDevice: map[identity.Device]*Player{}, byLikeness: map[string][]*Player{}}
	return r, from.Query(ctx, selectRegistry, []any{asked.json()}, func(row *sql.Rows) error {
		p, err := scanPlayer(row)
		if p.id == "" {
			r.bars = append(r.bars, bar{p.Name.Key(), p.likeness, p.root})
		} else {
			r.enter(&p)
		}
		return err
	})
}

func (r *registry) enter(p *Player) {
	r.byID[p.id], r.byKey[p.Name.Key()] = p, p
	r.byLikeness[p.likeness] = append(r.byLikeness[p.likeness], p)
	if p.device != identity.NoDevice {
		r.byDevice[p.device] = p
	}
}

func (r *registry) rootOf(p *Player) *Player { return r.byID[p.root] }

// obstacles is whatever may keep a sender from taking a name.
type obstacles struct {
	holder   *Player   // another player, who has the name
	yielders []*Player // those who have it, or one that looks like it, but must give that up
	alike    bool      // whether nobody has this very name, but somebody has one that looks like it
	barred   bool
}

// obstaclesTo finds what stands between a sender and a name. The sender's present player is own, which must be a
// root, or nil if they have none.
func (r *registry) obstaclesTo(name identity.Name, own *Player) (found obstacles) {
	isOwn := func(p *Player) bool { return own != nil && p.root == own.id }
	likeness := name.Likeness()
	// A name that somebody has stays usable, even if it looks like another name or matches a later bar.
	switch holder := r.byKey[name.Key()]; {
	case holder == nil:
	case own != nil && holder.id == own.id:
		if holder.likeness == likeness {
			return found
		}
	case isOwn(holder), r.rootOf(holder).emptied:
		found.yielders = append(found.yielders, holder)
	default:
		return obstacles{holder: holder, barred: holder.Banned || r.rootOf(holder).Banned}
	}
	for _, p := range r.byLikeness[likeness] {
		switch root := r.rootOf(p); {
		case !p.hasName() || isOwn(p):
		case !root.emptied:
			found.alike, found.barred = true, found.barred || root.Banned
		case !slices.Contains(found.yielders, p):
			found.yielders = append(found.yielders, p)
		}
	}
	if len(r.bars) > 0 {
		keys := name.BarKeys()
		found.barred = found.barred || slices.ContainsFunc(r.bars, func(b bar) bool { return b.nameKey == name.Key() || slices.Contains(keys, b.barKey) })
	}
	return found
}

// refusal says why a phone, or a program with no key, cannot take the name.
func (o obstacles) refusal() error {
	switch {
	case o.barred:
		return ErrNameBanned
	case o.alike, o.holder != nil && (o.holder.device != identity.NoDevice || o.holder.root != o.holder.id):
		return ErrNameTaken
	}
	return nil
}

// visitorsRefusal says why a kiosk's visitor cannot use the name. Visitors share names, since a kiosk
// keeps nothing by which to know one again.
func (o obstacles) visitorsRefusal() error {
	switch {
	case o.barred || o.holder == nil:
	case o.holder.Withdrawn:
		return ErrNameTaken
	case isVisitor(o.holder.device) && o.holder.root == o.holder.id:
		return nil
	}
	return o.refusal()
}

// newcomer returns a new player, who is not in the registry yet. Their ID is the key of their first name, which
// makes logs and tables easy to read. If that ID is in use, it gets a random ending.
func (r *registry) newcomer(name identity.Name) *Player {
	id := name.Key()
	if r.byID[id] != nil {
		id += "#" + rand.Text()[:8]
	}
	return &Player{Name: name, id: id, root: id, chosen: name.String(), likeness: name.Likeness()}
}

// yield takes players' names away.
func (r *registry) yield(players ...*Player) {
	for _, p := range players {
		given := yield(p)
		delete(r.byKey, p.Name.Key())
		r.yields, p.Name = append(r.yields, given), given.name
	}
}

// take makes a device the owner of a player, who is either new or owned by no device. Any runs come with the
// player.
func (r *registry) take(p *Player, by claimant) {
	if former := r.byDevice[by.device]; former != nil {
		former.device = identity.NoDevice
		r.detached.add(former.id)
	}
	if p.Withdrawn {
		r.returned = append(r.returned, p.id)
	}
	p.device, p.Withdrawn, p.released = by.device, false, false
	r.enter(p)
	// One statement cannot write the same row twice, which would happen if a phone took a name that an earlier run
	// in this batch had created.
	r.took = slices.DeleteFunc(r.took, func(row []any) bool { return row[0] == p.id })
	r.took.add(p.id, by.name.String(), by.name.Key(), p.likeness, blob(by.device))
}

var takePlayers = overSets(`
	INSERT INTO players (id, root, name, name_key, likeness, device, named_in)
	SELECT TEXT(0), TEXT(0), TEXT(1), TEXT(2), TEXT(3), BLOB(4), (SELECT number FROM revision) FROM SET($1) WHERE true
	ON CONFLICT (id) DO UPDATE SET device = excluded.device, withdrawn = 0, released = 0, former_device = NULL,
		name = CASE WHEN players.given_name IS NULL THEN excluded.name ELSE players.name END`)

// save stores the changes, in one round trip with any steps that follow from them.
func (r *registry) save(ctx context.Context, t transaction, more ...database.Step) error {
	if len(r.yields) > 0 {
		if err := t.decide(ctx, r.yields...); err != nil {
			return err
		}
	}
	steps := []database.Step{r.detached.step(`UPDATE players SET device = NULL WHERE id`+inTexts, nil), r.took.step(takePlayers, nil)}
	if err := t.Together(ctx, append(steps, more...)...); err != nil {
		return err
	}
	return t.rankAgain(ctx, r.returned...)
}
