package contest

import "context"

// Outcome is what one of the host's orders came to. An order that is given twice changes nothing the
// second time.
type Outcome struct {
	Changed int `json:"changed"` // how many players, runs or other things
	// There if it changed a name, a status, a run, whether a round counts or whether the contest is finished.
	Undo *Undo `json:"undo,omitempty"`
}

// Undo is the order that takes another back.
type Undo struct {
	Event int64 `json:"event"` // the id of the other order's event
}

// reversible is an event that the host can undo.
type reversible interface {
	// opposites is asked just before the event is applied. It returns one change for each thing that
	// the event is about to alter, which puts that thing back as it is now.
	opposites(*State) []change
}

// Undo takes an order back. It passes over whatever can no longer be put back, such as a removed
// player whose device has joined again. If that was all there was to do, the error says why.
func (c *Contest) Undo(ctx context.Context, undo Undo) (Outcome, error) {
	if err := c.Sync(ctx); err != nil { // another server may have taken the order
		return Outcome{}, err
	}
	var count int
	_, err := c.order(ctx, func(s *State) (event, error) {
		if count = len(s.opposites[undo.Event]); count == 0 {
			return nil, nil
		}
		return &undone{undo.Event}, nil
	})
	return Outcome{Changed: count}, err
}

type undone struct {
	Event int64 `json:"event"`
}

func (*undone) kind() string { return "undone" }

func (e *undone) check(s *State) (err error) {
	err = ErrNotFound
	for _, opposite := range s.opposites[e.Event] {
		if err = opposite.check(s); err == nil {
			break
		}
	}
	return err
}

func (e *undone) apply(s *State, id int64) {
	for _, opposite := range s.opposites[e.Event] {
		if opposite.check(s) == nil {
			opposite.apply(s, id)
		}
	}
	delete(s.opposites, e.Event)
}

// outcomeOf describes an event that has been applied.
func (s *State) outcomeOf(e *entry) Outcome {
	if _, ok := e.event.(reversible); !ok {
		return Outcome{Changed: 1}
	}
	if count := len(s.opposites[e.id]); count > 0 {
		return Outcome{count, &Undo{e.id}}
	}
	return Outcome{}
}
