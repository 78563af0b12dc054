package format

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

// flite is `"word" [pos] : phones`. An entry without phones asks flite to guess them.
func flite() *codec {
	return &codec{name: "flite", description: "flite's addenda", read: readFlite}
}

func readFlite(r *reader) error {
	var transcriptions []string
	for _, line := range sample(r.head) {
		if _, _, phones, err := cutFlite(trim(line.text)); err == nil {
			transcriptions = append(transcriptions, phones)
		}
	}
	n := notationOf(transcriptions, r.opts.Phones)
	var p lexicon.Pronunciation
	return r.eachLine(func(line string) error {
		if line = trim(line); line[0] == '#' {
			return nil
		}
		word, tag, phones, err := cutFlite(line)
		if r.Pronunciations == 0 && (err != nil || isTitle(phones)) && r.takeTitle(line) {
			return nil
		}
		if err != nil {
			return err
		}
		p = lexicon.Pronunciation{Tag: tag}
		phones, comment, _ := strings.Cut(phones, "#")
		if comment = trim(comment); comment != "" {
			setAttribute(&p, attributeComment, comment)
		}
		if phones = trim(phones); phones == "" {
			return r.addWithoutPhones(word)
		}
		return r.addTranscription(word, phones, &n, &p)
	})
}

func cutFlite(line string) (word, tag, phones string, err error) {
	var rest string
	if strings.HasPrefix(line, `"`) {
		var closed bool
		if word, rest, closed = cutString(line[1:]); !closed {
			return "", "", "", errors.New("a quote is never closed")
		}
	} else if word, rest = cutField(line); len(word) > 1 && strings.HasSuffix(word, ":") && !strings.Contains(rest, ":") {
		return word[:len(word)-1], "", rest, nil
	}
	tag, phones, found := strings.Cut(rest, ":")
	if tag = trim(tag); !found || strings.ContainsAny(tag, " \t") {
		return "", "", "", fmt.Errorf("%.40q needs a colon before its phones, and quotes if it is a phrase", word)
	}
	if tag == "nil" {
		tag = ""
	}
	return word, tag, trim(phones), nil
}

// isFlite wants the colon to stand apart from phones, for X-SAMPA writes length with one.
func isFlite(line string) bool {
	if !strings.Contains(line, ":") {
		return false
	}
	_, tag, _, err := cutFlite(line)
	at := strings.LastIndexByte(line, ':')
	return err == nil && strings.Count(line, ":") <= 2 && at > 0 && (isBlank(line[at-1]) || tag == "" && (at == len(line)-1 || isBlank(line[at+1])))
}
