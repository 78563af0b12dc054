//go:build !linux

package bench

import (
	"errors"
	"os"
	"time"
)

var errNotLinux = errors.New("the benchmarks need Linux")

func CPUTime() (time.Duration, error) { return 0, errNotLinux }

func syncData(*os.File) error { return errNotLinux }

func processUsage(int) (usage, error) { return usage{}, errNotLinux }
