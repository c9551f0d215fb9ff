package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// BenchmarkSubmissions posts to servers in other processes, over loopback. Each run is new, from a
// new player, and scores from 1 to 40, so each is replayed, committed and ranked.
//
// The servers take turns of a second, so that other work on the machine slows all alike.
// FLAPPY_BENCH_BESIDE may name another build of the command, to be measured beside this one.
func BenchmarkSubmissions(b *testing.B) {
	this, other := testenv.Must(os.Executable()), os.Getenv("FLAPPY_BENCH_BESIDE")
	var codes []string
	compare := func(b *testing.B, senders int, targets ...*target) {
		for b.Loop() {
			for _, t := range targets {
				for len(codes) < len(t.waits)+mostRunsATurn {
					codes = append(codes, pilottest.Code(b, sim.Ghost, uint32(len(codes)), 1+len(codes)%40))
				}
				t.flood(b, senders, codes)
			}
			slices.Reverse(targets)
		}
		b.ReportMetric(0, "ns/op")
		for _, t := range targets {
			t.report(b)
		}
	}
	for _, senders := range []int{1, 20, 200, 1000} {
		b.Run(fmt.Sprint("senders=", senders), func(b *testing.B) {
			dbtest.EachKind(b, func(b *testing.B, fresh func() string) {
				targets := []*target{startTarget(b, "this", this, fresh())}
				if other != "" {
					targets = append(targets, startTarget(b, "other", other, fresh()))
				}
				if location := fresh(); strings.HasPrefix(location, "postgres") {
					cable := dbtest.Cable{Delay: 2500 * time.Microsecond}
					cable.PlugIn(b)
					targets = append(targets, startTarget(b, "5ms-away", this, cable.Through(b, location)))
				}
				compare(b, senders, targets...)
			})
		})
	}
}

// mostRunsATurn is more than any server stores in a second.
const mostRunsATurn = 15_000

// target is a server that is being measured.
type target struct {
	*serving
	name    string
	waits   []time.Duration // of every run that was sent
	refused int
	elapsed time.Duration
}

func startTarget(b *testing.B, name, program, database string) *target {
	return &target{serving: startProgram(b, program, "--addr", "127.0.0.1:0", "--board", "--db", database, "--rate-limit", "0"), name: name}
}

// flood submits runs for a second, and waits for their answers. A sender who gets a 503 sends no more.
func (t *target) flood(b *testing.B, senders int, codes []string) {
	var next atomic.Int64
	next.Store(int64(len(t.waits)))
	var mutex sync.Mutex
	var room sync.WaitGroup
	began := time.Now()
	for range senders {
		room.Go(func() {
			for status := 201; status == 201 && time.Since(began) < time.Second; {
				i, sent := next.Add(1)-1, time.Now()
				var body string
				status, body = t.submit(fmt.Sprint("player ", i), codes[i])
				mutex.Lock()
				t.waits = append(t.waits, time.Since(sent))
				if status == 503 {
					t.refused++
				} else if status != 201 {
					b.Errorf("%d %s", status, body)
				}
				mutex.Unlock()
			}
		})
	}
	room.Wait()
	t.elapsed += time.Since(began)
}

func (t *target) report(b *testing.B) {
	slices.Sort(t.waits)
	b.ReportMetric(float64(len(t.waits)-t.refused)/t.elapsed.Seconds(), t.name+"-runs/s")
	b.ReportMetric(float64(t.refused), t.name+"-503s")
	b.ReportMetric(t.waits[len(t.waits)*99/100].Seconds()*1000, t.name+"-p99-ms")
	if kilobytes, ok := peakMemory(t.Process.Pid); ok {
		b.ReportMetric(kilobytes/1024, t.name+"-peak-MB")
	}
	t.kill()
	used := t.ProcessState.UserTime() + t.ProcessState.SystemTime()
	b.ReportMetric(float64(used.Microseconds())/float64(len(t.waits)), t.name+"-cpu-µs/run")
}

// peakMemory returns the most that a process has had resident. Only Linux tells.
func peakMemory(pid int) (kilobytes float64, ok bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err := fmt.Sscan(rest, &kilobytes)
	return kilobytes, err == nil
}
