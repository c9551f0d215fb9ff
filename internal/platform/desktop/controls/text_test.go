package controls

import (
	"slices"
	"strings"
	"testing"
)

func TestWrappingLosesNothing(t *testing.T) {
	mono := monospaced.at(1).body
	for text, want := range map[string][]string{
		"Neuer Rekord heute":     {"Neuer", "Rekord", "heute"},
		"Ja, so ist es":          {"Ja, so", "ist es"},
		"Geschwindigkeit ändern": {"Geschwin", "digkeit", "ändern"},
		"Hoch-Kontrast":          {"Hoch-", "Kontrast"},
	} {
		if got := mono.wrap(text, mono.width("12345678")+1); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q", text, got)
		}
	}

	const japanese = "リプレイを開けません。コードが、途中で切れています。"
	lines := mono.wrap(japanese, mono.width("リプレイを")+1)
	if strings.Join(lines, "") != japanese || slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "。") }) {
		t.Errorf("Japanese wraps as %q", lines)
	}
}
