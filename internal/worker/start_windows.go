package worker

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startLow gives the child a process group of its own, which keeps the console's Ctrl-C from it.
func startLow(child *exec.Cmd) error {
	child.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.BELOW_NORMAL_PRIORITY_CLASS | windows.CREATE_NEW_PROCESS_GROUP}
	return child.Start()
}
