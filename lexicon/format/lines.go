package format

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// lineScanner cuts text into lines at LF, CR LF or CR. The lines of one block share one string.
type lineScanner struct {
	source io.Reader
	buffer []byte
	// rest is what remains of the block.
	rest string
	// afterCR says that an LF now would end no line.
	afterCR bool
	// nextLF is where rest's first LF is, so that a block with none is searched only once.
	nextLF int
	// inLongLine says that the text up to the next line break belongs to a line that was refused.
	inLongLine bool
	number     int
	err        error
}

var errLongLine = errors.New("the line is longer than the limit of 64 KiB")

// next returns a line without its ending, or io.EOF after the last. After errLongLine, the next line can be read.
func (s *lineScanner) next() (string, error) {
	for {
		if s.afterCR && s.rest != "" {
			if s.afterCR = false; s.rest[0] == '\n' {
				s.advance(1)
			}
		}
		if s.nextLF < 0 {
			if s.nextLF = strings.IndexByte(s.rest, '\n'); s.nextLF < 0 {
				s.nextLF = len(s.rest)
			}
		}
		end := s.nextLF
		if cr := strings.IndexByte(s.rest[:end], '\r'); cr >= 0 {
			end, s.afterCR = cr, true
		}
		ended := end < len(s.rest)
		if !ended && end <= MaxLineBytes && s.err == nil {
			s.fill()
			continue
		}
		if !ended && s.err != nil && (end == 0 || !errors.Is(s.err, io.EOF)) {
			return "", s.err
		}
		line, isTail := s.rest[:end], s.inLongLine
		s.advance(min(end+1, len(s.rest)))
		if s.inLongLine = !ended; isTail {
			continue
		}
		if s.number++; end > MaxLineBytes {
			return "", errLongLine
		}
		return line, nil
	}
}

func (s *lineScanner) advance(n int) { s.rest, s.nextLF = s.rest[n:], s.nextLF-n }

func (s *lineScanner) fill() {
	if s.buffer == nil {
		s.buffer = make([]byte, 4<<10) // many files are tiny
	} else if len(s.buffer) < 2*MaxLineBytes {
		s.buffer = make([]byte, 2*MaxLineBytes)
	}
	filled := copy(s.buffer, s.rest)
	for filled < len(s.buffer) && s.err == nil {
		var n int
		n, s.err = s.source.Read(s.buffer[filled:])
		filled += n
	}
	s.rest, s.nextLF = string(s.buffer[:filled]), -1
}

// eachLine gives parse each line that is not blank, and deals with the faults that it returns.
func (r *reader) eachLine(parse func(line string) error) error {
	return r.eachLineOf(&lineScanner{source: r.text}, parse)
}

func (r *reader) eachLineOf(lines *lineScanner, parse func(line string) error) error {
	for {
		line, err := lines.next()
		r.line = lines.number
		switch {
		case err == nil:
			if isEmpty(trim(line)) {
				continue
			}
			if err = parse(line); errors.Is(err, errLacksPhones) && r.room == MaxPronunciations && !r.opts.SkipBad {
				err = fmt.Errorf("%w; if this line is a title, remove it or give --skip-bad", err)
			}
		case errors.Is(err, io.EOF):
			return nil
		case !errors.Is(err, errLongLine):
			return err
		}
		if err = r.report(err); err != nil {
			return err
		}
	}
}

// isEmpty also passes over Excel's "sep=;" and the fences around text that was pasted from Markdown.
func isEmpty(trimmed string) bool {
	return trimmed == "" || len(trimmed) < 12 && (strings.HasPrefix(trimmed, "```") && !strings.ContainsAny(trimmed, " \t,") ||
		len(trimmed) <= len("sep=;") && strings.HasPrefix(trimmed, "sep="))
}

// trim removes blanks of any kind from both ends, and the mark with which DOS ended a file.
func trim(text string) string {
	// No blank has two bytes that start from 0xc3, as most letters of IPA do.
	if n := len(text); n == 0 || (text[0]-'!' <= '~'-'!' || text[0]-0xc3 <= 0xdf-0xc3) &&
		(text[n-1]-'!' <= '~'-'!' || n > 1 && text[n-2]-0xc3 <= 0xdf-0xc3) {
		return text
	}
	return strings.TrimFunc(text, func(r rune) bool { return isSpace(r) || r == 0x1a })
}

// cutField returns the text's first blank-separated field, and what follows the blanks after it.
func cutField(text string) (field, rest string) {
	end := 0
	for end < len(text) && !isBlank(text[end]) {
		end++
	}
	start := end
	for start < len(text) && isBlank(text[start]) {
		start++
	}
	return text[:end], text[start:]
}

var errLacksPhones = errors.New("has no phones")

func errNoPhones(word string) error { return fmt.Errorf("%.60q %w", word, errLacksPhones) }
