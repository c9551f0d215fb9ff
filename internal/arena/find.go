package arena

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// Find returns the bots in some files and folders, in the order of their names. It reports each file in a
// folder that it leaves out.
func Find(paths []string, leaveOut func(path string, why error)) ([]*Bot, error) {
	var bots []*Bot
	for _, path := range expandPatterns(paths) {
		found, err := findAt(path, leaveOut)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", Printable(path), err)
		}
		for _, bot := range found {
			if !slices.ContainsFunc(bots, func(known *Bot) bool { return known.Path == bot.Path }) {
				bots = append(bots, bot)
			}
		}
		if len(bots) > MaxBots {
			return nil, fmt.Errorf("there are over %d bots, which is the limit", MaxBots)
		}
	}
	if len(bots) == 0 {
		return nil, fmt.Errorf("there is no bot here: %w", errNoBot)
	}
	for _, bot := range bots {
		bot.sharesFolder = slices.ContainsFunc(bots, func(other *Bot) bool {
			return other != bot && other.language == bot.language && filepath.Dir(other.Path) == filepath.Dir(bot.Path)
		})
	}
	tellNamesApart(bots)
	slices.SortFunc(bots, compareNames)
	return bots, nil
}

// expandPatterns does what the shells of Windows leave undone, for such as *.py.
func expandPatterns(paths []string) (expanded []string) {
	for _, path := range paths {
		matches, _ := filepath.Glob(path)
		if _, err := os.Stat(path); err == nil || matches == nil {
			matches = []string{path}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

func findAt(path string, leaveOut func(string, error)) ([]*Bot, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return findInFolder(path, leaveOut)
	}
	bot, err := open(path, info)
	return []*Bot{bot}, err
}

func findInFolder(folder string, leaveOut func(string, error)) (bots []*Bot, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var candidates []*Bot
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "__") || name == "node_modules" {
			continue // the system's and the languages' own
		}
		bot, err := openInFolder(filepath.Join(folder, name))
		if err != nil {
			leaveOut(filepath.Join(folder, name), err)
			continue
		}
		if candidates = append(candidates, bot); len(candidates) > 2*MaxBots {
			return candidates, nil // too many, whichever are libraries
		}
	}
	for _, bot := range candidates {
		if user := importerOf(bot, candidates); user != nil {
			leaveOut(filepath.Join(folder, filepath.Base(bot.Path)), fmt.Errorf("it has no flap, and %s imports it", filepath.Base(user.Path)))
		} else {
			bots = append(bots, bot)
		}
	}
	return bots, nil
}

func openInFolder(path string) (*Bot, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("a folder within a folder is searched only if you name it")
	}
	bot, err := open(path, info)
	if err == nil && bot.language == nil && filepath.Ext(path) != "" && runtime.GOOS != "windows" {
		// On a memory stick, every file is marked as executable.
		if start, _ := readText(path, 2); start != "#!" {
			return nil, errNoBot
		}
	}
	return bot, err
}

// importerOf returns the bot whose library a script is, or nil. A script with no flap that nobody imports is a
// bot with a mistake, which its author should see.
func importerOf(script *Bot, others []*Bot) *Bot {
	if script.language == nil || definesFlap.MatchString(script.source) {
		return nil
	}
	imports, err := regexp.Compile(`\b(import|from|require)\b.*\b` + regexp.QuoteMeta(script.Name) + `\b`)
	for _, other := range others {
		if err == nil && other != script && other.language == script.language && imports.MatchString(other.source) {
			return other
		}
	}
	return nil
}

// tellNamesApart gives bots that share a name more of their paths, as with a folder for each pupil.
func tellNamesApart(bots []*Bot) {
	folder := func(bot *Bot) string { return filepath.Base(filepath.Dir(bot.Path)) + "/" }
	for _, rename := range []func(bot, twin *Bot) string{
		func(bot, twin *Bot) string {
			if filepath.Dir(bot.Path) == filepath.Dir(twin.Path) {
				return filepath.Base(bot.Path)
			}
			return folder(bot) + bot.Name
		},
		func(bot, _ *Bot) string { return bot.Path },
	} {
		names := make([]string, len(bots))
		for i, bot := range bots {
			names[i] = bot.Name
			if twin := slices.IndexFunc(bots, func(other *Bot) bool { return other != bot && other.Name == bot.Name }); twin >= 0 {
				names[i] = rename(bot, bots[twin])
			}
		}
		for i, bot := range bots {
			bot.Name = names[i]
		}
	}
}
