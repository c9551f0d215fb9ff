package leaderboard

// This file is the rule by which runs and facts make the boards, written as conditions in SQL. Whether a run is
// hidden is always worked out from the facts. The table of bests is only a cache of the result.

// These are conditions on a row of the table runs.
const (
	isStruck = `EXISTS (SELECT 1 FROM facts WHERE facts.kind = 'strike' AND facts.run = runs.id AND facts.stands = 1)`

	isRemoved = `EXISTS (SELECT 1 FROM facts
		WHERE facts.player = runs.player AND facts.kind = 'remove' AND facts.stands = 1 AND runs.id <= facts.run
		AND NOT EXISTS (SELECT 1 FROM facts AS spare
			WHERE spare.kind = 'spare' AND spare.run = runs.id AND spare.stands = 1 AND spare.id > facts.id))`

	// An old record that a phone sent when it joined belongs to no day (flown_day is 0), so a clear of today goes
	// by when it arrived. marked_by is for the clears of an earlier release, which stored the runs that they hid
	// and not what they covered.
	clearsOfRun = `SELECT 1 FROM facts WHERE facts.kind = 'clear' AND facts.stands = 1 AND (facts.id = runs.marked_by
		OR runs.id <= facts.run AND (facts.day IN (0, runs.flown_day) OR runs.flown_day = 0 AND runs.received_ms >= facts.since_ms))`
	isCleared = `EXISTS (` + clearsOfRun + `)`

	counts = `(NOT ` + isCleared + ` AND NOT ` + isStruck + ` AND NOT ` + isRemoved + `)`
)

// These are about a row of the table players that is a root, together with its members. [Player] explains both
// words.
const (
	// CROSS JOIN makes SQLite read the tables in the order in which they are written.
	runsOfPlayer = `FROM players AS member CROSS JOIN runs WHERE member.root = players.id AND runs.player = member.id`

	isBanned = `EXISTS (SELECT 1 FROM facts WHERE facts.player = players.id AND facts.kind = 'ban' AND facts.stands = 1)`

	hasRuns         = `EXISTS (SELECT 1 ` + runsOfPlayer + ` AND NOT ` + isCleared + `)`
	hasCountingRuns = `EXISTS (SELECT 1 ` + runsOfPlayer + ` AND ` + counts + `)`
	hasRemovedRuns  = `EXISTS (SELECT 1 ` + runsOfPlayer + ` AND NOT ` + isCleared + ` AND ` + isRemoved + `)`

	// isEmptied is true of a player whose name is free: a clear took all their runs, or they have neither
	// runs nor a device.
	isEmptied = `(NOT ` + hasRuns + ` AND NOT ` + isBanned + ` AND (
		EXISTS (SELECT 1 ` + runsOfPlayer + ` AND EXISTS (` + clearsOfRun + ` AND facts.id > players.claimed_after))
		OR NOT EXISTS (SELECT 1 FROM players AS member WHERE member.root = players.id AND coalesce(member.device, member.former_device) IS NOT NULL)))`

	playersName = `coalesce(players.given_name, players.name)`
)

// These are about a run, the member who sent it, and that member's root in players.
const (
	runsWithPlayers = `FROM runs JOIN players AS member ON member.id = runs.player JOIN players ON players.id = member.root`

	isShown = `(` + counts + ` AND member.withdrawn + players.withdrawn = 0
		AND NOT EXISTS (SELECT 1 FROM facts WHERE facts.player IN (member.id, players.id) AND facts.kind = 'ban' AND facts.stands = 1))`

	// runsName is the name to show beside a run. The run's row keeps the spelling with which it was sent, so
	// undoing a rename or a join brings that spelling back.
	runsName = `coalesce(players.given_name, CASE WHEN runs.player = players.id THEN runs.name ELSE players.name END)`
)
