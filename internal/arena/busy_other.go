//go:build unix && !linux

package arena

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// processorTime asks ps, which prints minutes and seconds, as in "1:02.50".
func processorTime(pid int) time.Duration {
	text, _ := exec.Command("ps", "-o", "time=", "-p", strconv.Itoa(pid)).Output()
	used, _ := time.ParseDuration(strings.Replace(strings.TrimSpace(string(text)), ":", "m", 1) + "s")
	return used
}
