package fallback

import (
	"context"
	"encoding/binary"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/fallback/align"
)

// alignedWords is the dictionary as it was learned, back to back. Explain finds its examples here.
type alignedWords struct {
	ends             []uint32
	letters, classes []uint16
}

func keepWords(_ context.Context, corpus *align.Corpus) ([]compact.Section, error) {
	size := 0
	ends := make([]uint32, len(corpus.Words))
	for i, word := range corpus.Words {
		size += len(word.Letters)
		ends[i] = uint32(size)
	}
	letters, classes := make([]uint16, 0, size), make([]uint16, 0, size)
	for _, word := range corpus.Words {
		letters, classes = append(letters, word.Letters...), append(classes, word.Classes...)
	}
	var e compact.Encoder
	compact.PutArray(&e, ends)
	compact.PutArray(&e, letters)
	compact.PutArray(&e, classes)
	return []compact.Section{{Name: sectionWords, Data: e.Bytes()}}, nil
}

func decodeWords(d *compact.Decoder) *alignedWords {
	w := &alignedWords{compact.Array[uint32](d), compact.Array[uint16](d), compact.Array[uint16](d)}
	d.Require(len(w.letters) == len(w.classes), "the letters and their classes differ in number")
	return w
}

// eachWord visits the words that were taught, newest first, and then those learned, less the removed ones.
func (m *Model) eachWord(visit func(align.Word)) error {
	removed := map[string]int{}
	var key []byte
	keyOf := func(word align.Word) []byte {
		key = key[:0]
		for i, letter := range word.Letters {
			key = binary.LittleEndian.AppendUint32(key, uint32(letter)<<16|uint32(word.Classes[i]))
		}
		return key
	}
	offer := func(word align.Word) {
		if len(removed) > 0 && removed[string(keyOf(word))] > 0 {
			removed[string(key)]--
		} else {
			visit(word)
		}
	}
	for l := m.lessons; l != nil; l = l.previous {
		for _, word := range l.removed {
			removed[string(keyOf(word))]++
		}
		for _, word := range l.added {
			offer(word)
		}
	}
	if m.isLean() {
		return nil
	}
	words, err := m.words()
	if err != nil {
		return err
	}
	var start uint32
	for _, end := range words.ends {
		offer(align.Word{Letters: words.letters[start:end], Classes: words.classes[start:end]})
		start = end
	}
	return nil
}
