// Package server is Flappy over HTTP: the game's files and, if wanted, a leaderboard.
package server
