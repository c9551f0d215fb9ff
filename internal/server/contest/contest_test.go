package contest

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/server/identity"

	"example.com/flappy/internal/server/database"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func names(places []Place) (text string) {
	for _, place := range places {
		text += fmt.Sprint(place.Player.Name, "=", place.Score, " ")
	}
	return text
}

// The log in testdata has every kind of event of its release, and some that lost a race. Never edit it: it stands
// for the contests that people have stored.
func TestAStoredLogMeansWhatItMeant(t *testing.T) {
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		store := testenv.Must(database.Open(fresh()))
		defer func() { testenv.Check(t, store.Close()) }()
		testenv.Check(t, store.Write(t.Context(), func(tx *sql.Tx) error {
			_, err := tx.ExecContext(t.Context(), string(testenv.Must(os.ReadFile("testdata/log.sql"))))
			return err
		}))
		c := testenv.Must(Open(t.Context(), store, time.Now))

		c.Read(func(s *State) {
			testenv.Expect(t, "the present", fmt.Sprint(s.Number, s.Playing, len(s.Past), s.Past[0].Winner), "2 1 1Bo")
			set := s.Settings
			testenv.Expect(t, "its settings", fmt.Sprintln(set.Locked, set.GeneratedNames, set.Address.Value, set.Game), "false true https://example.com/ {bird ghost}\n")
		})
		testenv.Check(t, c.ReadNumber(t.Context(), 1, func(s *State) {
			first := s.Rounds[0]
			testenv.Expect(t, "players", fmt.Sprint(len(s.Players), s.Playing, s.Settings.Locked), "3 2 true")
			testenv.Expect(t, "the times", fmt.Sprint(first.Ends.Sub(first.Starts), first.reveals(first.closed).Sub(first.Ends)), "1m0s 7s")
			testenv.Expect(t, "the rounds", names(first.Ranking())+names(s.Rounds[1].Ranking()), "Annie=3 Bo=1 Bo=2 ")
			testenv.Expect(t, "the winner", s.Overall()[0].Player.Name, "Bo")
		}))
	})
}

func TestOnlyUnderTheFirstRulesDoesARoundThatNobodyFlewSetAFinalAside(t *testing.T) {
	for rules, champion := range map[int]string{firstRules: "Ann", presentRules: "Bo"} {
		s := newState(1)
		for id, e := range []event{
			&joined{Name: "Ann", Key: "ann", Device: "a"}, &joined{Name: "Bo", Key: "bo", Device: "b"},
			&started{Round: 1, Rules: rules}, &flown{Round: 1, Player: 1, Score: 9, Code: "a"}, &flown{Round: 1, Player: 2, Score: 2, Code: "b"},
			&started{Round: 2, Rules: rules, Finalists: []int{1, 2}}, &flown{Round: 2, Player: 2, Score: 3, Code: "c"},
			&started{Round: 3, Rules: rules},
		} {
			s.take(&entry{int64(id + 1), 1, e})
		}
		testenv.Expect(t, fmt.Sprint("the champion under rules ", rules), s.Champion(), champion)
	}
}

func TestTheRankingThatIsKeptUpIsTheOneThatSortingGives(t *testing.T) {
	const players = 12
	dice := rand.New(rand.NewPCG(1, 2))
	s, id := newState(1), int64(0)
	take := func(e event) bool { id++; return s.take(&entry{id, 1, e}) }
	for i := range players {
		take(&joined{Name: fmt.Sprint(i), Key: fmt.Sprint(i), Device: fmt.Sprint(i)})
	}
	take(&started{Round: 1})
	round := s.Round()
	for range 5000 {
		p := s.Player(1 + dice.IntN(players))
		switch runs := round.Runs(p); dice.IntN(8) {
		case 0:
			take(newStatusSet([]Status{Playing, Playing, Removed, Banned}[dice.IntN(4)], []int{p.ID}))
		case 1:
			if len(runs) > 0 {
				take(&struck{runs[dice.IntN(len(runs))].ID, dice.IntN(3) == 0})
			}
		default:
			e := &flown{Round: 1, Player: p.ID, Score: dice.Int32N(3 + int32(id)/500), Ticks: dice.Int32N(3), Code: fmt.Sprint(id)}
			if len(runs) > 0 && dice.IntN(4) == 0 {
				e.Code, e.Further = round.codes[runs[dice.IntN(len(runs))].ID], true
			}
			take(e)
		}

		var want []Place
		for _, p := range s.Players {
			standing := slices.DeleteFunc(slices.Clone(round.Runs(p)), func(run Run) bool { return run.Struck })
			if p.Status == Playing && len(standing) > 0 {
				want = append(want, Place{p, slices.MinFunc(standing, compareRuns)})
			}
		}
		slices.SortFunc(want, func(a, b Place) int { return cmp.Or(int(b.Score-a.Score), int(b.Ticks-a.Ticks), int(a.ID-b.ID)) })
		if rank := slices.IndexFunc(want, func(place Place) bool { return place.Player == p }) + 1; !slices.Equal(round.Ranking(), want) || round.Rank(p) != rank {
			t.Fatalf("after event %d the ranking is %s, want %s", id, names(round.Ranking()), names(want))
		}
	}
}

func TestAFullRoomHasAGeneratedNameForEveryone(t *testing.T) {
	s, dice := newState(1), rand.New(rand.NewPCG(1, 2))
	for i := range MaxPlayers {
		name := s.generateName(dice, "ja") // which has the fewest words
		if !s.take(&entry{int64(i), 1, &joined{Name: name.String(), Key: name.Key(), Device: fmt.Sprint(i)}}) {
			t.Fatalf("%s was given twice", name)
		}
	}
	c := &Contest{state: s, now: time.Now}
	c.jobs.Commit = func(context.Context, []*job) error { return nil } // a database with no news
	if _, err := c.Join(t.Context(), "token", "One More", ""); !errors.Is(err, ErrFull) {
		t.Errorf("one more got %v", err)
	}
}

func TestEveryLanguageHasGeneratedNamesThatFit(t *testing.T) {
	for _, language := range languages.Codes() {
		words, found := vocabularies[language]
		testenv.Expect(t, "words in "+language, found, true)
		for adjective := range strings.FieldsSeq(words.adjectives) {
			for animal := range strings.FieldsSeq(words.animals) {
				_, err := identity.ParseName(fmt.Sprintf(words.format, adjective, animal))
				testenv.Check(t, err)
			}
		}
	}
}
