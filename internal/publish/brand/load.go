package brand

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"example.com/flappy/sim"
)

const (
	fileName       = "brand.toml"
	maxFileBytes   = 1 << 20
	maxTitleLength = 60 // in characters as a reader counts them
)

// Load reads the brand in a folder, or returns [None] for "". Its errors name the file, the line and
// the remedy.
func Load(dir string) (*Brand, error) {
	if dir == "" {
		return None(), nil
	}
	dir = FolderOf(dir)
	noBrand := fmt.Errorf(`%s is not a folder with a %s: "flappy brand init DIR" makes one`, dir, fileName)
	root, err := os.OpenRoot(dir)
	if errors.Is(err, os.ErrPermission) {
		return nil, err
	} else if err != nil {
		return nil, noBrand
	}
	defer func() { _ = root.Close() }()

	name := filepath.Join(dir, fileName)
	file, err := folder{root}.read(fileName, maxFileBytes)
	if _, missing := errors.AsType[missingError](err); missing {
		return nil, noBrand
	} else if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	b, err := parse(file, folder{root})
	if err != nil {
		return nil, fmt.Errorf("%s, %w", name, err)
	}
	for i, warning := range b.Warnings {
		b.Warnings[i] = name + ", " + warning
	}
	return b, nil
}

// FolderOf returns a brand's folder, for which people also give the brand.toml in it.
func FolderOf(typed string) string {
	if strings.EqualFold(filepath.Base(typed), fileName) {
		return filepath.Dir(typed)
	}
	return typed
}

func parse(file []byte, dir folder) (*Brand, error) {
	settings, err := readSettings(file)
	if err != nil {
		return nil, err
	}
	lines := map[string]int{}
	for _, s := range settings {
		key := strings.ToLower(s.key)
		if first, repeated := lines[key]; repeated {
			return nil, &lineError{s.line, fmt.Errorf("%q is on line %d too: remove one of them", s.key, first)}
		}
		lines[key] = s.line
	}
	// These two go last, since they depend on frames and on the sky's colour.
	isLate := func(s setting) bool {
		return strings.EqualFold(s.key, "flyer") || strings.EqualFold(s.key, "background")
	}
	r := reader{Brand: None(), dir: dir}
	for _, late := range []bool{false, true} {
		for _, s := range settings {
			if isLate(s) != late {
				continue
			}
			if err := r.set(s); err != nil {
				return nil, &lineError{s.line, err}
			}
		}
	}
	titled := slices.ContainsFunc(settings, func(s setting) bool { return strings.EqualFold(s.key, "title") && s.value != "" })
	if r.Logo != nil && !titled {
		r.Title, r.line = titleOfFolder(dir.Name()), lines["logo"]
		r.warn(`there is a logo and no title, so the game is called %q: add title = "…" to choose its name`, r.Title)
	}
	if r.frames > 1 && r.Flyer == nil {
		r.line = lines["frames"]
		r.warn(`there are frames and no flyer: add flyer = "…" with the name of the strip`)
	}
	return r.Brand, nil
}

func parseTitle(typed string) (string, error) {
	title := oneLine(typed)
	if length := uniseg.GraphemeClusterCount(title); length == 0 || length > maxTitleLength || len(title) > maxSentenceBytes {
		return "", fmt.Errorf("the title has %d characters: give it 1 to %d", length, maxTitleLength)
	}
	return title, nil
}

// titleOfFolder stands in for the name in a logo, which tabs and messages cannot show.
func titleOfFolder(dir string) string {
	dir, _ = filepath.Abs(dir) // "." has no name of its own
	spaced := strings.NewReplacer("-", " ", "_", " ").Replace(filepath.Base(dir))
	title, _ := parseTitle(cases.Title(language.Und, cases.NoLower).String(spaced))
	return cmp.Or(title, "Game")
}

// oneLine turns each run of spaces, line ends and other control characters into one space. Spaces
// that typesetters choose, such as the no-break one, stay.
func oneLine(typed string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(typed), func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

func parseGame(typed string) (*sim.Game, error) {
	game, ok := sim.GameNamed(strings.ToLower(typed))
	if !ok {
		return nil, fmt.Errorf("%.40q is not a game: choose ghost, bird or arcade, or remove the line for all three", typed)
	}
	return &game, nil
}
