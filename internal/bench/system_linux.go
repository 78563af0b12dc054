package bench

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// CPUTime is what this process has used so far, on all its threads.
func CPUTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}

// processUsage returns what a running process has taken so far. Its time includes that of children that have ended.
func processUsage(pid int) (used usage, err error) {
	const processClock, ticksPerSecond = 2, 100 // as clock_getcpuclockid(3) and proc(5) have them
	var own unix.Timespec
	stat, err1 := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	status, err2 := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err := errors.Join(err1, err2, unix.ClockGettime(int32(^pid<<3|processClock), &own)); err != nil {
		return used, err
	}
	fields := strings.Fields(string(stat))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var user, system, peakKiB float64
	_, err = fmt.Sscan(fields[15]+" "+fields[16]+peak, &user, &system, &peakKiB)
	return usage{CPU: float64(own.Nano())/1e9 + (user+system)/ticksPerSecond, PeakMiB: peakKiB / 1024}, err
}

// syncData is the cheapest sync that makes a write durable.
func syncData(file *os.File) error { return syscall.Fdatasync(int(file.Fd())) }
