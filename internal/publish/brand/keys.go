package brand

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/sound"
)

// reader fills in a brand from the settings of its brand.toml.
type reader struct {
	*Brand
	dir    folder
	line   int // of the setting that is being read
	frames int // how many the flyer's picture holds, or 0 if the brand does not say
}

// warn notes something about the current line that does not stop the brand.
func (r *reader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, (&lineError{r.line, fmt.Errorf(format, args...)}).Error())
}

// setters returns what reads each key's value, apart from the sentences.
func (r *reader) setters() map[string]func(value string) error {
	color := func(c *gfx.Color) func(string) error { return into(c, parseColor) }
	effect := func(e sound.Effect) func(string) error {
		return r.file(maxSoundBytes, func(file []byte) error { return r.setSound(e, file) })
	}
	return map[string]func(string) error{
		"title":         into(&r.Title, parseTitle),
		"flyer":         r.file(maxPictureBytes, r.setFlyer),
		"frames":        into(&r.frames, parseFrames),
		"logo":          r.file(maxPictureBytes, r.setLogo),
		"obstacle":      r.file(maxPictureBytes, r.setObstacle),
		"background":    r.file(maxPictureBytes, r.setBackground),
		"ground":        r.file(maxPictureBytes, r.setGround),
		"game":          into(&r.Game, parseGame),
		"language":      into(&r.Language, ParseLanguage),
		"url":           func(value string) error { return r.URL.UnmarshalText([]byte(value)) },
		"colors.sky":    color(&r.Colors.Sky),
		"colors.pipes":  color(&r.Colors.Pipes),
		"colors.ground": color(&r.Colors.Ground),
		"colors.accent": color(&r.Colors.Accent),
		"sounds.flap":   effect(sound.Flap),
		"sounds.score":  effect(sound.Score),
		"sounds.crash":  effect(sound.Hit),
	}
}

// into returns a setter that parses a value into a field.
func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}

// file returns a setter whose value names a file in the brand's folder.
func (r *reader) file(maxBytes int64, use func(file []byte) error) func(string) error {
	return func(name string) error {
		file, err := r.dir.read(name, maxBytes)
		if _, notColor := parseColor(name); err != nil && notColor == nil {
			err = errors.New("is a colour, and this key takes a file: set sky, pipes or ground under [colors]")
		}
		if err == nil {
			err = use(file)
		}
		if err != nil {
			return fmt.Errorf("%.200q %w", name, err)
		}
		return nil
	}
}

// set reads one setting. An empty value counts as left out. So does a key that is unknown, since
// another version of the game may have had it.
func (r *reader) set(s setting) error {
	r.line = s.line
	key, setters := strings.ToLower(s.key), r.setters()
	table, name, _ := strings.Cut(key, ".")
	switch {
	case table == "rules" || isTuned(key) || table != "text" && isTuned(name):
		return errors.New("a brand never changes the rules, so that its runs count everywhere: " +
			"to tune them, add settings such as ?GAP_HEIGHT=200 to the game's address (see docs/tuning.md)")
	case setters[key] == nil && setters[name] != nil:
		return fmt.Errorf("%s does not belong under [%.40s]: move it above the first line in square brackets", name, table)
	case setters[key] == nil && table != "text":
		r.warn("%.80q is not a key, so it is left out: the nearest is %s", s.key, placed(nearest(key, slices.Sorted(maps.Keys(setters)))))
	case !s.quoted && (key != "frames" || s.value == ""):
		return fmt.Errorf("%.80q takes one text in straight quotes", s.key)
	case setters[key] == nil:
		return r.setText(name, s.value)
	case s.value != "":
		return setters[key](s.value)
	}
	return nil
}

func isTuned(name string) bool {
	return slices.ContainsFunc(tuning.Keys[:], func(key tuning.Key) bool { return strings.EqualFold(key.Name, name) })
}

// nearest returns the key that is spelled most like a typed one. A key's last part counts by itself
// too, for a line that is missing its table.
func nearest(typed string, keys []string) string {
	const longestKey = 100 // comparing takes time for each letter
	typed = typed[:min(len(typed), longestKey)]
	distance := func(key string) int {
		key = strings.ToLower(key)
		lastPart := key[strings.LastIndexByte(key, '.')+1:]
		return min(levenshtein.ComputeDistance(typed, key), 1+levenshtein.ComputeDistance(typed, lastPart))
	}
	return slices.MinFunc(keys, func(a, b string) int { return distance(a) - distance(b) })
}

// placed says where a key goes in the file, as in "sky, under [colors]".
func placed(key string) string {
	if table, name, inTable := strings.Cut(key, "."); inTable {
		return name + ", under [" + table + "]"
	}
	return key
}
