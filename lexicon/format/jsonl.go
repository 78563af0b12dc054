package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// jsonLines has an entry on each line, with its language and alphabet, so any subset of the lines is a dictionary.
func jsonLines() *codec {
	return &codec{
		name: "jsonl", description: "JSON Lines, which loses nothing", otherNames: []string{"json", "ndjson", "jsonlines"},
		read:  readJSONLines,
		write: writeJSONLine, keeps: keepsAll,
	}
}

type jsonEntry struct {
	lexicon.Entry
	Language string         `json:"language,omitempty"`
	Alphabet phone.Alphabet `json:"alphabet,omitempty"`
}

// jsonLine also takes what lexctl prints for a word: one pronunciation, beside the word, and its source.
type jsonLine struct {
	jsonEntry
	lexicon.Pronunciation
	Phones json.RawMessage `json:"phones"`
	Source string          `json:"source"`
}

func isJSONLines(start string) bool {
	opening := start[:min(len(start), 1000)]
	first, _, _ := strings.Cut(start, "\n")
	return opensWith(start, "{", `"`) && (strings.Contains(opening, `"word"`) && strings.Contains(opening, `"phones"`) && len(first) < MaxLineBytes ||
		json.Valid([]byte(first)) && strings.HasPrefix(trim(start[len(first):]), "{"))
}

func readJSONLines(r *reader) error {
	var data []byte
	var line jsonLine
	return r.eachLine(func(text string) error {
		if text = trim(text); mayBeComment(text) {
			return nil
		}
		if err := checkJSONDepth(text); err != nil {
			return err
		}
		data, line = append(data[:0], text...), jsonLine{}
		if err := json.Unmarshal(data, &line); err != nil {
			return jsonFault(err)
		}
		if err := r.adoptSettings(line.jsonEntry); err != nil {
			return err
		}
		if len(line.Pronunciations) == 0 {
			return r.addFlatLine(&line)
		}
		if len(line.Pronunciations) > 1 {
			if err := line.Validate(); err != nil {
				return err
			}
		}
		for i := range line.Pronunciations {
			r.setPhones(line.Pronunciations[i].Phones)
			if err := r.add(line.Word, &line.Pronunciations[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *reader) adoptSettings(e jsonEntry) error {
	alphabet, err := phone.ParseAlphabet(string(e.Alphabet))
	if err != nil {
		return err
	}
	if r.opts.Phones != "" {
		alphabet = r.opts.Phones
	}
	if alphabet != "" && r.Alphabet != "" && alphabet != r.Alphabet {
		return fmt.Errorf("this line is in %s, but earlier ones are in %s: import the two apart", alphabet, r.Alphabet)
	}
	if e.Language != "" && r.Language != "" && e.Language != r.Language {
		return fmt.Errorf("this line's language is %.40q, but earlier ones have %.40q: import the two apart", e.Language, r.Language)
	}
	r.Alphabet, r.Language = cmp.Or(r.Alphabet, alphabet), cmp.Or(r.Language, e.Language)
	return nil
}

func (r *reader) addFlatLine(line *jsonLine) error {
	var text string
	var phones []string
	switch {
	case line.Word == "":
		return errors.New(`the line has no "word"`)
	case len(line.Phones) == 0 || json.Unmarshal(line.Phones, &phones) == nil:
		if len(phones) == 0 && line.Source == "none" {
			return r.addWithoutPhones(line.Word)
		}
		r.setPhones(phones)
		return r.add(line.Word, &line.Pronunciation)
	case json.Unmarshal(line.Phones, &text) != nil:
		return errors.New(`"phones" must be a string or a list of strings`)
	}
	n := notation{alphabet: r.Alphabet}
	if n.alphabet == "" && strings.ContainsFunc(text, isIPA) {
		n.alphabet = phone.IPA
	}
	n.unspaced = n.alphabet != "" && !strings.Contains(trim(text), " ")
	return r.addTranscription(line.Word, trim(text), &n, &line.Pronunciation)
}

func checkJSONDepth(text string) error {
	if strings.Count(text, "[")+strings.Count(text, "{") <= MaxDepth {
		return nil
	}
	depth := 0
	for text != "" {
		c := text[0]
		switch text = text[1:]; c {
		case '"':
			_, text, _ = cutString(text)
		case '[', '{':
			if depth++; depth > MaxDepth {
				return errTooDeep
			}
		case ']', '}':
			depth--
		}
	}
	return nil
}

func jsonFault(err error) error {
	var wrong *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &wrong):
		return fmt.Errorf("the line is not one whole JSON object: %w", err)
	case wrong.Field == "":
		return fmt.Errorf("the line is a JSON %s, not an object", wrong.Value)
	}
	return fmt.Errorf("%q cannot be a JSON %s", wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], wrong.Value)
}

func writeJSONLine(w *writer, e lexicon.Entry) {
	line := marshalJSON(jsonEntry{e, w.opts.Language, w.opts.To})
	if half := len(e.Pronunciations) / 2; len(line) > MaxLineBytes && half > 0 {
		writeJSONLine(w, lexicon.Entry{Word: e.Word, Pronunciations: e.Pronunciations[:half]})
		writeJSONLine(w, lexicon.Entry{Word: e.Word, Pronunciations: e.Pronunciations[half:]})
		return
	}
	w.put(line, "\n")
}

// marshalJSON is for values that cannot fail to encode, such as a valid entry.
func marshalJSON(value any) string {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return strings.TrimSuffix(buffer.String(), "\n")
}
