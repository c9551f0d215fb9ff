package leaderboard

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/identity"
)

// ErrOvertaken is the answer to a request that was delayed, and arrived after a later one from the same device.
var ErrOvertaken = server.Refusal{Status: http.StatusConflict, Code: "overtaken", Message: "This device has made a later choice of name."}

// Sequence numbers a device's choices of name. Requests can overtake each other on the network, and the number
// keeps an earlier choice that arrives late from undoing a later one. A request with the zero value has no number,
// and takes effect whenever it arrives.
type Sequence struct {
	series string // a hash. One key may be on two devices, and each numbers its own series.
	number int64
}

type sequenceQuery struct {
	// For a device whose requests may cross on the network: `SERIES.NUMBER`. The series is a word that the
	// device makes up, and the number rises with each choice of name. A request cannot change the name once a
	// `PUT` or `DELETE` with a higher number in its series has arrived. Without it, a request counts when it arrives.
	Sequence string `query:"sequence" example:"phone.7" json:"-"`
}

// sequenceOf reads "SERIES.NUMBER".
func sequenceOf(text string, device identity.Device) (Sequence, error) {
	if text == "" || device == identity.NoDevice {
		return Sequence{}, nil
	}
	series, digits, _ := strings.Cut(text, ".")
	number, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || number < 0 {
		return Sequence{}, server.BadRequest(errors.New("the sequence must be a word, a full stop and a whole number, such as phone.7"))
	}
	return Sequence{string(hash(string(device) + series)), number}, nil
}

// chooserOf returns the phone that is choosing a name, and the choice's place in its sequence.
func (a *api) chooserOf(r *server.Request, text string) (identity.Device, Sequence, error) {
	device, err := a.phoneOf(r)
	if err != nil {
		return device, Sequence{}, err
	}
	sequence, err := sequenceOf(text, device)
	return device, sequence, err
}

// noteChoice stores a request's sequence before its body is even read. So a choice that is refused, or
// a withdrawal that finds no name yet, still makes the earlier ones void.
func (a *api) noteChoice(answer server.Endpoint) server.Endpoint {
	return func(r *server.Request) error {
		_, sequence, err := a.chooserOf(r, r.Query("sequence"))
		if err == nil && sequence != (Sequence{}) {
			err = a.Store.noteSequence(r.Context(), sequence)
		}
		if err != nil {
			return err
		}
		return answer(r)
	}
}

func (s *Store) noteSequence(ctx context.Context, sequence Sequence) error {
	return s.change(ctx, func(t transaction) error {
		return t.exec(ctx, `INSERT INTO sequences VALUES ($1, $2)
			ON CONFLICT (series) DO UPDATE SET number = excluded.number WHERE excluded.number > sequences.number`, []byte(sequence.series), sequence.number)
	})
}

// latestChoices holds the highest number that has arrived in some series.
type latestChoices map[string]int64

var selectSequences = overSets(`SELECT series, number FROM SET($1) CROSS JOIN sequences WHERE series = BLOB(0)`)

// read returns the step that looks up the series of some sequences.
func (latest latestChoices) read(sequences ...Sequence) database.Step {
	var wanted set
	for _, sequence := range sequences {
		if sequence != (Sequence{}) {
			wanted.add(blob(sequence.series))
		}
	}
	return wanted.step(selectSequences, func(row database.Row) error {
		var series []byte
		var number int64
		err := row.Scan(&series, &number)
		latest[string(series)] = number
		return err
	})
}

// check returns [ErrOvertaken] if a later choice has arrived. The same one may come any number of times.
func (latest latestChoices) check(sequence Sequence) error {
	if latest[sequence.series] > sequence.number {
		return ErrOvertaken
	}
	return nil
}

// changeInSequence is [Store.change] for a choice of name, unless that has been overtaken.
func (s *Store) changeInSequence(ctx context.Context, sequence Sequence, do func(transaction) error) error {
	return s.change(ctx, func(t transaction) error {
		latest := latestChoices{}
		err := t.Together(ctx, latest.read(sequence))
		if err := cmp.Or(err, latest.check(sequence)); err != nil {
			return err
		}
		return do(t)
	})
}

// refuseOvertaken refuses a delayed run that would give its device a name which the player has since changed or
// withdrawn. A run from a device that has a name cannot change that name, so it is accepted however late it is.
func (b *batch) refuseOvertaken(runs []*pending) {
	for _, p := range runs {
		if own := b.byDevice[p.Device]; own == nil || !b.rootOf(own).hasName() {
			p.refusal = b.choices.check(p.Sequence)
		}
	}
}
