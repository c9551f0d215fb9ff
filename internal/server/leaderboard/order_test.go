package leaderboard

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// stand is a store with a few names, phones and visitors, so that orders often meet.
type stand struct {
	t      *testing.T
	store  *Store
	random *rand.Rand
	runs   int
}

var (
	standNames   = []string{"Ann", "ANN", "Bo", "Cy", "Di", "Ed", "Fay", "Gus"}
	standDevices = []identity.Device{identity.NoDevice, phone, otherPhone, identity.DeviceOf("third"), Visitor("one"), Visitor("two")}
	standBoards  = []Board{ghosts, {sim.Ghost, today, true}, {sim.Ghost, today - 1, true}}
)

func pick[T any](s *stand, from []T) T { return from[s.random.IntN(len(from))] }

func (s *stand) allowRefusal(err error) {
	s.t.Helper()
	if _, refused := errors.AsType[server.Refusal](err); err != nil && (!refused || errors.Is(err, server.ErrBusy)) {
		s.t.Fatal(err)
	}
}

// play has somebody fly, take a name or withdraw.
func (s *stand) play() {
	device, name := pick(s, standDevices), pick(s, standNames)
	switch roll := s.random.IntN(10); {
	case roll < 2 && isPhone(device):
		s.allowRefusal(s.store.Claim(s.t.Context(), device, named(name), name+"@example.com", Sequence{}))
	case roll == 2 && isPhone(device):
		testenv.Check(s.t, s.store.Withdraw(s.t.Context(), device, Sequence{}))
	default:
		s.runs++
		run := sent(device, name, 2+s.random.IntN(5), fmt.Sprint(s.runs))
		run.FlownOn, run.Returning, run.Contact = pick(s, []Day{today, today, today - 1}), true, pick(s, []string{"", fmt.Sprint(s.runs, "@example.com")})
		_, err := s.store.Add(s.t.Context(), run, WithoutReplays)
		s.allowRefusal(err)
	}
}

func (s *stand) players() []string {
	return testenv.Must(readColumn[string](s.t.Context(), s.store, `SELECT id FROM players ORDER BY id`))
}

// anyOrder favours what there is something to do for.
func (s *stand) anyOrder() Order {
	player, name, run := pick(s, s.players()), pick(s, standNames), 1+s.random.Int64N(int64(s.runs))
	subjectOf := func(kind string) string {
		return pick(s, append(testenv.Must(readColumn[string](s.t.Context(), s.store,
			`SELECT player FROM facts WHERE kind = $1 AND stands = 1 AND player IS NOT NULL ORDER BY id`, kind)), player))
	}
	return pick(s, []Order{
		{Do: "remove", Run: run}, {Do: "restore", Run: run}, {Do: "remove", Player: player}, {Do: "restore", Player: subjectOf(removeFact)},
		{Do: "ban", Player: player}, {Do: "unban", Player: subjectOf(banFact)}, {Do: "ban", Name: name}, {Do: "unban", Name: name},
		{Do: "rename", Player: player, Name: name}, {Do: "rename", Player: player, Name: fmt.Sprint("Ada ", s.random.IntN(9))},
		{Do: "release", Player: player}, {Do: "unrelease", Player: player},
		{Do: "join", Player: player, Into: pick(s, s.players())}, {Do: "separate", Player: subjectOf(joinFact)},
		{Do: "clear", All: s.random.IntN(3) == 0},
	})
}

// view is all that anyone can see: the public, the host, each device and a kiosk.
func (s *stand) view() string {
	ctx, store := s.t.Context(), s.store
	var seen strings.Builder
	see := func(value any, err error) {
		testenv.Check(s.t, err)
		seen.Write(append(server.Encode(value), '\n'))
	}
	for _, board := range standBoards {
		see(store.Top(ctx, board, NoLimit, WithReplays))
	}
	see(store.Roster(ctx, ghosts, "", usualRows))
	see(store.Roster(ctx, ghosts, "a", usualRows))
	see(store.Runs(ctx, Filter{}))
	see(store.UndoClear(ctx))
	see(fmt.Sprint(testenv.Must(store.Banned(ctx))), nil)
	for _, player := range s.players() {
		see(store.History(ctx, player))
	}
	for _, device := range standDevices {
		p, err := store.PlayerOf(ctx, device)
		see(fmt.Sprint(p.Name, p.hasName(), p.Banned, p.Withdrawn), err)
	}
	for _, name := range standNames {
		status, holder, err := (&api{Server: Server{Store: store}}).lookUpName(ctx, name)
		see(status+holder.Name.String(), err)
	}
	return seen.String()
}

