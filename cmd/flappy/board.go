package main

// boardCommand groups the commands that manage a leaderboard.
type boardCommand struct{}
