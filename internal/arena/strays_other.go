//go:build !linux

package arena

import "syscall"

// Windows needs neither of these, since nothing leaves a job. Other systems have no way to do them.

func dieWithParent(*syscall.SysProcAttr) {}

func trackStrays(_ *process, start func() error) (killThem func(), err error) {
	return func() {}, start()
}
