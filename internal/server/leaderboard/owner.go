package leaderboard

import (
	"context"
	"net/http"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

// Claim gives a name to a device, or returns [ErrNameTaken], [ErrNameBanned] or [ErrBanned]. If the device had
// another name, its runs move to the new one and the old one is free again. The contact is stored too, unless it
// is "".
func (s *Store) Claim(ctx context.Context, device identity.Device, name identity.Name, contact string, sequence Sequence) error {
	return s.changeInSequence(ctx, sequence, func(t transaction) error {
		before, err := findPlayer(ctx, t, "device", []byte(device))
		if err != nil {
			return err
		}
		player, err := t.claim(ctx, claimant{name, device})
		if err != nil {
			return err
		}
		if err := t.Together(ctx, contactSteps([]givenContact{{player, device, contact, false}})...); err != nil {
			return err
		}
		if contact != "" && before.Name == name && !before.Withdrawn { // the contact is all that the request is for
			return t.checkHostSees(ctx, before, contact)
		}
		return nil
	})
}

var errContactKept = server.Refuse(http.StatusConflict, "contact_kept")

// checkHostSees refuses a contact that has not replaced the player's earlier one, because that came from
// another device. Otherwise the player would believe that they had corrected it.
func (t transaction) checkHostSees(ctx context.Context, root Player, contact string) error {
	var seen string
	err := readRow(ctx, t, `SELECT `+contactOf("answer")+` FROM players WHERE id = $1`, []any{root.id}, &seen)
	if err == nil && seen != contact {
		return errContactKept
	}
	return err
}

// claim does the work of [Store.Claim], and returns the ID of the player whom the device then owns.
func (t transaction) claim(ctx context.Context, by claimant) (player string, err error) {
	known, err := readRegistry(ctx, t, by)
	if err != nil {
		return "", err
	}
	var own *Player
	member := known.byDevice[by.device]
	if member != nil {
		if own = known.rootOf(member); member.Banned || own.Banned {
			return "", ErrBanned
		}
		if !own.hasName() {
			own = nil
		}
	}
	found := known.obstaclesTo(by.name, own)
	if err := found.refusal(); err != nil {
		return "", err
	}
	known.yield(found.yielders...)
	taken := found.holder
	switch {
	case own == nil && taken == nil:
		taken = known.newcomer(by.name)
	case own == nil:
	case taken == nil:
		if err := known.save(ctx, t); err != nil {
			return "", err
		}
		return member.id, t.goOnAs(ctx, member, own, by.name)
	case !taken.released:
		return "", ErrNameTaken // otherwise a player could rename themselves to take over runs that were sent with no key
	default:
		if err := t.exec(ctx, `UPDATE players SET withdrawn = 0 WHERE id IN ($1, $2)`, member.id, own.id); err != nil {
			return "", err
		}
		known.yield(own)
		known.yields = append(known.yields, fact{kind: joinFact, player: own.id, other: taken.id})
	}
	known.take(taken, by)
	return taken.id, known.save(ctx, t)
}

// goOnAs lets a device keep its player, under the same name or a new one. A player who had withdrawn comes back on
// the boards, and if a clear had freed their name, it is theirs again.
func (t transaction) goOnAs(ctx context.Context, member, root *Player, name identity.Name) error {
	err := t.exec(ctx, `UPDATE players SET withdrawn = 0,
		claimed_after = (SELECT coalesce(max(id), 0) FROM facts WHERE kind = 'clear' AND stands = 1) WHERE id IN ($1, $2)`, member.id, root.id)
	if err != nil {
		return err
	}
	if name != root.Name {
		for _, statement := range []string{
			`UPDATE players SET name = $2, named_after = (SELECT coalesce(max(id), 0) FROM facts WHERE player = $1 AND kind = 'rename') WHERE id = $1`,
			`UPDATE runs SET name = $2 WHERE player = $1`,
		} {
			if err := t.exec(ctx, statement, root.id, name.String()); err != nil {
				return err
			}
		}
		if err := t.nameAgain(ctx, root.id); err != nil {
			return err
		}
	}
	if !member.Withdrawn && !root.Withdrawn {
		return nil
	}
	return t.rankAgain(ctx, root.id)
}

// Withdraw takes a device's name and runs off the boards until its next [Store.Claim], and deletes its contact.
func (s *Store) Withdraw(ctx context.Context, device identity.Device, sequence Sequence) error {
	return s.changeInSequence(ctx, sequence, func(t transaction) error {
		own, err := findPlayer(ctx, t, "device", []byte(device))
		if err != nil || own.id == "" {
			return err
		}
		if err := t.exec(ctx, `DELETE FROM contacts WHERE player IN (`+membersOfFirst+`)`, own.id); err != nil {
			return err
		}
		// If the device's player is joined to another, both are withdrawn. Otherwise separating them would show
		// the name again.
		if err := t.exec(ctx, `UPDATE players SET withdrawn = 1 WHERE id = $1 OR device = $2`, own.id, []byte(device)); err != nil {
			return err
		}
		return t.rankAgain(ctx, own.id)
	})
}

// release takes a name from its device. The next device to use the name owns it, with its runs. A banned
// name stays banned, and its device may choose another.
func (t transaction) release(ctx context.Context, p Player) (changed int64, err error) {
	return t.Count(ctx, `UPDATE players SET former_device = device, device = NULL, released = 1 WHERE id = $1 AND released = 0`, p.id)
}

// unrelease gives a name back to its former device, unless another device has taken the name, or the former one
// has taken another name.
func (t transaction) unrelease(ctx context.Context, p Player) (changed int64, err error) {
	changed, err = t.Count(ctx, `UPDATE players SET device = former_device, former_device = NULL, released = 0
		WHERE id = $1 AND released = 1 AND NOT EXISTS (SELECT 1 FROM players AS other WHERE other.device = players.former_device)`, p.id)
	if err == nil && changed == 0 && p.released {
		err = errRejoined
	}
	return changed, err
}