// expectCachesToFollowTheRule compares the bests and both tables of counts with what they stand for.
func expectCachesToFollowTheRule(t *testing.T, store *Store, boards ...Board) {
	t.Helper()
	column := func(query string, args ...any) string {
		return fmt.Sprint(testenv.Must(readColumn[string](t.Context(), store, query+` ORDER BY 1`, args...)))
	}
	for _, board := range boards {
		testenv.Expect(t, "the bests of "+board.key(), column(`SELECT player || ' ' || run_id || ' ' || score FROM bests WHERE board = $1`, board.key()),
			column(`SELECT root || ' ' || id || ' ' || score FROM (
				SELECT member.root, runs.id, score, row_number() OVER (PARTITION BY member.root ORDER BY score DESC, runs.id) AS place
				`+runsWithPlayers+` WHERE $1 IN (0, flown_day) AND `+isShown+`) AS ranked WHERE place = 1`, int(board.Day)))
	}
	testenv.Expect(t, "the counts of scores", column(`SELECT board || ' ' || score || ' ' || players FROM score_counts WHERE players <> 0`),
		column(`SELECT board || ' ' || score || ' ' || count(*) FROM bests GROUP BY board, score`))
	testenv.Expect(t, "the counts of ties", column(`SELECT board || ' ' || score || ' ' || block || ' ' || players FROM tie_counts WHERE players <> 0`),
		column(`SELECT board || ' ' || score || ' ' || (run_id / 1024) || ' ' || count(*) FROM bests GROUP BY board, score, run_id / 1024`))
}

func mustOrder(t testing.TB, store *Store, order Order) (undo Order) {
	t.Helper()
	outcome, err := store.CarryOut(t.Context(), order, noon)
	if err != nil || outcome.Undo == nil {
		t.Fatalf("%+v came to %+v: %v", order, outcome, err)
	}
	return *outcome.Undo
}

func (s *stand) expectView(want, after string, order Order) {
	s.t.Helper()
	if got := s.view(); got != want {
		s.t.Fatalf("after %s %+v, people see\n%s\nwant\n%s", after, order, got, want)
	}
	expectCachesToFollowTheRule(s.t, s.store, standBoards...)
}

func TestAnyOrderIsUndoneExactlyAndRedoneLikewise(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		s := &stand{t: t, store: store, random: rand.New(rand.NewPCG(29, 1))}
		var old []Order // undos that were not used, and may be given at any later time
		done := map[OrderKind]int{}
		for range 12 {
			for range 6 {
				s.play()
			}
			type step struct {
				order, undo Order
				before      string
			}
			var steps []step
			now := s.view()
			for len(steps) < 4 {
				order := s.anyOrder()
				if len(old) > 0 && s.random.IntN(6) == 0 {
					order = pick(s, old)
				}
				if s.random.IntN(1+done[order.Do]) > 1 {
					continue // so that orders which are seldom possible get their share
				}
				outcome, err := store.CarryOut(t.Context(), order, noon)
				if s.allowRefusal(err); err != nil || outcome.Changed == 0 {
					continue
				}
				done[order.Do]++
				after := s.view()
				redo := mustOrder(t, store, *outcome.Undo)
				s.expectView(now, "undoing", order)
				steps = append(steps, step{order, mustOrder(t, store, redo), now})
				s.expectView(after, "redoing", order)
				now = after
			}
			for i := len(steps) - 1; i >= 0; i-- {
				if i < 2 {
					old = append(old, steps[i].undo)
					continue
				}
				mustOrder(t, store, steps[i].undo)
				s.expectView(steps[i].before, "going back before", steps[i].order)
			}
		}
		testenv.Expect(t, fmt.Sprint("kinds of order among ", done), len(done), 11)
	})
}

func flownToday(device identity.Device, name string, score int, contact string) Submission {
	run := sent(device, name, score, fmt.Sprint(name, score))
	run.FlownOn, run.Contact = today, contact
	return run
}

func wantRows(t *testing.T, store *Store, search, want string) []Row {
	t.Helper()
	rows := testenv.Must(store.Roster(t.Context(), ghosts, search, usualRows)).Rows
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(row.Rank, row.Name, row.Score, row.Status, row.Contact)))
	}
	testenv.Expect(t, "the host's rows", strings.Join(lines, ", "), want)
	return rows
}

