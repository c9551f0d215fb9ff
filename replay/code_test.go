package replay

import (
	"errors"
	"hash/crc32"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/flappy/sim"
)

func TestCodesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := drawRun(t)
		code := mustEncode(t, run)
		if got, err := Decode(code); err != nil || !reflect.DeepEqual(got, run) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, run)
		}
		if strings.Trim(code, alphabet) != "" {
			t.Fatalf("%q leaves the alphabet", code)
		}
	})
}

func TestEveryWaitRoundTrips(t *testing.T) {
	run := openSky()
	run.Rules.FastestFall = 30
	for wait := 1; wait <= 3*longWait+1; wait++ {
		run.Flaps = []int{0, wait}
		if got, err := Decode(mustEncode(t, run)); err != nil || !reflect.DeepEqual(got, run) {
			t.Fatalf("wait %d: flaps %v, %v", wait, got.Flaps, err)
		}
	}
}

// checkOnlyEncoding fails if code is accepted but is not what Encode writes for its run.
func checkOnlyEncoding(t fataler, code string) {
	t.Helper()
	run, err := Decode(code)
	if err == nil {
		_, err = run.Play()
	}
	if err != nil {
		if !errors.As(err, new(Error)) {
			t.Fatalf("%q: an error of another type: %v", code, err)
		}
		return
	}
	if again := mustEncode(t, run); again != code {
		t.Fatalf("%q and %q are the same run", code, again)
	}
}

// The body is altered and sealed again, so that the checksum does not do the refusing.
func TestARunHasOneEncoding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		body, err := unseal(mustEncode(t, drawRun(t)))
		if err != nil {
			t.Fatal(err)
		}
		at := len(body) - 1 - rapid.IntRange(0, len(body)-1).Draw(t, "from the end")
		checkOnlyEncoding(t, sealAs(sim.Version, body[:at]))
		for _, char := range alphabet + "iU-" {
			checkOnlyEncoding(t, sealAs(sim.Version, body+string(char)))
			checkOnlyEncoding(t, sealAs(sim.Version, body[:at]+string(char)+body[at+1:]))
		}
	})
}

func FuzzDecode(f *testing.F) {
	for _, golden := range readGoldens(f) {
		f.Add(golden.Code)
		f.Add(golden.Code[headerChars : len(golden.Code)-checksumChars])
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkOnlyEncoding(t, text)
		checkOnlyEncoding(t, sealAs(sim.Version, text))
	})
}

func TestASloppyHundredPipesFitInFiveHundredCharacters(t *testing.T) {
	for _, game := range sim.Games() {
		finished, longest := 0, 0
		for seed := range uint32(300) {
			run := sloppyRun(game, seed, 100)
			if end, _ := run.Play(); end.Score == 100 {
				finished, longest = finished+1, max(longest, len(mustEncode(t, run)))
			}
		}
		t.Logf("%s: the longest of %d codes has %d characters", game, finished, longest)
		if finished == 0 || longest > 500 {
			t.Fail()
		}
	}
}

func TestChecksumIsTheCommonCRC(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		if got, want := checksum(text), spell(uint64(crc32.ChecksumIEEE([]byte(text))), checksumChars); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestEveryCutIsCalledCutShort(t *testing.T) {
	code := mustEncode(t, sloppyRun(sim.Ghost, 1, 5))
	for length := len(prefix); length < len(code); length++ {
		if _, err := Decode(code[:length]); !errors.Is(err, ErrCutShort) {
			t.Errorf("cut to %d: %v", length, err)
		}
	}
}

func TestEveryWrongCharacterIsRefused(t *testing.T) {
	code := mustEncode(t, sloppyRun(sim.Ghost, 1, 5))
	for at := range len(code) {
		for _, char := range strings.ReplaceAll(alphabet+"ilou", code[at:at+1], "") {
			_, err := Decode(code[:at] + string(char) + code[at+1:])
			if err == nil || errors.Is(err, ErrNewer) || at >= headerChars && !errors.Is(err, ErrDamaged) {
				t.Errorf("%c at %d: %v", char, at, err)
			}
		}
	}
}

// forge seals a ghost run whose body goes on, after the slowed flag, with pairs of value and width.
func forge(fields ...int) string {
	var w bitWriter
	w.write(0, gameBits+seedBits+1)
	for i := 0; i < len(fields); i += 2 {
		w.write(uint64(fields[i]), fields[i+1])
	}
	return sealAs(sim.Version, w.String())
}

func TestDecodeGivesTheCause(t *testing.T) {
	good := forge(0, 1, 60, waitBits)
	for _, test := range []struct {
		name, code string
		want       error
	}{
		{"a good code", good, nil},
		{"a good tuning", forge(1, 1, 1, 1, 900, numberBits, 0, 17, 1, 1), nil},
		{"nothing", "", ErrNoCode},
		{"upper case", strings.ToUpper(good), ErrNoCode},
		{"a character too many", good + "0", ErrDamaged},
		{"version 0", sealAs(0, "00000000"), ErrDamaged},
		{"the next version", sealAs(sim.Version+1, "anyth1ng"), ErrNewer},
		{"an unknown game", sealAs(sim.Version, "z0000000"), ErrNewer},
		{"no body", sealAs(sim.Version, ""), ErrDamaged},
		{"padding that is not zero", forge(0, 1, 1, 2), ErrDamaged},
		{"a character of padding", forge(0, 1, 60, waitBits, 0, bitsPerChar), ErrDamaged},
		{"a wait with no flap", forge(0, 1, 0, waitBits), ErrDamaged},
		{"a tuning that changes nothing", forge(1, 1, 0, 18, 1, 1), ErrDamaged},
		{"a number tuned to itself", forge(1, 1, 1, 1, 800, numberBits, 0, 17, 0, 1), ErrDamaged},
		{"a number out of range", forge(1, 1, 1, 1, 5, numberBits, 0, 17, 1, 1), ErrRules},
		{"seven hours of waiting", sealAs(sim.Version, strings.Repeat("0", 34000)), ErrTooLong},
		{"too large", sealAs(sim.Version, strings.Repeat("1", MaxCodeBytes)), ErrTooLarge},
	} {
		if _, err := Decode(test.code); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}
