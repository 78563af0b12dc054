package english

import (
	"io"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/lexd-project/lexd/lexicon"
)

// tiny stands in for English, and counts how often it is compiled.
type tiny struct {
	t         *testing.T
	compiling atomic.Int32
}

func (c *tiny) use(path string) {
	lex, err := openCached(path, func(w io.Writer) error {
		c.compiling.Add(1)
		cat := lexicon.Entry{Word: "cat", Pronunciations: []lexicon.Pronunciation{{Phones: []string{"K", "AE1", "T"}}}}
		return lexicon.Compile(c.t.Context(), w, []lexicon.Entry{cat}, lexicon.Settings{})
	})
	if err != nil {
		c.t.Error(err)
		return
	}
	defer lex.Close()
	if result, err := lex.Pronounce("cat"); err != nil || result.String() != "K AE1 T" {
		c.t.Errorf("got %v, %v", result, err)
	}
}

func TestRacingFirstUsesLeaveOneWholeFile(t *testing.T) {
	c, path := &tiny{t: t}, filepath.Join(t.TempDir(), "cache", "english-1.lex")
	var racers sync.WaitGroup
	for range 8 {
		racers.Go(func() { c.use(path) })
	}
	racers.Wait()
	before := c.compiling.Load()
	c.use(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || c.compiling.Load() != before {
		t.Errorf("the cache has %d files, after %d more compilings", len(files), c.compiling.Load()-before)
	}
}

func TestADamagedCacheIsMadeAgain(t *testing.T) {
	c, path := &tiny{t: t}, filepath.Join(t.TempDir(), "english-1.lex")
	c.use(path)
	if err := os.Truncate(path, 100); err != nil {
		t.Fatal(err)
	}
	c.use(path)
	c.use(path)
	if got := c.compiling.Load(); got != 2 {
		t.Errorf("compiled %d times, want 2", got)
	}
}

func TestWithoutACacheItCompilesInMemory(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	c := &tiny{t: t}
	c.use("")
	c.use(filepath.Join(blocker, "lexd", "english-1.lex"))
	if got := c.compiling.Load(); got != 2 {
		t.Errorf("compiled %d times, want 2", got)
	}
}

func TestCommentsAreNotPhones(t *testing.T) {
	entries, _, err := contents()
	if err != nil || len(entries) < 126_000 {
		t.Fatalf("%d entries, %v", len(entries), err)
	}
	for _, e := range entries {
		for _, p := range e.Pronunciations {
			for _, phone := range p.Phones {
				if len(phone) > 3 || phone[0] < 'A' || phone[0] > 'Z' {
					t.Fatalf("%s has the phone %q", e.Word, phone)
				}
			}
		}
	}
}