func TestARemovalAndAStrikeDoNotForgetEachOther(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Ann", 9, "a"), sent(phone, "Ann", 3, "b"))
		mustOrder(t, store, Order{Do: "remove", Run: 1})
		mustOrder(t, store, Order{Do: "remove", Player: "ann"})
		wantRows(t, store, "", "0 Ann 0 removed")
		mustAdd(t, store, sent(phone, "Ann", 2, "c"))
		history := testenv.Must(store.History(t.Context(), "ann"))
		testenv.Expect(t, "after flying again", fmt.Sprint(history.CanRestore, history.Runs[0].Struck, history.Runs[1].Struck, history.Runs[1].Removed), "true true false true")
		mustOrder(t, store, Order{Do: "restore", Player: "ann"})
		wantBoard(t, store, ghosts, "1 Ann 3")

		mustOrder(t, store, Order{Do: "remove", Player: "ann"})
		mustOrder(t, store, Order{Do: "restore", Run: 1})
		wantBoard(t, store, ghosts, "1 Ann 9")
	})
}

func TestAClearFreesTheNamesThatItEmpties(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		old := flownToday(identity.DeviceOf("old"), "Old", 4, "")
		old.FlownOn = today - 1
		mustAdd(t, store, old, flownToday(Visitor("trial"), "Sam", 1, "trial@example.com"), flownToday(phone, "Kim", 8, "kim@example.com"))
		undo := mustOrder(t, store, Order{Do: "clear"})
		wantRows(t, store, "m", "")
		wantError(t, store.Claim(t.Context(), otherPhone, named("Old"), "", Sequence{}), ErrNameTaken)

		mustAdd(t, store, flownToday(Visitor("real"), "Sam", 1, ""), flownToday(otherPhone, "Kim", 5, "real@example.com"))
		const genuine = "1 Kim 5 playing real@example.com, 2 Old 4 playing, 3 Sam 1 playing"
		wantRows(t, store, "", genuine)
		wantRefused(t, store, sent(phone, "Kim", 9, "late"), ErrNameTaken)

		redo := mustOrder(t, store, undo)
		wantBoard(t, store, ghosts, "1 Kim (2) 8, 2 Kim 5, 3 Old 4, 4 Sam (2) 1, 5 Sam 1")
		mustOrder(t, store, redo)
		wantRows(t, store, "", genuine)
	})
}

func TestARenameBarsTheOldNameAndLiftsNoBan(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Rude", 9, "a"))
		orderByName(t, store, "ban", "Worse")
		_, err := store.CarryOut(t.Context(), Order{Do: "rename", Player: "rude", Name: "worse"}, noon)
		wantError(t, err, ErrNameBanned)
		first := mustOrder(t, store, Order{Do: "rename", Player: "rude", Name: "Wren"})
		wantRows(t, store, "", "1 Wren 9 playing")
		wantRefused(t, store, unverified("Rud\u0435", 3, "b"), ErrNameBanned)

		second := mustOrder(t, store, Order{Do: "rename", Player: "rude", Name: "Lark"})
		mustOrder(t, store, first)
		wantRows(t, store, "lar", "1 Lark 9 playing")
		mustOrder(t, store, second)
		wantRows(t, store, "rud", "1 Rude 9 playing")
		testenv.Expect(t, "the bans", fmt.Sprint(testenv.Must(store.Banned(t.Context()))), "[Worse]")
	})
}

func TestBansAndBarsSurviveRespelling(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Rudename", 9, "a"), sent(otherPhone, "Bad Word", 8, "b"), unverified("Ru Dename", 7, "c"))
		mustOrder(t, store, Order{Do: "rename", Player: "rudename", Name: "Wren"})
		orderByName(t, store, "ban", "Bad Word")
		for _, name := range []string{"RUDE name", "r.u.d.e.n.a.m.e", "Rüd3name 🚀", "badword", "Bad-Word!"} {
			wantRefused(t, store, unverified(name, 3, "d"), ErrNameBanned)
			wantRefused(t, store, flownToday(Visitor("1"), name, 3, ""), ErrNameBanned)
			wantError(t, store.Claim(t.Context(), phone, named(name), "", Sequence{}), ErrNameBanned)
		}
		mustAdd(t, store, unverified("Ru Dename", 10, "e"), unverified("Rudy", 3, "f")) // a name that was in use before stays so
		orderByName(t, store, "unban", "Rudename")
		mustAdd(t, store, unverified("RUDE name", 2, "g"))
	})
}

