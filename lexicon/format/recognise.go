package format

import "strings"

// recognise names the format of a file that opens so.
func recognise(head string) (*codec, error) {
	lines := sample(head)
	switch {
	case isCMUdict07b(head, lines):
		return cmudict07b(), nil
	case most(lines, func(line string) bool { return strings.Contains(line, "\t") }):
		return tsv(), nil
	}
	return cmudict(), nil
}
