// Package server is the HTTP layer that every Flappy server shares: routes, requests, rate limits and refusals.
//
// Its folders leaderboard and contest are the two products, and neither imports the other. Each of its
// other folders does one job for both.
package server
