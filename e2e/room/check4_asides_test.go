package room_test

import (
	"slices"
	"strings"

	"example.com/flappy/internal/game/together"
	"example.com/flappy/internal/look/scene"
)

// Check 4, for practising and playing together: they say what they are, and their verdicts are true.

func (p *phone) checkPractice() {
	state := p.game.State()
	if p.offers("practise-pipe") && p.judge(claimsIn(p.picture.Caption).mention("contest.")) {
		p.fail(4, "is offered practice in a contest's round")
	}
	if !state.Practice {
		return
	}
	if p.judge(!p.says.has("practice.caption") || p.dialog() == "" && (p.offers("share") || p.offers("submit"))) {
		p.fail(4, "practice passes for a run that counts: %q", p.says)
	}
	if verdict := p.says.find("practice.made-it", "practice.not-yet"); state.Mode == scene.GameOver && p.judge((verdict == "practice.made-it") != (state.Score > p.practised)) {
		p.fail(4, "practice after a run of %d reaches %d, and ends with %q", p.practised, state.Score, verdict)
	}
}

// checkMatch looks at a round's result.
func (p *phone) checkMatch() {
	players, verdict := p.game.State().Match.Standings(), p.says.find("together.wins-round", "together.wins-match")
	if verdict == "" {
		return
	}
	named := claimsIn(strings.ToLower(p.picture.Result.Headline)).find(seats...) // it is in capitals
	winner := players[slices.IndexFunc(players, func(player together.Standing) bool { return seats[player.Seat] == named.key() })]
	outscored := slices.ContainsFunc(players, func(other together.Standing) bool { return other.Score > winner.Score })
	if p.judge(outscored || winner.Wins == 0 || winner.Wins > 3 || (winner.Wins == 3) != (verdict.key() == "together.wins-match")) {
		p.fail(4, "a round that leaves %+v ends with %q for %q", players, verdict, named)
	}
}

// seats are the players' colours, by seat.
var seats = []string{"together.red", "together.blue", "together.yellow", "together.green"}
