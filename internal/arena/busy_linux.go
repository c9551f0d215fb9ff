package arena

import (
	"bytes"
	"fmt"
	"os"
	"time"
)

// processorTime is that of a process's main thread. Libraries keep other threads spinning, one for each core,
// which would make a bot's time depend on the computer.
func processorTime(pid int) time.Duration {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%[1]d/stat", pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]) // after the name, which may have spaces
	if len(fields) < 13 {
		return 0
	}
	var user, system int64 // in hundredths of a second
	_, _ = fmt.Sscan(string(fields[11])+" "+string(fields[12]), &user, &system)
	return time.Duration(user+system) * time.Second / 100
}
