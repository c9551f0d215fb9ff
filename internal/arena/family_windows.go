package arena

import (
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startFamily starts a command in a job. Windows kills all in a job when its handle is closed, as it also is
// when this process dies.
func startFamily(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // which Ctrl+C spares
	if err := command.Start(); err != nil {
		return family{}, err
	}
	job, err := newJob(command.Process.Pid)
	if err != nil {
		_, _ = command.Process.Kill(), command.Wait()
		return family{}, err
	}
	return family{
		kill: func() { _ = windows.CloseHandle(job) },
		busy: func() time.Duration { return processorTime(job) },
	}, nil
}

// processorTime is that of a whole job, since a virtual environment's python.exe only starts the real one.
func processorTime(job windows.Handle) time.Duration {
	var accounts struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel time.Duration // in units of 100 ns
		_            [32]byte
	}
	_ = windows.QueryInformationJobObject(job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil)
	return (accounts.user + accounts.kernel) * 100
}

func newJob(pid int) (windows.Handle, error) {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return 0, err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = windows.AssignProcessToJobObject(job, process)
	}
	if err != nil {
		_ = windows.CloseHandle(job)
	}
	return job, err
}
