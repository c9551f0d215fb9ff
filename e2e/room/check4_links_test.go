package room_test

import (
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// Check 4, in the chat: a message and its link agree with each other, and with what was flown.

func runsIn(fragment string) replay.Flock {
	if flocks, _, err := replay.ReadFlocks(fragment); err == nil {
		return flocks[0]
	}
	return nil
}

func (p *phone) checkLink(shared *post) {
	flock, message := runsIn(shared.Fragment), claimsIn(shared.Message)
	at := slices.IndexFunc(flock, func(run replay.Member) bool { return run.Code == shared.Code })
	if p.judge(at < 0) {
		p.fail(4, "shares a link that lacks their own run")
		return
	}
	own := flock[at]
	if len(p.room.flown[own.Code]) == 1 {
		p.checkOwnNameInLink(own)
	}
	p.checkBestIsShared(own)
	boast := message.find("share.message", "message.score", "message.tries")
	if p.judge(!p.owner.flew(own.Code)) {
		p.fail(4, "says %q of a run that somebody else flew", boast)
	} else if boast != "" && p.judge(boast.number("score") != own.End.Score) {
		p.fail(4, "says %q of a run of %d", boast, own.End.Score)
	}
	if own.Slowed && p.judge(!message.mention("slow")) {
		p.fail(4, "shares a slowed run, and does not say so")
	}

	var runs []rival
	for _, run := range flock {
		runs = append(runs, rival{code: run.Code, name: run.Name, score: run.End.Score})
		if p.judge(len(p.room.flown[run.Code]) == 0) {
			p.fail(4, "shares a run of %d that no player flew", run.End.Score)
		}
		if run.Code == own.Code && run.Name == "" {
			p.room.nameless[run.Code] = true
		} else if !p.room.nameless[run.Code] && p.judge(run.Name == "") {
			p.fail(4, "passes on a run of %d without the name that its player gave it", run.End.Score)
		}
	}
	p.checkFlock(runs)
	p.checkRemovedAreGone(slices.Delete(slices.Clone(runs), at, at+1))
	p.checkFriendsSeeOne(shared)
	for _, c := range message {
		if c.key() == "message.row" && !p.says.has("share.dropped") && p.judge(!slices.ContainsFunc(runs, func(run rival) bool { return run.score == c.number("score") })) {
			p.fail(4, "the message has %q, and the link has no such run", c)
		}
	}
}

// checkBestIsShared expects a link from a race to have the best that the phone has flown in any race on its course.
func (p *phone) checkBestIsShared(own replay.Member) {
	race := p.resultOf
	if race == nil || len(race.rivals) == 0 || race.seed != own.Seed || p.service != plainSite {
		return
	}
	for _, f := range p.owner.flights {
		sameCourse := f.game == race.game && f.seed == race.seed && f.tuned == race.tuned
		if f.phone == p && sameCourse && len(f.rivals) > 0 && !f.abandoned && (f.speed < 100) == own.Slowed && p.judge(f.score > own.End.Score) {
			p.fail(4, "shares their %d, having raced to %d on that course", own.End.Score, f.score)
		}
	}
}

// checkFriendsSeeOne reads a link together with the phone's last, which may have had another name.
func (p *phone) checkFriendsSeeOne(shared *post) {
	last := p.lastShared
	if p.lastShared = shared; last == nil || last.page != shared.page {
		return
	}
	both := runsIn(last.Fragment + " " + shared.Fragment)
	has := func(code string) bool {
		return slices.ContainsFunc(both, func(run replay.Member) bool { return run.Code == code })
	}
	if last.Code != shared.Code && p.room.isOnePlayer(last.Code, shared.Code) && has(shared.Code) && p.judge(has(last.Code)) {
		p.fail(4, "is two players to a friend who has both of their last links")
	}
}

// expectRowToBeShared is for a Share button on a row of the records, which must send that row's run.
func (p *phone) expectRowToBeShared(button *ui.Control) func() {
	rows, posts := p.controls(func(c *ui.Control) bool { return c.Kind == ui.Row && slices.Contains(c.Children, button) }), len(p.room.chat)
	return func() {
		if len(rows) == 0 || len(p.room.chat) == posts {
			return
		}
		if sent, _ := replay.Verify(p.room.chat[posts].Code); p.judge(sent.Slowed && strconv.Itoa(sent.End.Score) != rows[0].Value) {
			p.fail(4, "Share beside a %s sends a slowed %d", rows[0].Value, sent.End.Score)
		}
	}
}

// checkCutIsNoticed expects a word about a link that has lost a run, or part of a name.
func (p *phone) checkCutIsNoticed(whole, opened string) {
	isOneRun := strings.HasPrefix(whole, opened+"&") && !strings.Contains(opened, "&") // and so a whole link of its own
	same := func(a, b replay.Member) bool { return a.Code == b.Code && a.Name == b.Name }
	if p.says.mention("contest.get-ready", "contest.left") { // a round takes its player straight back
		return
	}
	if whole != opened && !isOneRun && !slices.EqualFunc(runsIn(whole), runsIn(opened), same) && p.judge(p.complained != p.room.elapsed) {
		p.fail(4, "opens a link that is cut short, with no notice: %q", p.says)
	}
}
