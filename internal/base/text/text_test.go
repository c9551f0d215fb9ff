package text

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", 10: "10", -7.5: "-7.5", 0.01: "0.01", 100.05: "100.05", 1000.0 / 60: "16.667", 0.9999: "1", -0.0001: "0", math.MaxUint32: "4294967295",
	} {
		if got := Number(v); got != want {
			t.Errorf("Number(%v) = %q, want %q", v, got, want)
		}
	}
}

func TestShortenKeepsCharactersWhole(t *testing.T) {
	if got := Shorten("añé", 2) + Shorten("añé", 3); got != "añ…añé" {
		t.Errorf("got %q", got)
	}
}

func TestParseNumberTakesOnlyPlainDecimals(t *testing.T) {
	for s, want := range map[string]float64{"0": 0, "-7.5": -7.5, ".3": 0.3, "5.": 5, "+2": 2} {
		if got, ok := ParseNumber(s); !ok || got != want {
			t.Errorf("ParseNumber(%q) = %v, %v", s, got, ok)
		}
	}
	for _, s := range []string{"", "-", ".", "1.2.3", "1-", "-+1", "+-1", "--1", ".-1", "1 2", "1e3", "NaN", "Inf", "0x10", "1_0", "1,5", strings.Repeat("9", 400)} {
		if got, ok := ParseNumber(s); ok {
			t.Errorf("ParseNumber(%q) = %v", s, got)
		}
	}
}

func TestNumbersAreThoseOfStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		v := (2*random.Float64() - 1) * math.Pow10(random.IntN(18)-5)
		if got, want := Number(v), strconv.FormatFloat(math.Round(v*1000)/1000+0, 'f', -1, 64); got != want {
			t.Fatalf("Number(%v) = %q, want %q", v, got, want)
		}
		expectParsedAsStrconv(t, strconv.FormatFloat(v, 'f', random.IntN(30)-1, 64))
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, s := range []string{"-7.5", "+.3", "4294967295", "0.5" + strings.Repeat("0", 400), "0." + strings.Repeat("3", 400)} {
		f.Add(s)
	}
	f.Fuzz(expectParsedAsStrconv)
}

func expectParsedAsStrconv(t *testing.T, s string) {
	want, err := strconv.ParseFloat(s, 64)
	if math.Abs(want) > 1e280 {
		return // its digits may overflow before they are divided
	}
	slack := 0.0
	if len(s) > 15 {
		slack = max(1e-14*math.Abs(want), 2e-22)
	}
	plain := err == nil && strings.Trim(s, "0123456789+-.") == ""
	if got, ok := ParseNumber(s); ok != plain || ok && math.Abs(got-want) > slack {
		t.Fatalf("ParseNumber(%q) = %v, %v, want %v, %v", s, got, ok, want, plain)
	}
}
