package leaderboard

import (
	"context"
	"errors"
	"net/http"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/identity"
)

// keptRuns limits the runs that are stored. A run is left out if its player already has this many that are as
// good, on the same boards and day. Runs below the best are kept so that one can take its place if the host
// strikes it out.
const keptRuns = 10

// The causes for which a store refuses a run that it has seen before.
var (
	ErrTaken   = server.Refuse(http.StatusConflict, "taken")
	ErrRemoved = server.Refuse(http.StatusGone, "removed")
)

// Receipt says what became of a submission.
type Receipt struct {
	Name      identity.Name // under which the run counts
	New       bool          // false if the player had sent the run before, or it was not worth storing
	Standings []Standing    // on each board that the run is for, in the order of [boardsOf]
}

// pending is a submission that waits to be stored with a batch. The batch fills in the other fields.
type pending struct {
	Submission
	root    string // the player as whom it ranks
	isNew   bool
	refusal error
}

// Add stores a run and counts it for whoever sends it first. If the sending device has no name yet, it claims the
// name in the submission. If it has one, the run counts under that, whatever the submission says.
//
// When Add returns no error, what the run changed is on the disk. After [server.ErrBusy], or an error
// that is no [server.Refusal], it may be stored, and sending it again is safe.
func (s *Store) Add(ctx context.Context, submission Submission, detail Detail) (Receipt, error) {
	added := &pending{Submission: submission}
	if err := s.submissions.Do(ctx, added); err != nil {
		return Receipt{}, asBusy(err)
	}
	if added.refusal != nil {
		return Receipt{}, added.refusal
	}
	asked := &enquiry{player: added.root, boards: added.boards()}
	if err := s.enquiries[detail].Do(ctx, asked); err != nil {
		return Receipt{}, asBusy(err)
	}
	if len(asked.standings) < len(asked.boards) {
		return Receipt{}, server.ErrBusy // the host has just taken the run off; a retry will be told why
	}
	return Receipt{added.name, added.isNew, asked.standings}, nil
}

func asBusy(err error) error {
	if errors.Is(err, database.ErrOverloaded) {
		return server.ErrBusy
	}
	return err
}

// addAll stores a batch of runs. An error of the database fails them all, but a refusal affects only its own run.
func (s *Store) addAll(ctx context.Context, runs []*pending) error {
	return s.change(ctx, func(t transaction) error {
		b, err := readBatch(ctx, t, runs)
		if err != nil {
			return err
		}
		b.refuseOvertaken(runs)
		for _, p := range runs {
			if p.refusal == nil {
				p.refusal = b.add(p)
			}
		}
		return b.save(ctx, t)
	}, selectRegistry, selectCopies, selectScores, selectSequences, takePlayers, upsertContacts, insertRuns, raiseBests)
}

// add decides what becomes of one run. It makes all its checks before it changes anything, so a refused run leaves
// no trace.
func (b *batch) add(p *pending) error {
	sender, found, err := b.senderOf(p)
	if err != nil {
		return err
	}
	fingerprint, err := b.recognise(p, sender)
	if err != nil {
		return err
	}
	isNewcomer, isOwner := b.byID[sender.id] == nil, b.byDevice[p.Device] == sender
	if isNewcomer || isPhone(p.Device) && !isOwner {
		b.yield(found.yielders...)
		b.take(sender, claimant{p.name, p.Device})
		isOwner = true
	}
	spelling := p.name.String()
	root := b.rootOf(sender)
	// A run usually takes the player's stored spelling of the name. It keeps its own only if it was sent for an
	// existing name by someone other than a kiosk's visitor, and the host has not renamed that player.
	if keepsSpelling := found.holder != nil && !isVisitor(p.Device) && root.chosen == root.Name.String(); !keepsSpelling {
		p.name, spelling = root.Name, sender.chosen
	}
	p.root = sender.root
	b.contacts = append(b.contacts, givenContact{sender.id, p.Device, p.Contact, !isOwner})
	if fingerprint != nil && b.betterThan(p, sender) < keptRuns {
		b.insert(p, sender, spelling, fingerprint)
	}
	return nil
}

// senderOf returns the player who sent a run, who may be new, or else the reason why the run is refused.
func (b *batch) senderOf(p *pending) (sender *Player, found obstacles, err error) {
	if own := b.byDevice[p.Device]; own != nil {
		switch root := b.rootOf(own); {
		case own.Banned || root.Banned:
			return nil, found, ErrBanned
		case own.Withdrawn || root.Withdrawn:
			return nil, found, ErrWithdrawn
		case root.hasName():
			return own, found, nil
		}
	}
	found = b.obstaclesTo(p.name, nil)
	if err = found.refusal(); isVisitor(p.Device) {
		err = found.visitorsRefusal()
	}
	switch {
	case err != nil:
		return nil, found, err
	case found.holder == nil:
		return b.newcomer(p.name), found, nil
	case isVisitor(p.Device) && !p.Returning, p.Device == identity.NoDevice && found.holder.Withdrawn:
		return nil, found, ErrNameTaken
	}
	return found.holder, found, nil
}

// recognise returns the fingerprint under which to store a run. It returns nil if the same player has sent the run
// before, and the run then stays on the boards of the day on which it first arrived.
func (b *batch) recognise(p *pending, sender *Player) (fingerprint []byte, err error) {
	var known bool
	byDevice, byPlayer := p.fingerprints(sender.id)
	for _, candidate := range [][]byte{byDevice, byPlayer} {
		switch stored, isStored := b.copies[string(candidate)]; {
		case !isStored:
		case !stored.counts:
			return nil, ErrRemoved
		case stored.root == sender.root:
			known, p.day, p.FlownOn = true, stored.day, stored.flownOn
		}
	}
	if known {
		return nil, nil
	}
	for _, candidate := range [][]byte{byDevice, byPlayer} {
		if _, isStored := b.copies[string(candidate)]; !isStored {
			return candidate, nil
		}
	}
	return nil, ErrTaken
}
