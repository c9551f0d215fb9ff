package main

import (
	"io"
	"os"
	"runtime"

	"golang.org/x/term"

	"example.com/flappy/internal/server"
)

// invitation tells the host where the big screen is and how players join.
func invitation(boardURL, joinURL string, reachable, colour bool) string {
	text := "\nBig screen:   " + boardURL + "\nPlayers join: " + joinURL + "\n"
	if !reachable {
		text += "Only this computer can open that address. To let phones in, join their network and use --addr :8080.\n"
	}
	lines, err := server.QRLines(joinURL)
	if err != nil {
		return text // the address alone will do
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
