package leaderboard

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"regexp"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
)

// A kiosk's key has a form of its own, so that one which was revoked is refused, and is never taken
// for a new phone's.
const kioskPrefix = "kiosk."

var kioskKeyForm = regexp.MustCompile(`^kiosk\.([A-Z2-7]{24})$`)

// sender is a phone, a program with no key, or a kiosk.
type sender struct {
	device  identity.Device
	isKiosk bool
}

func (a *api) senderOf(r *server.Request) (sender, error) {
	if key := kioskKeyForm.FindStringSubmatch(r.Bearer()); key != nil {
		return sender{isKiosk: true}, a.kioskKey.Check(r.Context(), key[1])
	}
	device, err := server.ParseDevice(r.Bearer())
	return sender{device: device}, err
}

// phoneOf returns the device of a request that only a phone may make.
func (a *api) phoneOf(r *server.Request) (identity.Device, error) {
	from, err := a.senderOf(r)
	switch {
	case from.isKiosk:
		return identity.NoDevice, server.ErrWrongKey
	case err != nil || from.device == identity.NoDevice:
		return identity.NoDevice, server.ErrDeviceKey
	}
	return from.device, nil
}

// visitorOf fills in who is at a kiosk. A program that names no turn goes by the name alone.
func visitorOf(sent submission, run *Submission) error {
	if _, err := server.ParseDevice(sent.Visitor); err != nil {
		return server.BadRequest(errors.New("the visitor must be 16 to 128 random characters"))
	}
	run.Device, run.Returning = Visitor(cmp.Or(sent.Visitor, rand.Text())), sent.Returning || sent.Visitor == ""
	return nil
}

// lookUpName tells a kiosk whether its visitor may use a name, and whose it is if they may go on with it.
func (a *api) lookUpName(ctx context.Context, typed string) (status string, holder Player, err error) {
	name, err := identity.ParseName(typed)
	if err != nil {
		return "", holder, err
	}
	if err := a.Store.fillInKeys(ctx); err != nil {
		return "", holder, err
	}
	known, err := readRegistry(ctx, a.Store, claimant{name, identity.NoDevice})
	if err != nil {
		return "", holder, err
	}
	found := known.claimantsOf(name, nil)
	switch refusal := found.visitorsRefusal(); {
	case errors.Is(refusal, ErrNameBanned):
		return "banned", holder, nil
	case refusal != nil:
		return "taken", holder, nil
	case found.holder == nil:
		return "free", Player{Name: name}, nil
	}
	return "visitor", *found.holder, nil
}
