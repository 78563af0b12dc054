package format

import (
	"slices"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// sphinx is CMUdict without stress or trailing comments.
func sphinx() *codec {
	return &codec{
		name: "sphinx", description: "CMU Sphinx: as CMUdict, without stress", otherNames: []string{"pocketsphinx"},
		read:  readWithVariants,
		write: writeSphinx, adapt: adaptSphinx, alphabet: ifEnglish(phone.ARPAbet),
	}
}

func adaptSphinx(w *writer, word string, p *lexicon.Pronunciation) bool {
	if w.opts.To == phone.ARPAbet {
		bare := make([]string, len(p.Phones))
		for i, text := range p.Phones {
			bare[i], _ = phone.Stress(text)
		}
		if !slices.Equal(bare, p.Phones) {
			w.lose(lostStress, word)
		}
		p.Phones = bare
	}
	return adaptPlain(w, word, p)
}

func writeSphinx(w *writer, e lexicon.Entry) {
	// pocketsphinx refuses a whole dictionary that has one of these.
	if e.Word == "<s>" || e.Word == "</s>" || e.Word == "<sil>" {
		w.lose(lostSyntax, e.Word)
		return
	}
	writeCMUdict(w, e)
}
