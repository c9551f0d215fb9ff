//go:build unix

package arena

import (
	"bufio"
	"fmt"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"

	"example.com/flappy/internal/game/botview"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// BenchmarkClass flies 30 one-line bots on three courses. Its baseline starts a bare interpreter as
// often, which answers as many lines without looking at them. The goal is at most 1.5 times that.
func BenchmarkClass(b *testing.B) {
	for _, class := range []struct {
		extension, bot string
		echo           []string
	}{
		{".py", "def flap(bird): return bird.below < %d", []string{"-c", "import os\nwhile os.read(0, 999): os.write(1, b'0\\n')"}},
		{".js", "const flap = (bird) => bird.below < %d", []string{"-e", "const { readSync, writeSync } = require('fs'), line = Buffer.alloc(999); while (readSync(0, line)) writeSync(1, '0\\n')"}},
	} {
		b.Run(class.extension[1:], func(b *testing.B) {
			files := map[string]string{}
			for i := range 30 {
				files[fmt.Sprint(i, class.extension)] = fmt.Sprintf(class.bot, 10+i)
			}
			bots := botsOf(b, files)
			interpreter := testenv.Must(bots[0].language.interpreter())
			var arena, bare cost
			for b.Loop() {
				for seed := range uint32(3) { // the two take turns, so that other work on the machine slows both
					match := Match{Game: sim.Arcade, Seed: seed, Courses: 1, MaxScore: 100, Limits: patient}
					var standings []Standing
					arena.add(func() { standings = testenv.Must(match.Play(b.Context(), bots)) })
					bare.add(func() {
						inParallel(b.Context(), len(bots), func(bot int) {
							roundTrips(exec.Command(interpreter, class.echo...), standings[bot].Runs[0].End.Tick/botview.TicksPerAnswer)
						})
					})
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(arena.processor.Seconds()/float64(b.N), "cpu-s/op")
			b.ReportMetric(float64(arena.processor)/float64(bare.processor), "cpu/bare")
			b.ReportMetric(float64(arena.wall)/float64(bare.wall), "wall/bare")
		})
	}
}

// BenchmarkLuck shows how much a match's result owes to its courses. Over 400 matches of each length, it reports
// the range of the two-line bot's mean score in 19 of 20, and how often it beats weaker bots on the same courses.
func BenchmarkLuck(b *testing.B) {
	const matches, most = 400, 100
	scores := map[int][]int{} // by margin, for each course
	for _, margin := range []int{20, 14, 16, 24, 28} {
		for seed := range uint32(matches * most) {
			rules := sim.Arcade.Rules()
			s := sim.Start(&rules, seed)
			for !s.Over() && s.Score < 100 {
				sim.Step(&rules, &s, s.Tick%botview.TicksPerAnswer == 0 && s.NextPipe(&rules).LowerCap.Top-s.Hitbox(&rules).Bottom < sim.Length(margin)*sim.Px)
			}
			scores[margin] = append(scores[margin], s.Score)
		}
	}
	mean := func(scores []int) (mean float64) {
		for _, score := range scores {
			mean += float64(score)
		}
		return mean / float64(len(scores))
	}
	for _, courses := range []int{10, 20, 30, 50, most} {
		var means []float64
		wins := map[string]float64{}
		for match := range matches {
			own := mean(scores[20][match*most:][:courses])
			means = append(means, own)
			for margin, other := range scores {
				if own > mean(other[match*most:][:courses]) {
					wins[fmt.Sprintf("%.1f (margin %d)", mean(other), margin)] += 100.0 / matches
				}
			}
		}
		slices.Sort(means)
		b.Logf("%d courses: %.1f, from %.0f to %.0f; wins in %% against: %v", courses, mean(scores[20]), means[matches/40], means[matches-matches/40], wins)
	}
}

func roundTrips(command *exec.Cmd, count int) {
	in, out := testenv.Must(command.StdinPipe()), bufio.NewReader(testenv.Must(command.StdoutPipe()))
	if err := command.Start(); err != nil {
		panic(err)
	}
	question := appendQuestion(nil, botview.Bird{})
	for range count {
		testenv.Must(in.Write(question))
		testenv.Must(out.ReadSlice('\n'))
	}
	_, _ = command.Process.Kill(), command.Wait()
}

type cost struct{ processor, wall time.Duration }

func (c *cost) add(work func()) {
	processor, wall := timeUsed(), time.Now()
	work()
	c.processor += timeUsed() - processor
	c.wall += time.Since(wall)
}

// timeUsed is that of this process and of the children that have ended.
func timeUsed() (total time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		_ = syscall.Getrusage(who, &usage)
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}
