package lexicon

import (
	"encoding/json"
	"strconv"
)

// AppendJSON appends the object that encoding/json makes of the word's Result, many times faster.
func (a Answer) AppendJSON(dst []byte, word string) []byte {
	dst = append(appendQuoted(append(dst, `{"word":`...), word), `,"phones":[`...)
	for start, i := 0, 0; start < len(a.Phones); i++ {
		if i == len(a.Phones) || a.Phones[i] == ' ' {
			if start > 0 {
				dst = append(dst, ',')
			}
			dst, start = appendQuoted(dst, a.Phones[start:i]), i+1
		}
	}
	dst = append(append(append(dst, `],"source":"`...), a.Source.String()...), `","confidence":`...)
	if a.Confidence == 1 {
		return append(dst, "1}"...)
	}
	return append(strconv.AppendFloat(dst, float64(a.Confidence), 'g', -1, 32), '}')
}

// appendQuoted leaves to the library whatever may need an escape.
func appendQuoted[T string | []byte](dst []byte, text T) []byte {
	start := len(dst)
	dst = append(dst, '"')
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			quoted, _ := json.Marshal(string(text))
			return append(dst[:start], quoted...)
		}
		dst = append(dst, c)
	}
	return append(dst, '"')
}
