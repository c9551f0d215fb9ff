package arena

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// dieWithParent ends a bot even if this process is killed.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// running lists the bots that are on a course, in every match.
var running struct {
	sync.Mutex
	bots []*process
}

// trackStrays starts a bot. While any runs, this process becomes the parent of those that bots leave behind, such
// as daemons. The function that it returns is called when the bot has ended, and kills what it left.
func trackStrays(bot *process, start func() error) (killThem func(), err error) {
	running.Lock()
	defer running.Unlock()
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	if err := start(); err != nil {
		return nil, err
	}
	running.bots = append(running.bots, bot)
	return func() {
		running.Lock()
		defer running.Unlock()
		running.bots = slices.DeleteFunc(running.bots, func(other *process) bool { return other == bot })
		for more := true; more; { // their children are adopted in turn
			more = killStrays() > 0
		}
		if len(running.bots) == 0 {
			_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)
		}
	}, nil
}

// killStrays kills each child that is outside this process's session, as all bots are, and is no running bot's.
func killStrays() (killed int) {
	ours, _ := unix.Getsid(0)
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			pid, _ := strconv.Atoi(child)
			session, err := unix.Getsid(pid)
			if err == nil && session != ours && !isInUse(child, session) && unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil)
				killed++
			}
		}
	}
	return killed
}

// isInUse reports whether a process is in a running bot's session, or has that run's id in its environment.
func isInUse(pid string, session int) bool {
	if slices.ContainsFunc(running.bots, func(bot *process) bool { return bot.command.Process.Pid == session }) {
		return true
	}
	environment, _ := os.ReadFile("/proc/" + pid + "/environ")
	return slices.ContainsFunc(running.bots, func(bot *process) bool { return bytes.Contains(environment, []byte(bot.id)) })
}
