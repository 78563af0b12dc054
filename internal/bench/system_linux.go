package bench

import (
	"os"
	"syscall"
	"time"
)

// CPUTime is what this process has used so far, on all its threads.
func CPUTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}

// syncData is the cheapest sync that makes a write durable.
func syncData(file *os.File) error { return syscall.Fdatasync(int(file.Fd())) }
