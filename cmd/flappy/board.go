package main

// boardCommand groups the commands that manage a leaderboard. They go straight to the database, so
// they work whether or not a server is running, and a server needs no route for administrators.
type boardCommand struct {
	Database databaseFlag `embed:""`

	List   boardListCommand   `cmd:"" default:"withargs" help:"List leaderboard entries, with their IDs."`
	Remove boardRemoveCommand `cmd:"" help:"Remove leaderboard entries for good."`
	Export boardExportCommand `cmd:"" help:"Write whole boards to standard output, as CSV or JSON."`
}
