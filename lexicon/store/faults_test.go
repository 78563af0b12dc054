package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cockroachdb/pebble/v2/vfs"
	"github.com/cockroachdb/pebble/v2/vfs/errorfs"

	"github.com/lexd-project/lexd/lexicon"
)

// Each write to a file fails in turn. What was acknowledged stays, and a failed step is whole or absent.
func TestEachFailedWriteLosesNothing(t *testing.T) {
	states := []string{"", "cat=K AE1 T; dog=D AO1 G", "cat=K AE1 T; dog=D AO1 G; rat=R AE1 T"}
	steps := []func(*Store) error{
		func(s *Store) error {
			_, err := s.Import(t.Context(), ImportOptions{}, dictionary("cat K AE1 T", "dog D AO1 G"))
			return err
		},
		func(s *Store) error { return s.Put(parse("rat R AE1 T"), PutOptions{}) },
		func(s *Store) error { return s.Compact(t.Context(), nil) },
	}
	stride := int64(1)
	if testing.Short() {
		stride = 5
	}
	for failing := int64(1); ; failing += stride {
		var writes atomic.Int64
		files := errorfs.Wrap(vfs.Default, errorfs.InjectorFunc(func(op errorfs.Op) error {
			if op.Kind.ReadOrWrite() == errorfs.OpIsWrite && op.Kind != errorfs.OpLock && writes.Add(1) == failing {
				return errorfs.ErrInjected
			}
			return nil
		}))
		folder, done := t.TempDir(), 0
		if s, err := Open(folder, Options{files: files}); err == nil {
			for done < len(steps) && steps[done](s) == nil {
				done++
			}
			if got := listing(t, s.Lexicon()); !slices.Contains(states[min(done, 2):min(done+2, 3)], got) {
				t.Fatalf("write %d failed in step %d, and readers see %q", failing, done, got)
			}
			s.Close()
		}
		s, err := Open(folder, Options{})
		if err != nil {
			t.Fatalf("write %d failed in step %d: %v", failing, done, err)
		}
		if got := listing(t, s.Lexicon()); !slices.Contains(states[min(done, 2):min(done+2, 3)], got) {
			t.Fatalf("write %d failed in step %d, and the store holds %q", failing, done, got)
		}
		must(t, s.Check())
		must(t, s.Close())
		if writes.Load() < failing {
			return
		}
	}
}

const writerVariable = "LEXD_TEST_WRITER"

// TestMain lets the test binary be another process that puts words until it is killed.
func TestMain(m *testing.M) {
	folder := os.Getenv(writerVariable)
	if folder == "" {
		os.Exit(m.Run())
	}
	s, err := Open(folder, Options{})
	for i := 0; err == nil; i++ {
		word := fmt.Sprintf("cat-%d-%d", os.Getpid(), i)
		if err = s.Put(parse(word+" K AE1 T"), PutOptions{}); err == nil {
			fmt.Println(word)
		}
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}

func TestAnotherProcessIsFollowedAndItsEditsOutliveIt(t *testing.T) {
	folder := t.TempDir()
	must(t, open(t, folder, Options{}).Close())
	following := reader(t, folder)
	for _, count := range []int{1, 30, minEdits, minEdits + 3} {
		writer := exec.Command(os.Args[0])
		writer.Env, writer.Stderr = append(os.Environ(), writerVariable+"="+folder), os.Stderr
		output, err := writer.StdoutPipe()
		must(t, err)
		must(t, writer.Start())
		var acknowledged []string
		for lines := bufio.NewScanner(output); lines.Scan(); {
			if acknowledged = append(acknowledged, lines.Text()); len(acknowledged) == count {
				must(t, writer.Process.Kill())
			}
		}
		if writer.Wait(); len(acknowledged) < count { //nolint:errcheck // It was killed.
			t.Fatalf("the writer stopped after %d puts", len(acknowledged))
		}
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			if _, err := following.Lookup(acknowledged[len(acknowledged)-1]); err == nil {
				break
			}
		}
		hasAll := func(lex *lexicon.Lexicon) {
			for _, word := range acknowledged {
				_, err := lex.Lookup(word)
				must(t, err)
			}
		}
		hasAll(following)
		s := open(t, folder, Options{})
		hasAll(s.Lexicon())
		must(t, s.Check())
		must(t, s.Close())
	}
}
