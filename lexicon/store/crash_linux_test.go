package store

import (
	"syscall"
	"testing"
)

// Readers open their files past the test's disk, but not past the process's limit.
func TestRunningOutOfDescriptorsLosesNothing(t *testing.T) {
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual))
	exhausted := func(bool, string) error {
		return syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Max: usual.Max})
	}
	failInTurn(t, count(failures)/3, func() { must(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual)) }, exhausted)
}
