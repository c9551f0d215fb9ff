package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const maxScriptBytes = 16 << 20

// Bot is a script with a function named flap, or a program that reads JSON.
type Bot struct {
	Name string // its file's, without the extension; no other bot's
	Path string // absolute

	language   *language // nil for a program
	source     string    // of a script, only to tell what it defines and imports
	unreadable error
	// sharesFolder is true if another bot of the match is beside it. Libraries then come before the folder's files,
	// so that one pupil's random.py cannot harm the rest.
	sharesFolder bool
}

var (
	errNoBot = errors.New("a bot is a .py or .js file, or an executable")

	definesFlap = regexp.MustCompile(`\b(def|function)\s+flap\b|\bflap\s*=.*(=>|\blambda\b|\bfunction\b)|\bimport\b.*\bflap\b|` +
		`(?m)^((const|let|var) )?flap\s*=|\bexports\.flap\b`)
)

// open returns the bot in a file. A script that cannot be read is still a bot, whose runs give the reason.
func open(path string, info os.FileInfo) (*Bot, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	extension := strings.ToLower(filepath.Ext(path))
	bot := &Bot{Name: stem(path), Path: path, language: languages[extension]}
	executable := info.Mode()&0o111 != 0
	if runtime.GOOS == "windows" {
		executable = slices.Contains([]string{".exe", ".bat", ".cmd"}, extension)
	}
	if !info.Mode().IsRegular() || bot.language == nil && !executable {
		return nil, errNoBot
	}
	if bot.language != nil {
		bot.source, bot.unreadable = readText(path, maxScriptBytes+1)
		if len(bot.source) > maxScriptBytes {
			bot.unreadable = fmt.Errorf("it is over the limit of %d MB: keep its data in another file", maxScriptBytes>>20)
		}
		if strings.HasPrefix(bot.source, "\xff\xfe") || strings.HasPrefix(bot.source, "\xfe\xff") {
			bot.unreadable = errors.New("it is saved as UTF-16, which Python and Node cannot read: save it as UTF-8")
		}
		if executable && strings.HasPrefix(bot.source, "#!") && !definesFlap.MatchString(bot.source) {
			bot.language = nil // a program that happens to be written in Python or JavaScript
		}
	}
	return bot, nil
}

// readText returns the start of a file.
func readText(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, limit))
	return string(text), err
}

// stem returns a file's name without its extension. Accents are composed, which macOS may not have done.
func stem(path string) string {
	name := filepath.Base(path)
	return norm.NFC.String(cmp.Or(strings.TrimSpace(strings.TrimSuffix(name, filepath.Ext(name))), name))
}

// compareNames orders bots alphabetically, with an accented letter beside its plain one.
func compareNames(a, b *Bot) int {
	key := func(bot *Bot) string { return norm.NFD.String(strings.ToLower(bot.Name)) }
	return cmp.Or(strings.Compare(key(a), key(b)), strings.Compare(a.Path, b.Path))
}
