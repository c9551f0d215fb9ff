package main

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// build is a build of the command that is being measured.
type build struct{ name, program string }

// builds returns this one, and the one that FLAPPY_BENCH_BESIDE names, if any.
func builds() []build {
	list := []build{{"this", testenv.Must(os.Executable())}}
	if other := os.Getenv("FLAPPY_BENCH_BESIDE"); other != "" {
		list = append(list, build{"other", other})
	}
	return list
}

const benchKey = "the-key-of-a-benchmark"

func (which build) serve(b *testing.B, database string) *serving {
	return startProgram(b, which.program, "--addr", "127.0.0.1:0", "--board", "--db", database, "--rate-limit", "0", "--host-key", benchKey)
}

// farAway returns the URL of the same PostgreSQL database, some way off.
func farAway(b *testing.B, location string, roundTrip time.Duration) string {
	cable := dbtest.Cable{Delay: roundTrip / 2}
	cable.PlugIn(b)
	return cable.Through(b, location)
}

// BenchmarkSubmissions posts to servers in other processes, over loopback. Each run is new, from a
// new player, and scores from 1 to 40, so each is replayed, committed and ranked.
// The servers take turns of a second, so that other work on the machine slows all alike.
func BenchmarkSubmissions(b *testing.B) {
	var codes benchCodes
	for _, senders := range []int{1, 200, 1000} {
		b.Run(fmt.Sprint("senders=", senders), func(b *testing.B) {
			dbtest.EachKind(b, func(b *testing.B, fresh func() string) {
				var targets []*target
				for _, which := range builds() {
					targets = append(targets, &target{name: which.name, serving: which.serve(b, fresh())})
				}
				if location := fresh(); strings.HasPrefix(location, "postgres") {
					targets = append(targets, &target{name: "5ms", serving: builds()[0].serve(b, farAway(b, location, 5*time.Millisecond))})
				}
				for b.Loop() {
					for _, t := range targets {
						t.flood(b, senders, time.Second, codes.upTo(b, t.sent+mostRunsATurn))
					}
					slices.Reverse(targets)
				}
				for _, t := range targets {
					t.report(b)
				}
			})
		})
	}
}

// BenchmarkOverload puts PostgreSQL so far away that senders can outdo the server. The first crowd keeps
// it just busy, and the second is too large.
func BenchmarkOverload(b *testing.B) {
	var codes benchCodes
	for _, which := range builds() {
		for _, senders := range []int{700, 3000} {
			b.Run(fmt.Sprint(which.name, "/senders=", senders), func(b *testing.B) {
				location := dbtest.Postgres(b)
				which.serve(b, location).kill() // has the tables made from nearby
				t := &target{name: which.name, serving: which.serve(b, farAway(b, location, 50*time.Millisecond))}
				t.submit("first", pilottest.Code(b, sim.Bird, 1, 3)) // has the statements prepared
				for b.Loop() {
					t.flood(b, senders, 8*time.Second, codes.upTo(b, t.sent+2*mostRunsATurn))
				}
				t.report(b)
			})
		}
	}
}

// mostRunsATurn is more than any server stores in a second.
const mostRunsATurn = 15_000

// benchCodes are runs that all differ. They take long to fly, so they are kept.
type benchCodes []string

func (c *benchCodes) upTo(b *testing.B, count int) []string {
	for i := len(*c); i < count; i++ {
		*c = append(*c, pilottest.Code(b, sim.Ghost, uint32(i), 1+i%40))
	}
	return *c
}

// target is a server that is being measured.
type target struct {
	*serving
	name            string
	sent            int
	stored, refused []time.Duration // how long each answer took
	elapsed         time.Duration
}

// flood submits runs for a while, and waits for their answers. A sender who gets a 503 rests for a second.
func (t *target) flood(b *testing.B, senders int, turn time.Duration, codes []string) {
	var mutex sync.Mutex
	var room sync.WaitGroup
	began := time.Now()
	ended := began
	for range senders {
		room.Go(func() {
			for time.Since(began) < turn {
				mutex.Lock()
				i := t.sent
				t.sent++
				mutex.Unlock()
				sent := time.Now()
				status, body := t.submit(fmt.Sprint("player ", i), codes[i])
				mutex.Lock()
				if ended = time.Now(); status == http.StatusCreated {
					t.stored = append(t.stored, ended.Sub(sent))
				} else {
					t.refused = append(t.refused, ended.Sub(sent))
				}
				mutex.Unlock()
				if status == http.StatusServiceUnavailable {
					time.Sleep(time.Second)
				} else if status != http.StatusCreated {
					b.Errorf("%d %s", status, body)
					return
				}
			}
		})
	}
	room.Wait()
	t.elapsed += ended.Sub(began)
}

func (t *target) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(t.stored))/t.elapsed.Seconds(), t.name+"-runs/s")
	b.ReportMetric(float64(len(t.refused)), t.name+"-503s")
	for unit, waits := range map[string][]time.Duration{"-p99-ms": t.stored, "-503-p99-ms": t.refused} {
		if slices.Sort(waits); len(waits) > 0 {
			b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, t.name+unit)
		}
	}
	if kilobytes, ok := peakMemory(t.Process.Pid); ok {
		b.ReportMetric(kilobytes/1024, t.name+"-peak-MB")
	}
	t.kill()
	used := t.ProcessState.UserTime() + t.ProcessState.SystemTime()
	b.ReportMetric(float64(used.Microseconds())/float64(t.sent), t.name+"-cpu-µs/run")
}

// peakMemory returns the most that a process has had resident. Only Linux tells.
func peakMemory(pid int) (kilobytes float64, ok bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err := fmt.Sscan(rest, &kilobytes)
	return kilobytes, err == nil
}
