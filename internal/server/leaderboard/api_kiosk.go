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

// A kiosk's key starts with kioskPrefix. A phone's key is any random text, so without the prefix a revoked kiosk
// would be taken for a new phone, and not be refused.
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

// visitorOf fills in which visitor of a kiosk flew a run. If the request names no turn, the visitor is known by
// their name alone.
func visitorOf(sent submission, run *Submission) error {
	if _, err := server.ParseDevice(sent.Visitor); err != nil {
		return server.BadRequest(errors.New("the visitor must be 16 to 128 random characters"))
	}
	run.Device, run.Returning = Visitor(cmp.Or(sent.Visitor, rand.Text())), sent.Returning || sent.Visitor == ""
	return nil
}

// lookUpName tells a kiosk whether its visitor may use a name. If the name is an earlier visitor's, it returns
// that player too, since the same person may have come back.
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
	found := known.obstaclesTo(name, nil)
	switch refusal := found.visitorsRefusal(); {
	case errors.Is(refusal, ErrNameBanned):
		return "banned", holder, nil
	case refusal != nil:
		return "taken", holder, nil //nolint:nilerr // the refusal is the answer
	case found.holder == nil:
		return "free", Player{Name: name}, nil
	}
	return "visitor", *found.holder, nil
}
