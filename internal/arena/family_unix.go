//go:build unix

package arena

import (
	"os/exec"
	"syscall"
	"time"
)

// startFamily starts a command in a session of its own, which has no terminal and can be killed as one.
func startFamily(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(command.SysProcAttr)
	if err := command.Start(); err != nil {
		return family{}, err
	}
	return family{
		kill: func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) },
		busy: func() time.Duration { return processorTime(command.Process.Pid) },
	}, nil
}
