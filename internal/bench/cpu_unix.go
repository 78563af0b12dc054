//go:build unix

package bench

import (
	"syscall"
	"time"
)

// cpuTime is what this process has used so far, on all its threads.
func cpuTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