func TestJoinedPlayersRankAsOneAndPartWithTheirOwnRuns(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, flownToday(Visitor("1"), "Ana", 4, "ana@example.com"), flownToday(Visitor("2"), "Ana 2", 7, ""))
		undo := mustOrder(t, store, Order{Do: "join", Player: "ana 2", Into: "ana"})
		testenv.Expect(t, "the name of a run that waited", mustAdd(t, store, flownToday(Visitor("2"), "Ana 2", 8, "")).Name.String(), "Ana")
		wantRows(t, store, "ana", "1 Ana 8 playing ana@example.com")
		redo := mustOrder(t, store, undo)
		wantRows(t, store, "", "1 Ana 2 8 playing, 2 Ana 4 playing ana@example.com")

		mustOrder(t, store, Order{Do: "join", Player: "ana", Into: "ana 2"})
		wantRows(t, store, "", "1 Ana 2 8 playing ana@example.com")
		_, err := store.CarryOut(t.Context(), redo, noon)
		wantError(t, err, errCannotJoin)
		testenv.Expect(t, "erased", testenv.Must(store.EraseContacts(t.Context(), "ana 2")), 1)
	})
}

// The host's page joins a player to another whom it finds by name.
func TestASearchFindsAWholeNamePastItsLimit(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, unverified("Alex", 9, "a"), unverified("Sally", 8, "b"), unverified("Hal", 7, "c"), unverified("Al", 2, "d"))
		for limit, want := range map[int]string{1: "1 Alex, 4 Al, 2 more", 3: "1 Alex, 2 Sally, 3 Hal, 4 Al, 0 more", 4: "1 Alex, 2 Sally, 3 Hal, 4 Al, 0 more"} {
			found, got := testenv.Must(store.Roster(t.Context(), ghosts, "AL", limit)), ""
			for _, row := range found.Rows {
				got += fmt.Sprintf("%d %s, ", row.Rank, row.Name)
			}
			testenv.Expect(t, fmt.Sprint("with a limit of ", limit), fmt.Sprintf("%s%d more", got, found.MoreRows), want)
		}
	})
}

func TestASweepThatWasCutShortIsFinishedLater(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		addCrowd(t, store, stepRuns+maxCandidates/2)
		found := testenv.Must(store.Roster(t.Context(), ghosts, "P", 3))
		testenv.Expect(t, "a search that matches everybody", fmt.Sprint(found), fmt.Sprint(testenv.Must(store.Roster(t.Context(), ghosts, "", 3))))

		testenv.Must(store.clear(t.Context(), true, noon))
		testenv.Check(t, store.change(t.Context(), func(tx transaction) error {
			_, err := tx.sweepOn(t.Context())
			return err
		}))
		mustAdd(t, store, unverified("Late", 2, "late"))
		testenv.Check(t, NewStore(store.DB).Upgrade(t.Context()))
		wantBoard(t, store, ghosts, "1 Late 2")
		expectCachesToFollowTheRule(t, store, standBoards...)
	})
}

// addCrowd stores one run of today for each of many new players.
func addCrowd(t testing.TB, store *Store, players int) {
	var runs []*pending
	for i := range players {
		runs = append(runs, &pending{Submission: flownToday(identity.DeviceOf(fmt.Sprint(i)), fmt.Sprint("P", i), 2+i%40, "")})
		if len(runs) == 2000 || i == players-1 {
			testenv.Check(t, store.addAll(t.Context(), runs))
			runs = nil
		}
	}
}

func TestABatchComesToTheSameAsItsRunsOneByOne(t *testing.T) {
	eachStore(t, func(t *testing.T, together *Store) {
		var views [2]string
		for i, store := range []*Store{together, mustOpen(t, t.TempDir()+"/apart.db")} {
			s := &stand{t: t, store: store, random: rand.New(rand.NewPCG(29, 2))}
			for round := range 6 {
				var runs []*pending
				for range 25 {
					code := s.random.IntN(20)
					run := sent(pick(s, standDevices), pick(s, standNames), code/4, fmt.Sprint(round/2, "/", code))
					run.FlownOn, run.Returning, run.Contact = today, s.random.IntN(2) == 0, pick(s, []string{"", "a@example.com", "b@example.com"})
					runs = append(runs, &pending{Submission: run})
				}
				for size := []int{len(runs), 1}[i]; len(runs) > 0; runs = runs[size:] {
					testenv.Check(t, store.addAll(t.Context(), runs[:size]))
					for _, run := range runs[:size] {
						views[i] += fmt.Sprintln(run.name, run.isNew, run.refusal)
					}
				}
				views[i] += fmt.Sprintln(testenv.Must(store.Top(t.Context(), ghosts, NoLimit, WithReplays)))
				for _, row := range testenv.Must(store.Roster(t.Context(), ghosts, "", usualRows)).Rows {
					views[i] += fmt.Sprintln(row.Name, row.Owner, row.Contact, row.ContactAddedLater)
				}
				expectCachesToFollowTheRule(t, store, standBoards...)
				if round == 3 {
					mustOrder(t, store, Order{Do: "clear"})
				}
			}
		}
		testenv.Expect(t, "the batches' outcome", views[0], views[1])
	})
}
