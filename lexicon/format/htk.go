package format

import (
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

const (
	// attributeOutput is what the recogniser prints for a word. It may be empty.
	attributeOutput = "output"
	// attributeCategory is a word's category in a Julius grammar.
	attributeCategory = "category"
)

// cutOutputSymbol takes a leading [symbol] that phones follow.
func cutOutputSymbol(text string) (symbol, rest string, found bool) {
	if !strings.HasPrefix(text, "[") {
		return "", text, false
	}
	for end := 1; end+1 < len(text); end++ {
		if text[end] == ']' && isBlank(text[end+1]) {
			return text[1:end], trim(text[end+1:]), true
		}
	}
	return "", text, false
}

func isJulius(line string) bool {
	category, rest := cutField(line)
	symbol, _, found := cutOutputSymbol(rest)
	return found && isDigits(category) && symbol != category
}

// setOutputSymbol records an output symbol, and returns the entry's word.
func setOutputSymbol(p *lexicon.Pronunciation, first, symbol string, julius bool) string {
	if julius {
		setAttribute(p, attributeCategory, first)
		return symbol
	}
	if symbol != first {
		setAttribute(p, attributeOutput, symbol)
	}
	return first
}

// cutHTKWord reads a word that may be quoted, or hold escapes. Many files leave the apostrophe of 'EM unescaped,
// so a quote that never closes is part of the word.
func cutHTKWord(line string) (word, rest string) {
	if line != "" && (line[0] == '"' || line[0] == '\'') {
		for end := 1; end+1 < len(line); end++ {
			if line[end] == '\\' {
				end++
			} else if line[end] == line[0] {
				if inner := line[1:end]; isBlank(line[end+1]) && inner != "" {
					return unescapeHTK(inner), trim(line[end+1:])
				}
				break
			}
		}
	}
	word, rest = cutField(line)
	return unescapeHTK(word), rest
}

// unescapeHTK undoes backslashes, before a character or three octal digits.
func unescapeHTK(word string) string {
	if !strings.Contains(word, `\`) {
		return word
	}
	var plain []byte
	for i := 0; i < len(word); i++ {
		switch rest := word[i+1:]; {
		case word[i] != '\\' || rest == "":
			plain = append(plain, word[i])
		case len(rest) >= 3 && rest[0]-'0' < 4 && rest[1]-'0' < 8 && rest[2]-'0' < 8:
			plain, i = append(plain, (rest[0]-'0')<<6|(rest[1]-'0')<<3|(rest[2]-'0')), i+3
		default:
			plain, i = append(plain, rest[0]), i+1
		}
	}
	return string(plain)
}
