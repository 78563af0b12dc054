// Package worker moves the daemon's relearning into a child process of low priority. Inside the
// daemon it would hold every processor that Go has for 10 ms at a time, and leave a large heap behind.
package worker

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/lexd-project/lexd/lexicon/store"
)

const progressLine = "progress %q %d %d\n"

// Learner runs this same program with the arguments, which must lead it to Work.
func Learner(args ...string) store.Learner {
	program, _ := os.Executable()
	ours, _ := os.Stat(program)
	return func(ctx context.Context, job []byte, file io.Writer, progress func(string, int, int)) error {
		// After an upgrade the program on disk is another version, whose files this one may not read.
		if now, err := os.Stat(program); err != nil || !os.SameFile(ours, now) {
			return store.Learn(ctx, job, file, progress)
		}
		child := exec.CommandContext(ctx, program, args...)
		output := &failureKeeper{Writer: file}
		child.Stdin, child.Stdout = bytes.NewReader(job), output
		messages, err := child.StderrPipe()
		if err != nil {
			return err
		}
		if err := startLow(child); err != nil {
			return cmp.Or(ctx.Err(), fmt.Errorf("start the process that learns: %w", err))
		}
		complaint := relay(messages, progress)
		if err := child.Wait(); err != nil {
			return cmp.Or(ctx.Err(), output.err, fmt.Errorf("the process that learns failed: %s: %w", cmp.Or(complaint, "it gave no reason"), err))
		}
		return nil
	}
}

// relay passes progress on, and returns the first line that is something else.
func relay(messages io.Reader, progress func(string, int, int)) (complaint string) {
	for lines := bufio.NewReader(messages); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return complaint
		}
		var stage string
		var done, total int
		if _, err := fmt.Sscanf(line, progressLine, &stage, &done, &total); err != nil {
			complaint = cmp.Or(complaint, strings.TrimSpace(line))
		} else if progress != nil {
			progress(stage, done, total)
		}
	}
}

// failureKeeper remembers a full disk, of which the child would show only a broken pipe.
type failureKeeper struct {
	io.Writer
	err error
}

func (k *failureKeeper) Write(data []byte) (n int, err error) {
	n, k.err = k.Writer.Write(data)
	return n, k.err
}

// Work is the child's side.
func Work(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) error {
	job, err := io.ReadAll(stdin)
	if err != nil {
		return err
	}
	return store.Learn(ctx, job, stdout, func(stage string, done, total int) { fmt.Fprintf(stderr, progressLine, stage, done, total) })
}
