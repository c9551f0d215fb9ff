// Package hosting is what the host of a leaderboard and the host of a contest both have: a key, QR codes and downloads.
package hosting

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/base32"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
)

const (
	// A key of unguessableKeyLength characters or more cannot be found by trying, however fast, unless it was
	// poorly chosen.
	unguessableKeyLength = 16

	guessesASecond, guessesAtOnce = 1, 10

	// secretLasts is how long a server may go on accepting a key that another server has replaced.
	secretLasts = time.Second
)

// Key guards the endpoints of a host or a kiosk. It is made from a secret in the database, so it is the
// same on every server and after a restart. It is safe for concurrent use.
type Key struct {
	db      *database.DB
	purpose string
	chosen  string
	now     func() time.Time
	guesses *rate.Limiter // limits wrong keys from all addresses together

	loadsBegun atomic.Int64

	mutex sync.Mutex
	known accepted
	read  time.Time
}

// KeyText is the two forms in which a key is accepted.
type KeyText struct {
	Key string `json:"key"`
	// Pass is a long random text that works in place of the key. Links hold it, so that a chosen key stays out of
	// browsers' histories.
	Pass string `json:"pass"`
}

// accepted is all that opens the endpoints at one moment.
type accepted struct {
	KeyText
	chosenMark     string   // stands for the chosen key in the database, once that key is retired
	sessionSecret  string   // signs sessions
	lockedSessions []string // their ids
	serial         int64    // of the call to [Key.load] that read all this; a later call has a higher one
}

// NewKey returns the key for a purpose, such as "contest". No key opens another purpose's endpoints.
// If none is chosen, it is a random one.
func NewKey(db *database.DB, purpose, chosen string, now func() time.Time) *Key {
	return &Key{db: db, purpose: purpose, chosen: chosen, now: now, guesses: rate.NewLimiter(guessesASecond, guessesAtOnce)}
}

// String hides the key, in case a struct that holds it is printed or logged.
func (k *Key) String() string { return "(the key for the " + k.purpose + ")" }

// Reveal returns the key, to be shown to the host. Once it has been read from the database, this works in an
// outage too.
func (k *Key) Reveal(ctx context.Context) (KeyText, error) {
	now, err := k.current(ctx, false)
	return now.KeyText, err
}

func (k *Key) current(ctx context.Context, afresh bool) (accepted, error) {
	k.mutex.Lock()
	known, due := k.known, afresh || k.now().Sub(k.read) >= secretLasts
	if due {
		k.read = k.now()
	}
	k.mutex.Unlock()

	if known.Key == "" {
		return k.load(ctx)
	}
	if !due {
		return known, nil
	}
	ctx, cancel := context.WithTimeout(ctx, secretLasts/2) // a silent database must not lock the host out
	defer cancel()
	if loaded, err := k.load(ctx); err == nil {
		return loaded, nil
	}
	return known, nil
}

// load reads the secret, and creates it if there is none. It writes nothing otherwise, so it works on a full disk.
func (k *Key) load(ctx context.Context) (accepted, error) {
	serial := k.loadsBegun.Add(1)
	var (
		secret, retired               string
		lockedSessions, retiredByLock []string
	)
	const query = `SELECT secret, secrets.retired, locks.session, locks.retired
		FROM secrets LEFT JOIN locks USING (purpose) WHERE purpose = $1`
	err := k.db.Query(ctx, query, []any{k.purpose}, func(row *sql.Rows) error {
		var session, mark sql.NullString
		err := row.Scan(&secret, &retired, &session, &mark)
		if session.Valid {
			lockedSessions, retiredByLock = append(lockedSessions, session.String), append(retiredByLock, mark.String)
		}
		return err
	})
	if err != nil {
		return accepted{}, err
	}
	if secret == "" {
		if err := k.db.Exec(ctx, `INSERT INTO secrets VALUES ($1, $2, '') ON CONFLICT DO NOTHING`, k.purpose, rand.Text()); err != nil {
			return accepted{}, err
		}
		return k.load(ctx)
	}

	// Each lock changes the random key and the pass, since links hold them.
	var edition string
	if len(lockedSessions) > 0 {
		edition = " after lock " + strconv.Itoa(len(lockedSessions))
	}
	chosen, chosenMark := k.chosen, derive(secret, "retired "+k.chosen)
	if retired == chosenMark {
		chosen = ""
	}
	key := chosen
	if key == "" || slices.Contains(retiredByLock, chosenMark) {
		key = derive(secret, "key"+edition)
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	// Loads can overtake each other. A slow one must not bring back a key that has since been replaced or locked.
	if serial > k.known.serial {
		k.known = accepted{
			KeyText:    KeyText{key, derive(secret, "pass for "+key+edition)},
			chosenMark: chosenMark, sessionSecret: derive(secret, "sessions for "+chosen), lockedSessions: lockedSessions, serial: serial,
		}
	}
	return k.known, nil
}

// derive makes a key or a pass from the secret with a one-way function. So somebody who knew an earlier key cannot
// work out a later key or pass.
func derive(secret, label string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(label))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil)[:15])
}

// Replace makes a new random key. The old key, its pass and all sessions stop working. If the old one came from the command
// line, it stays invalid after a restart, until the command line gives a different one.
func (k *Key) Replace(ctx context.Context) (KeyText, error) {
	secret := rand.Text()
	err := k.db.Exec(ctx, `INSERT INTO secrets VALUES ($1, $2, $3)
		ON CONFLICT (purpose) DO UPDATE SET secret = excluded.secret, retired = excluded.retired`,
		k.purpose, secret, derive(secret, "retired "+k.chosen))
	if err != nil {
		return KeyText{}, err
	}
	now, err := k.load(ctx)
	return now.KeyText, err
}

func (a accepted) matches(given string) bool {
	return hmac.Equal([]byte(given), []byte(a.Key)) || hmac.Equal([]byte(given), []byte(a.Pass)) || a.sessionID(given) != ""
}

// guard lets only the key's holders through.
func (k *Key) guard(answer server.Endpoint) server.Endpoint {
	return func(r *server.Request) error {
		if err := k.Check(r.Context(), r.Bearer()); err != nil {
			return err
		}
		return answer(r)
	}
}

// Check returns [server.ErrWrongKey] or [server.ErrTooFast] unless it is given the key, its pass or a session.
func (k *Key) Check(ctx context.Context, given string) error {
	if given == "" {
		return server.ErrWrongKey
	}
	text, err := k.current(ctx, false)
	if err != nil {
		return err
	}
	// Once there have been too many guesses, a short key is refused even if it is right. If only wrong ones were
	// refused, a guesser could go on at full speed and still see which is right.
	if text.matches(given) && (len(given) >= unguessableKeyLength || k.guesses.TokensAt(k.now()) >= 1) {
		return nil
	}
	if !k.guesses.AllowN(k.now(), 1) {
		return server.ErrTooFast
	}
	if text, err := k.current(ctx, true); err == nil && text.matches(given) {
		return nil // another server made it a moment ago
	}
	return server.ErrWrongKey
}
