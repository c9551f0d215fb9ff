package sim_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/flappy/sim"
)

// Replays of standard rules hold only the game, so these numbers can never change.
func TestStandardRules(t *testing.T) {
	want := map[string][3]int{ // ghost, bird, arcade
		"FieldWidth": {800, 480, 480}, "FieldHeight": {600, 800, 800}, "FloorY": {560, 688, 688},
		"FlyerX": {100, 102, 102}, "FlyerY": {300, 324, 324},
		"FlyerWidth": {39, 35, 35}, "FlyerHeight": {39, 24, 24},
		"Gravity": {1440, 1500, 1620}, "FlapSpeed": {-450, -450, -486}, "FastestFall": {660, 700, 720},
		"PipeSpeed": {180, 165, 180}, "PipeSpacing": {285, 230, 236}, "FirstPipeX": {600, 560, 560},
		"GapHeight": {170, 200, 138}, "GapMargin": {60, 90, 140},
		"PipeWidth": {70, 72, 72}, "CapOverhang": {6, 3, 3}, "CapHeight": {24, 36, 36},
	}
	for _, game := range sim.Games() {
		rules := game.Rules()
		for _, n := range rules.Numbers() {
			if *n.Value != want[n.Name][game] {
				t.Errorf("%s: %s is %d, want %d", game, n.Name, *n.Value, want[n.Name][game])
			}
		}
		if rules.DeadlyCeiling != (game == sim.Ghost) {
			t.Errorf("%s: DeadlyCeiling is %v", game, rules.DeadlyCeiling)
		}
		if err := rules.Validate(); err != nil {
			t.Errorf("%s: %v", game, err)
		}
	}
}

func TestGameNames(t *testing.T) {
	for value, name := range []string{"ghost", "bird", "arcade"} {
		if game, ok := sim.GameNamed(name); !ok || game != sim.Game(value) || game.String() != name {
			t.Errorf("GameNamed(%q) = %d, %v", name, game, ok)
		}
	}
	for _, name := range []string{"", "Ghost", "fish"} {
		if _, ok := sim.GameNamed(name); ok {
			t.Errorf("%q is a game", name)
		}
	}
	if none := sim.Arcade + 1; none.String() != "" || none.Rules() != (sim.Rules{}) {
		t.Errorf("game %d has a name or rules", none)
	}
}

func TestNumbersCoverEveryNumericField(t *testing.T) {
	var rules sim.Rules
	fields := reflect.ValueOf(&rules).Elem()
	numbers := rules.Numbers()
	if fields.NumField() != len(numbers)+1 {
		t.Fatalf("%d fields, but %d numbers and DeadlyCeiling", fields.NumField(), len(numbers))
	}
	for _, n := range numbers {
		if fields.FieldByName(n.Name).Addr().Interface() != n.Value {
			t.Errorf("%s points at another field", n.Name)
		}
		if int(int16(n.Min)) != n.Min || int(int16(n.Max)) != n.Max {
			t.Errorf("%s does not fit the 16 bits that a replay gives it", n.Name)
		}
	}
}

func TestValidateNamesANumberOutOfRange(t *testing.T) {
	rules := sim.Ghost.Rules()
	for _, n := range rules.Numbers() {
		for _, value := range []int{n.Min - 1, n.Max + 1} {
			rules = sim.Ghost.Rules()
			*n.Value = value
			var cause sim.RuleError
			if err := rules.Validate(); !errors.As(err, &cause) || !strings.HasPrefix(string(cause), n.Name+" ") {
				t.Errorf("%s = %d: %v", n.Name, value, err)
			}
		}
	}
}

func TestValidateFindsContradictionsToThePixel(t *testing.T) {
	var r sim.Rules
	for _, test := range []struct {
		field          *int
		valid, invalid int
		cause          string
	}{
		{&r.FloorY, 600, 601, "below the field"},
		{&r.FlyerY, 521, 522, "starts below the floor"},
		{&r.FirstPipeX, 139, 138, "beyond the first pipe"},
		{&r.GapHeight, 40, 39, "through the gap"},
		{&r.GapMargin, 195, 196, "margins"},
		{&r.PipeSpacing, 123, 122, "between two pipes"},
	} {
		r = sim.Ghost.Rules()
		*test.field = test.valid
		if err := r.Validate(); err != nil {
			t.Errorf("%d: %v", test.valid, err)
		}
		*test.field = test.invalid
		if err := r.Validate(); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%d: got %v, want %q", test.invalid, err, test.cause)
		}
	}
}
