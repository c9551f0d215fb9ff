package database

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	examplePostgresURL  = "postgres://USER:PASSWORD@HOST:5432/DATABASE"
	postgresConnections = 8
	connectTimeout      = 3 * time.Second
)

// dropSilentLinks makes PostgreSQL end the session of a Flappy server that has stopped answering. That session's
// lock would otherwise block every other server's writes until TCP gave up, about two hours later. The settings
// are sent as statements, because PgBouncer refuses them as parameters of the connection.
const dropSilentLinks = `SET idle_in_transaction_session_timeout = '5s';
	SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3; SET tcp_user_timeout = 10000`

// preferIndexes has PostgreSQL join tables as SQLite does, by looking each row up. A statement that was
// prepared on a small board would otherwise go on reading whole tables while they grow. One that must read
// a whole table then looks very costly, which without "jit = off" has it compiled to machine code first.
// Such a plan suits any arguments, so it is made only once: planning takes longer than reading a top ten.
const preferIndexes = `SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
	SET plan_cache_mode = force_generic_plan`

// errPostgresURL quotes nothing, since in a malformed URL any part may be the password.
var errPostgresURL = errors.New("the database URL is not valid: write it as " + examplePostgresURL +
	", with signs such as @ / ? # % in a password or a setting percent-encoded (@ is %40)")

// openPostgres takes what follows "://" in a URL.
func openPostgres(rest string) (*engine, error) {
	// If a password holds one of these signs unescaped, part of it is read as the server's name, which error
	// messages print.
	if at := strings.LastIndex(rest, "@"); at >= 0 && strings.ContainsAny(rest[:at], "@/?#") {
		return nil, errPostgresURL
	}
	config, err := pgx.ParseConfig("postgres://" + rest)
	if err != nil {
		return nil, errPostgresURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, dropSilentLinks+";"+preferIndexes)
		return err
	}))
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return &engine{
		pool:        db,
		description: fmt.Sprintf("postgres://%s/%s", net.JoinHostPort(config.Host, fmt.Sprint(config.Port)), config.Database),
		dialect:     goose.DialectPostgres,
		migrations:  "migrations/postgres",
		options:     []goose.ProviderOption{goose.WithSessionLocker(schemaLock{})},
		isOutage:    isPostgresOutage,
	}, nil
}

// PgBouncer gives all its errors the same code, so only their text tells an outage from a mistake such as a wrong
// password. It may also quote the error from its own login to PostgreSQL, which can be of either kind.
var (
	pgBouncerOutage = regexp.MustCompile(`server_login_retry|cannot connect|connect failed|timeout|server conn|no more connections|` +
		`is disabled|shutting down|starting up|in recovery|not (yet )?accepting connections|too many clients`)
	pgBouncerMistake = regexp.MustCompile(`authentication failed|does not exist|no such |unsupported |pg_hba\.conf`)
)

// isRefusedLogin reports whether an error comes from connecting to PostgreSQL. That is not retried: PgBouncer
// answers a second attempt as it does in an outage, which would hide the real cause.
func isRefusedLogin(err error) bool {
	_, is := errors.AsType[*pgconn.ConnectError](err)
	return is
}

func isPostgresOutage(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		const anyOfPgBouncer = "08P01"
		if refusal.Code == anyOfPgBouncer {
			return pgBouncerOutage.MatchString(refusal.Message) && !pgBouncerMistake.MatchString(refusal.Message)
		}
		const linkFailed, outOfResources, startingOrStopping, idleTooLong = "08", "53", "57", "25P03"
		return slices.ContainsFunc([]string{linkFailed, outOfResources, startingOrStopping, idleTooLong}, func(class string) bool {
			return strings.HasPrefix(refusal.Code, class)
		})
	}
	_, unreachable := errors.AsType[net.Error](err)
	return unreachable || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
