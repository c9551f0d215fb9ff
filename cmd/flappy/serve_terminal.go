package main

import (
	"context"
	"io"
	"net/url"
	"os"
	"runtime"

	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/leaderboard"

	"golang.org/x/term"

	"example.com/flappy/internal/server/hosting"
)

// invitation tells the host where their pages are and how players join.
func invitation(ctx context.Context, board leaderboard.Server, localURL string, colour bool) string {
	ctx, cancel := context.WithTimeout(ctx, database.Timeout)
	defer cancel()
	join, key, _ := board.Reveal(ctx) // it fails only in an outage, which has been logged already
	text := "\nBig screen:   " + localURL + "board\nPlayers join: " + join.URL + "\n"
	if key == "" {
		text += "The key to the host's page is in the database: start again once that is back, or use --host-key.\n"
	} else {
		text += "Host's page:  " + localURL + "host#" + url.PathEscape(key) + "\nWhoever has that address is the host, so keep it off the projector.\n"
	}
	if join.LocalOnly {
		text += "Only this computer can open the players' address. To let phones in, join their network and use --addr :8080.\n"
	}
	lines, err := hosting.QRLines(join.URL)
	if err != nil {
		return text // without a QR code, the printed address is enough
	}
	text += "\n"
	for _, line := range lines {
		if colour {
			line = "\x1b[97;40m" + line + "\x1b[0m" // white on black, whatever the terminal's theme
		}
		text += line + "\n"
	}
	return text
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// hasColour is false on Windows, whose older consoles print escapes as text.
func hasColour(stream io.Writer) bool {
	return isTerminal(stream) && runtime.GOOS != "windows" && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}
