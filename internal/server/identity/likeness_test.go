package identity

import (
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

func TestWhichNamesLookAlike(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Ana", "\u0410na"}: true, {"ana", "\u0410n\u0430"}: true, {"Bob", "\u0412\u043eb"}: true, {"Ivy", "\u0406vy"}: true,
		{"Zoë", "\u0396o\u0451"}: true, {"Alex", "AIex"}: true, {"Bill", "BiII"}: true, {"O'Neil", "O’Neil"}: true,
		{"Ian", "Lan"}: false, {"Marnie", "Mamie"}: false, {"Tomás", "Tomas"}: false, {"Team 1", "Team I"}: false,
		{"MIA", "Mla"}: false, {"Анна", "Anna"}: false, {"山田", "山口"}: false, {"ハナ", "バナ"}: false,
	} {
		one, other := testenv.Must(ParseName(pair[0])), testenv.Must(ParseName(pair[1]))
		testenv.Expect(t, pair[0]+" is like "+pair[1], one.Likeness() == other.Likeness(), want)
	}
	if _, err := ParseName("\ufffc"); err == nil {
		t.Error("the mark that a pasted picture leaves is a name")
	}
}

func TestASearchNeedsNoAccentsOrCapitals(t *testing.T) {
	for sought, name := range map[string]string{" tomas ": "Tomás", "SØR": "Soren", "lukasz": "Łukasz", "山": "山田", "": "Ann"} {
		testenv.Expect(t, sought+" finds "+name, strings.Contains(SearchKey(name), SearchKey(sought)), true)
	}
}
