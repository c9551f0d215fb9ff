package arena

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/flappy/tools/testenv"
)

// parent starts a child and a daemon, and notes all three ids.
const parent = `import os, subprocess, time
children = [subprocess.Popen(["sleep", "600"], start_new_session=daemon).pid for daemon in (False, True)]
with open("ids.tmp", "w") as ids:
    print(os.getpid(), *children, file=ids)
os.rename("ids.tmp", "ids")
`

func TestNoProcessOutlivesAMatch(t *testing.T) {
	for name, script := range map[string]string{"finished": parent + pythonBot, "interrupted": parent + "time.sleep(600)"} {
		t.Run(name, func(t *testing.T) {
			bots := botsOf(t, map[string]string{"parent.py": script})
			ids := func() []string {
				text, _ := os.ReadFile(filepath.Join(filepath.Dir(bots[0].Path), "ids"))
				return strings.Fields(string(text))
			}
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			if name == "interrupted" {
				go func() {
					for len(ids()) == 0 && ctx.Err() == nil {
						time.Sleep(10 * time.Millisecond)
					}
					interrupt()
				}()
			}
			if _, err := shortMatch().Play(ctx, bots); (err != nil) != (name == "interrupted") || len(ids()) != 3 {
				t.Fatalf("got %v, and processes %v", err, ids())
			}
			for _, id := range ids() {
				if pid, _ := strconv.Atoi(id); !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
					t.Errorf("process %d of %v lives on", pid, ids())
				}
			}
		})
	}
}

func TestABotsProcessesEndWithItsCourseAndNoSooner(t *testing.T) {
	// The shell ends at once, so its daemon is an orphan while the bot still flies.
	const orphan = `import subprocess
subprocess.run("sleep 600 & echo $! > ids", shell=True, start_new_session=True)
`
	begin := func() (*conversation, int) {
		bot := botsOf(t, map[string]string{"parent.py": orphan + pythonBot})[0]
		talk, fault := shortMatch().begin(t.Context(), bot, 0, false)
		testenv.Expect(t, "fault", fault, nil)
		id := testenv.Must(os.ReadFile(filepath.Join(filepath.Dir(bot.Path), "ids")))
		return talk, testenv.Must(strconv.Atoi(strings.TrimSpace(string(id))))
	}
	second, secondDaemon := begin()
	first, firstDaemon := begin()
	first.end()
	testenv.Expect(t, "the ended bot's daemon lives", syscall.Kill(firstDaemon, 0) == nil, false)
	testenv.Expect(t, "the flying bot's daemon lives", syscall.Kill(secondDaemon, 0) == nil, true)
	second.end()
	testenv.Expect(t, "it outlives its course", syscall.Kill(secondDaemon, 0) == nil, false)
}
