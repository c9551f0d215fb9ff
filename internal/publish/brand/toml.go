package brand

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// setting is one value of brand.toml.
type setting struct {
	line       int
	key, value string // the key has its table before it, as in "colors.sky"
	quoted     bool   // the value is a text
}

// lineError is a mistake in brand.toml.
type lineError struct {
	line int
	err  error
}

func (e *lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.err) }

// settingsReader uses the library's parser rather than its decoder, which forgets each value's line
// and refuses a catalogue that has both "menu" and "menu.title".
type settingsReader struct {
	unstable.Parser
	settings []setting

	line, counted int // the line at the byte up to which lines have been counted
}

// readSettings returns the values of a TOML document.
func readSettings(file []byte) ([]setting, error) {
	source, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	r := settingsReader{line: 1}
	r.Reset(source)
	table := ""
	for r.NextExpression() {
		if node := r.Expression(); node.Kind != unstable.KeyValue {
			table = keyOf(node) + "."
		} else if err := r.add(table, node); err != nil {
			return nil, err
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](r.Error()); ok {
		// The highlight is a slice of the source, unless the source ended too soon.
		offset := len(source)
		if len(fault.Highlight) > 0 {
			offset = int(r.Range(fault.Highlight).Offset)
		}
		line := bytes.Count(source[:offset], []byte("\n"))
		return nil, &lineError{line + 1, fmt.Errorf("%s; %s", fault.Message, remedy(strings.Split(string(source), "\n")[line]))}
	}
	return r.settings, r.Error()
}

func (r *settingsReader) add(table string, pair *unstable.Node) error {
	parts := pair.Key()
	parts.Next()
	offset := int(parts.Node().Raw.Offset)
	r.line, r.counted = r.line+bytes.Count(r.Data()[r.counted:offset], []byte("\n")), offset

	switch key, value := table+keyOf(pair), pair.Value(); value.Kind {
	case unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			if err := r.add(key+".", pairs.Node()); err != nil {
				return err
			}
		}
	default:
		r.settings = append(r.settings, setting{r.line, key, strings.TrimSpace(string(value.Data)), value.Kind == unstable.String})
	}
	return nil
}

func keyOf(node *unstable.Node) string {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, strings.TrimSpace(string(key.Node().Data)))
	}
	return strings.Join(parts, ".")
}

// remedy says how to mend a line that is not TOML.
func remedy(line string) string {
	switch {
	case strings.ToValidUTF8(line, "") != line || strings.Contains(line, "\x00"):
		return "save the file as UTF-8"
	case strings.Contains(strings.TrimSuffix(line, "\r"), "\r"):
		return "save the file with LF or CRLF line ends"
	case strings.Contains(line, "\u00a0"):
		return "the line has a no-break space, as text from a web page may: type it again"
	case strings.HasPrefix(line, `{\rtf`):
		return "save the file as plain text"
	case strings.Contains(line, `\`):
		return `write / between folders, and \\ for a backslash`
	}
	return `write key = "value", with straight quotes`
}
