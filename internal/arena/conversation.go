package arena

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"example.com/flappy/internal/game/botview"
)

// Fault is what a bot did wrong. Its text is safe for a terminal.
type Fault struct {
	Place   string // a file's name, and for a script ":" and a line
	Problem string
	kind    faultKind
}

type faultKind int

const (
	failed faultKind = iota // which costs one course
	hung                    // which costs the later courses too
)

func (f *Fault) String() string { return f.Place + ": " + f.Problem }

// A script's runner starts each line that it sends with the mark and one of these, so nothing that the
// script prints is taken for an answer. A program sends only "0" or "1".
const (
	runnerMark = '\x1e'

	saysFall  = '0'
	saysFlap  = '1'
	saysReady = '+' // and the place of the script's function
	saysAt    = '@' // and the place that is running, under watch
	saysFault = '!' // and a place, a tab and a problem
)

// conversation is one process of a bot, and the questions put to it.
type conversation struct {
	bot     *Bot
	process *process
	answers *bufio.Reader
	printed *transcript
	watch   *stopwatch
	release func() bool // from the context

	asked    int
	place    string
	question []byte
}

// begin starts a bot. It may return a conversation, which must be ended, together with a fault.
func (m *Match) begin(ctx context.Context, bot *Bot, course int, watched bool) (*conversation, *Fault) {
	c := &conversation{bot: bot, printed: &transcript{kept: max(1, m.KeptLines)}, place: Printable(filepath.Base(bot.Path))}
	var err error
	if c.process, err = bot.start(course, watched, c.printed); err != nil {
		return nil, c.fault(failed, "cannot be started: %v", err)
	}
	c.answers = bufio.NewReader(c.process.answers)
	c.release = context.AfterFunc(ctx, c.process.stop)
	c.watch = &stopwatch{limits: m.Limits, busy: c.process.busy, stop: c.process.stop, allowed: m.Limits.Start}
	if bot.language == nil {
		return c, nil
	}
	c.watch.start(m.Limits.Start)
	_, fault := c.hear()
	if _, overrun := c.watch.finish(); overrun != "" {
		return c, c.fault(hung, "%s and did not finish loading", overrun)
	}
	c.watch.loaded = c.process.busy()
	return c, fault
}

// ask returns whether the bot flaps. After a fault, it must not be asked again.
func (c *conversation) ask(bird botview.Bird) (flap bool, fault *Fault) {
	limits := &c.watch.limits
	limit := limits.Answer
	if c.asked++; c.asked == 1 {
		limit = limits.Start
	}
	c.question = appendQuestion(c.question[:0], bird)
	c.watch.start(limit)
	_, _ = c.process.questions.Write(c.question) // if the bot has gone, its last words are still to be read
	answer, fault := c.hear()
	waited, overrun := c.watch.finish()
	if overrun != "" {
		return false, c.fault(hung, "%s and gave no answer", overrun)
	}
	if fault != nil {
		return false, fault
	}
	switch slow, sleepy := c.watch.pace(waited); {
	case slow:
		return false, c.fault(failed, "is too slow: it works for over %v on an answer, on average", limits.Pace)
	case sleepy:
		return false, c.fault(hung, "is too slow: it waits for over %v before an answer, on average", paceByTheClock*limits.Pace)
	}
	return answer == saysFlap, nil
}

// hear returns saysFall, saysFlap or saysReady.
func (c *conversation) hear() (byte, *Fault) {
	for {
		line, err := c.answers.ReadSlice('\n')
		switch {
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return 0, c.fault(failed, "ended without an answer (%v)", c.process.wait())
		case c.bot.language == nil:
			return c.hearProgram(line)
		}
		if answer, fault := c.hearRunner(line); answer != 0 || fault != nil {
			return answer, fault
		}
	}
}

func (c *conversation) hearProgram(line []byte) (byte, *Fault) {
	answer := bytes.TrimSpace(line)
	if len(answer) != 1 || answer[0] != saysFall && answer[0] != saysFlap {
		return 0, c.fault(failed, "answered %.40q, not 1 or 0; anything else belongs on standard error", answer)
	}
	return answer[0], nil
}

// hearRunner returns neither an answer nor a fault if there is more to be read.
func (c *conversation) hearRunner(line []byte) (byte, *Fault) {
	printed, said, _ := bytes.Cut(line, []byte{runnerMark})
	if len(printed) > 0 {
		_, _ = c.printed.Write(printed)
	}
	if len(said) == 0 {
		return 0, nil
	}
	switch kind, text := said[0], bytes.TrimSpace(said[1:]); kind {
	case saysFall, saysFlap:
		return kind, nil
	case saysReady:
		c.place = Printable(string(text))
		return kind, nil
	case saysAt:
		c.place = Printable(string(text))
	case saysFault:
		place, problem, _ := bytes.Cut(text, []byte{'\t'})
		c.place = Printable(string(place))
		return 0, c.fault(failed, "%s", problem)
	}
	return 0, nil
}

func (c *conversation) fault(kind faultKind, format string, args ...any) *Fault {
	return &Fault{Place: c.place, Problem: Printable(fmt.Sprintf(format, args...)), kind: kind}
}

// end stops the bot, and returns what it printed.
func (c *conversation) end() []string {
	c.release()
	c.process.wait()
	return c.printed.lines()
}
