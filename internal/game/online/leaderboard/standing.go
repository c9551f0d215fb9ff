package leaderboard

import "slices"

// The kinds of board, as the server names them.
const allTime, daily, today = "all", "daily", "today"

// standingOn returns the zero value if the player is not on a board.
func (p *profile) standingOn(board string) standing {
	if at := slices.IndexFunc(p.standings, func(s standing) bool { return s.board == board }); at >= 0 {
		return p.standings[at]
	}
	return standing{}
}

// above returns the neighbours who are ahead of the player.
func (s standing) above() []entry {
	return s.neighbours[:max(0, slices.IndexFunc(s.neighbours, func(e entry) bool { return e.rank == s.rank }))]
}

func (s standing) score() int {
	if len(s.neighbours) == 0 {
		return 0
	}
	return s.neighbours[len(s.above())].score
}
