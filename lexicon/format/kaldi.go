package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// kaldi reads a word, then no number, one or four, then phones. It writes lexicon.txt, which has none.
func kaldi() *codec {
	return &codec{
		name: "kaldi", description: "Kaldi's lexicon.txt; reads its files with probabilities too",
		read:  readWithWeights,
		write: func(w *writer, e lexicon.Entry) { writeKaldi(w, e, false) }, adapt: adaptPlain,
	}
}

// kaldiWeighted is lexiconp.txt, with a probability on every line.
func kaldiWeighted() *codec {
	return &codec{
		name: "kaldi-lexiconp", description: "Kaldi's lexiconp.txt, with probabilities", otherNames: []string{"lexiconp"},
		read:  readWithWeights,
		write: func(w *writer, e lexicon.Entry) { writeKaldi(w, e, true) }, keeps: keepsWeights, adapt: adaptProbability,
	}
}

func readWithWeights(r *reader) error { return r.readPlain(dialect{weights: true}) }

// attributeSilence holds three numbers: the probability of silence after the word, and the corrections
// for silence and for none before it.
const attributeSilence = "silence"

func (r *reader) setWeights(p *lexicon.Pronunciation, numbers [4]string) {
	// A number too large to parse becomes infinite, which add refuses.
	p.Weight, _ = strconv.ParseFloat(withPoints(numbers[0]), 64)
	if numbers[1] != "" {
		for _, number := range numbers[1:] {
			r.silence = append(append(r.silence, withPoints(number)...), ' ')
		}
		r.silence = r.silence[:len(r.silence)-1]
	}
}

func withPoints(numbers string) string {
	if strings.IndexByte(numbers, ',') < 0 {
		return numbers
	}
	return strings.ReplaceAll(numbers, ",", ".")
}

func writeKaldi(w *writer, e lexicon.Entry, weighted bool) {
	if slices.Contains([]string{"<s>", "</s>", "<eps>", "#0"}, e.Word) || unquoteCell(e.Word) != e.Word {
		w.lose(lostSyntax, e.Word)
		return
	}
	for _, p := range e.Pronunciations {
		w.put(e.Word, "\t")
		if weighted {
			w.put(decimal(cmp.Or(p.Weight, 1)), "\t")
		}
		w.putPhones(p.Phones)
		w.put("\n")
	}
}

// adaptPlain leaves out phones that would pass for a weight, an output symbol, a sign or a comment.
func adaptPlain(w *writer, word string, p *lexicon.Pronunciation) bool {
	first := p.Phones[0]
	if isDecimal(first) || len(p.Phones) > 1 && (first[0] == '[' || isSeparator(first)) ||
		commentStart(p.Phones, &notation{alphabet: w.opts.To}) > 0 || w.opts.To == phone.ARPAbet && first[0] == '#' {
		w.lose(lostPhones, word)
		return false
	}
	return true
}

// adaptProbability also drops a weight that is no probability.
func adaptProbability(w *writer, word string, p *lexicon.Pronunciation) bool {
	if p.Weight < 0 || p.Weight > 1 {
		w.lose(lostWeight, word)
		p.Weight = 0
	}
	return adaptPlain(w, word, p)
}

// decimal writes a number with a point and no exponent, which no reader takes for a phone.
func decimal(number float64) string {
	text := strconv.FormatFloat(number, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}
