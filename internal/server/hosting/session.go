package hosting

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"slices"
	"strings"
)

// A link to the host's page stays in a browser's history, so locking the page has to end that link. The
// host's other devices may have come in by the same link, and must keep working. So each browser trades
// the link's key for a session, which outlasts links.
//
// A session is a random id and the server's signature of it. Starting one writes nothing, so the host
// can get in while the database is down or its disk is full.

// sessionID returns the id of a session that is genuine and has not been locked, or else "".
func (a accepted) sessionID(given string) string {
	id, signature, _ := strings.Cut(given, ".")
	if !hmac.Equal([]byte(signature), []byte(derive(a.sessionSecret, id))) || slices.Contains(a.lockedSessions, id) {
		return ""
	}
	return id
}

// StartSession returns a session for one who has passed [Key.Check]. One who gave a session keeps it.
func (k *Key) StartSession(ctx context.Context, given string) (string, error) {
	now, err := k.current(ctx, false)
	if err != nil || now.sessionID(given) != "" {
		return given, err
	}
	id := rand.Text()
	return id + "." + derive(now.sessionSecret, id), nil
}

// Lock ends the given session, the pass and a random key, and leaves other sessions alone. A chosen key
// ends only if it is among the links, which are the keys that the browser's history holds.
func (k *Key) Lock(ctx context.Context, session string, links []string) error {
	now, err := k.load(ctx)
	if err != nil {
		return err
	}
	var retired string
	if k.chosen != "" && slices.Contains(links, k.chosen) {
		retired = now.chosenMark
	}
	if err := k.db.Exec(ctx, `INSERT INTO locks VALUES ($1, $2, $3)`, k.purpose, now.sessionID(session), retired); err != nil {
		return err
	}
	_, err = k.load(ctx)
	return err
}

// ForLink returns what a link to the host's page should hold. That is never a chosen key, which
// [Key.Lock] would then have to end.
func (k *Key) ForLink(ctx context.Context) (string, error) {
	now, err := k.current(ctx, false)
	if now.Key == k.chosen {
		return now.Pass, err
	}
	return now.Key, err
}
