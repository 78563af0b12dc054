package format

import (
	"bytes"
	"encoding/json"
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

func isJSONLines(start string) bool {
	opening := start[:min(len(start), 1000)]
	first, _, _ := strings.Cut(start, "\n")
	return opensWith(start, "{", `"`) && (strings.Contains(opening, `"word"`) && strings.Contains(opening, `"phones"`) && len(first) < MaxLineBytes ||
		json.Valid([]byte(first)) && strings.HasPrefix(trim(start[len(first):]), "{"))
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
