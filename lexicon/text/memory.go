package text

import (
	"sync"

	"github.com/lexd-project/lexd/lexicon"
)

// memory spares the lexicon the words that a text repeats. It lasts for one call, be that a long stream,
// and is emptied when the lexicon changes.
type memory struct {
	slots      [1 << slotBits]slot // first, so that each starts a cache line
	version    uint64
	generation uint32 // slots of another one are empty
	guesses    map[string]guessed
	entries    map[string]lexicon.Entry // of the words that a rule asked about; empty for a miss
}

const slotBits = 14

// slotOf hashes as FNV-1a does, which on a word of a few letters beats the hashes that read eight bytes at a time.
func slotOf(word string) uint32 {
	hash := uint32(0)
	for i := range len(word) {
		hash = (hash ^ uint32(word[i])) * 16777619
	}
	return hash * 0x9e3779b1 >> (32 - slotBits)
}

// slot holds the last lookup that hashed to it, a miss too, in one cache line.
type slot struct {
	generation         uint32
	wordEnd, phonesEnd uint8
	source             lexicon.Source
	isHomograph        bool
	text               [56]byte
}

type guessed struct {
	phones     string
	source     lexicon.Source
	confidence float32
	fault      error
}

const mostGuessesKept = 8192

var memories = sync.Pool{New: func() any { return &memory{generation: 1} }}

func newMemory() *memory { return memories.Get().(*memory) }

func (m *memory) release() {
	m.forget()
	memories.Put(m)
}

func (m *memory) forget() {
	if m.generation++; m.generation == 0 {
		*m = memory{generation: 1}
	}
	m.guesses, m.entries = nil, nil
}

func (m *memory) follow(version uint64) {
	if version != m.version || len(m.guesses)+len(m.entries) > mostGuessesKept {
		m.forget()
	}
	m.version = version
}
