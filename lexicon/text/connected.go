package text

import (
	"bytes"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// A dictionary gives each word as it is said alone. In a sentence "the" changes before a vowel.
// Voices that take the espeak and kokoro alphabets also learned from sentences in which function
// words have no stress and an initialism has one, and they stress whatever is marked.

// form is how a function word sounds when another word follows, in ARPAbet. An empty one is the dictionary's.
type form struct{ word, beforeConsonant, beforeVowel string }

var formOfThe = &form{word: "the", beforeVowel: "DH IY0"}

// weakForms are model-labelled.
var weakForms = func() map[string]*form {
	forms := map[string]*form{"to": {"to", "T AH0", "T UH0"}}
	for entry := range strings.SplitSeq("an AH0 N,and AE0 N D,are AA0 R,as AE0 Z,at AE0 T,be B IY0,been B IH0 N,but B AH2 T,by B AY0,"+
		"can K AE0 N,could K UH0 D,for F AO0 R,from F R AH0 M,had HH AE0 D,has HH AE0 Z,have HH AE0 V,he HH IY0,her HH ER0,"+
		"him HH IH2 M,his HH IH0 Z,i AY0,if IH0 F,is IH0 Z,it IH0 T,its IH0 T S,me M IY2,my M AY0,of AH0 V,on AA2 N,or AO0 R,"+
		"per P ER0,she SH IY0,should SH UH2 D,than DH AE0 N,that DH AE0 T,their DH EH0 R,them DH EH2 M,they DH EY0,was W AH0 Z,"+
		"we W IY0,were W ER0,which W IH2 CH,will W IH0 L,with W IH0 DH,would W UH0 D,you Y UW0,your Y UH0 R", ",") {
		word, phones, _ := strings.Cut(entry, " ")
		forms[word] = &form{word, phones, phones}
	}
	return forms
}()

func (r *reader) feedsVoice() bool { return r.output == phone.Espeak || r.output == phone.Kokoro }

// formOf returns nil for most words. Capitals mark a word that keeps its stress.
func (r *reader) formOf(word string) *form {
	var lower [len("should")]byte
	switch {
	case len(word) == len("the") && strings.EqualFold(word, "the"):
		return formOfThe
	case len(word) > len(lower) || !r.feedsVoice() || word == "Will":
		return nil
	}
	copy(lower[:], word)
	lower[0] |= 'a' - 'A'
	return weakForms[string(lower[:len(word)])]
}

// fitToNeighbours runs once all words have their phones.
func (r *reader) fitToNeighbours(text string) {
	for i := range r.items {
		it := &r.items[i]
		for n := it.first; n < it.last; n++ {
			switch p := &r.parts[n]; {
			case p.fault != nil:
			case p.clitic != "":
				r.addClitic(p)
			case p.form != nil && (n+1 < it.last || r.runsOn(text, i)):
				r.useForm(p, r.startsWithVowel(r.parts[n+1]))
			case it.source == lexicon.Spelled && n+1 < it.last && r.feedsVoice() && r.alphabet == phone.ARPAbet:
				start := len(r.phones)
				r.phones = append(r.phones, bytes.ReplaceAll(r.phones[p.start:p.end], []byte("1"), []byte("2"))...)
				p.start, p.end = start, len(r.phones)
			}
		}
	}
}

func (r *reader) useForm(p *part, beforeVowel bool) {
	phones := p.form.beforeConsonant
	if beforeVowel {
		phones = p.form.beforeVowel
	}
	if phones == "" {
		return
	}
	made, ok := r.forms[phones]
	if !ok {
		if !r.isOwn(p.form.word) {
			made = r.fromARPAbet(phones, *p)
		}
		r.forms[phones] = made
	}
	if made.end > 0 {
		*p = made
	}
}

// runsOn reports whether speech goes from this item to another word without a pause.
func (r *reader) runsOn(text string, i int) bool {
	for n := i + 1; n < len(r.items); n++ {
		next := &r.items[n]
		if next.first < next.last {
			return strings.Count(text[r.items[i].end:next.start], "\n") < 2
		}
		if mark := text[next.start:next.end]; !isAny(mark, `"`, "'", "“", "‘", "_", "*", "**", "-", "[") {
			break
		}
	}
	return false
}

func (r *reader) startsWithVowel(p part) bool {
	first, _, _ := bytes.Cut(r.phones[p.start:p.end], []byte{' '})
	return len(first) > 0 && phone.IsVowel(r.alphabetOf(p), string(first))
}
