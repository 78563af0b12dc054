package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/lexd-project/lexd/lexicon"
)

// Passage is the tokens of a stretch of a stream. The caller may keep them, unless it set Options.Reuse.
type Passage struct {
	Tokens []Token
	// Lines counts the input's lines that are now complete.
	Lines int
}

const (
	readSize = 16 << 10 // small enough for a passage's tokens to stay in the processor's cache
	// longestPassage bounds the text that waits for the end of a sentence.
	longestPassage = 128 << 10
	// pause is how long a line without a full stop waits for its sentence to go on.
	pause = 20 * time.Millisecond
	// A read of bulkSize is part of a file on its way through a pipe, whose lines can wait longer.
	bulkSize, bulkPause = 4 << 10, 500 * time.Millisecond
)

// Stream reads text of any length in flat memory, and calls emit as soon as sentences are complete,
// or lines are and the input pauses. It stops at the first error of the input, the lexicon or emit.
// The input is UTF-8. If emit fails during a pause, one Read of the input is still under way.
func Stream(lex *lexicon.Lexicon, input io.Reader, opts Options, emit func(Passage) error) error {
	if opts.SSML {
		return streamSSML(lex, input, emit)
	}
	size := readSize
	if short, ok := input.(*strings.Reader); ok {
		size = min(size, short.Len()+1)
	}
	s := stream{lex: lex, emit: emit, input: input, buffer: make([]byte, size), memory: newMemory(), reuse: opts.Reuse}
	defer s.memory.release()
	for wait := pause; ; {
		if opts.Stored {
			wait = 0
		}
		n, readErr, err := s.next(wait)
		if err != nil {
			return err
		}
		if s.pending = append(s.pending, s.buffer[:n]...); n >= bulkSize {
			wait = bulkPause
		} else if n > 0 && s.buffer[n-1] == '\n' {
			wait = pause
		}
		if readErr != nil {
			if err := s.flush(len(s.pending), true); err != nil || errors.Is(readErr, io.EOF) {
				return err
			}
			return readErr
		}
		if err := s.flush(s.cut(n), false); err != nil {
			return err
		}
	}
}

type stream struct {
	lex             *lexicon.Lexicon
	emit            func(Passage) error
	input           io.Reader
	buffer, pending []byte
	done            position
	memory          *memory
	result          result
	reuse           bool
	inLine          bool // some of the current line has been emitted
	lastNewline     int  // in pending, past it; zero when there is none
}

// next reads more input. If that keeps whole lines waiting for so long, they are emitted meanwhile.
func (s *stream) next(wait time.Duration) (n int, readErr, err error) {
	if s.lastNewline == 0 || wait == 0 {
		n, readErr = s.input.Read(s.buffer)
		return n, readErr, nil
	}
	type outcome struct {
		n   int
		err error
	}
	results := make(chan outcome, 1)
	go func() {
		n, err := s.input.Read(s.buffer)
		results <- outcome{n, err}
	}()
	timer := time.NewTimer(wait)
	defer timer.Stop()
	for {
		select {
		case r := <-results:
			return r.n, r.err, nil
		case <-timer.C:
			if len(results) == 0 {
				if err := s.flush(s.lastNewline, false); err != nil {
					return 0, nil, err
				}
			}
		}
	}
}

// cut returns how much of the pending text can be read now, given that its last bytes are new.
func (s *stream) cut(fresh int) (cut int) {
	old := len(s.pending) - fresh
	if i := bytes.LastIndexByte(s.pending[old:], '\n'); i >= 0 {
		s.lastNewline = old + i + 1
	}
	// The last sentence's end is wanted, and it is nearly always close to the end.
	if cut = s.lastSentenceEnd(max(old, len(s.pending)-bulkSize)); cut == 0 && fresh > bulkSize {
		cut = s.lastSentenceEnd(old)
	}
	if len(s.pending)-cut < longestPassage {
		return cut
	}
	// Both halves of an endless word stay too long to be taken for words.
	cut = len(s.pending) - 2*longestEntry
	if i := bytes.LastIndexFunc(s.pending[:cut], isSpace); i > len(s.pending)/2 {
		return len(bytes.TrimSuffix(s.pending[:i], []byte("\r")))
	}
	for i := 1; i < utf8.UTFMax && !utf8.RuneStart(s.pending[cut]); i++ {
		cut--
	}
	return cut
}

// lastSentenceEnd looks from a little before start. It returns zero when there is none.
func (s *stream) lastSentenceEnd(start int) (last int) {
	from := max(0, start-2*nearby)
	text, hasBracket := string(s.pending[from:]), bytes.IndexByte(s.pending[max(0, from-longestMarkup):], '[') >= 0
	for end := sentenceEnd(s.lex, text, min(from, nearby)); end >= 0; end = sentenceEnd(s.lex, text, end) {
		// Near a terminal's code, the words are not yet as the rules will see them.
		coded := bytes.IndexByte(s.pending[max(0, from+end-nearby):from+end], escape) >= 0
		if !coded && (!hasBracket || !mayBeInMarkup(s.pending[:from+end])) {
			last = from + end
		}
	}
	return last
}

func mayBeInMarkup(before []byte) bool {
	before = before[max(0, len(before)-longestMarkup):]
	open := bytes.LastIndexByte(before, '[')
	if open < 0 || open > 0 && before[open-1] == escape {
		return false
	}
	_, after, closed := bytes.Cut(before[open:], []byte("]"))
	return !closed || bytes.HasPrefix(after, []byte("(/")) && !bytes.Contains(after, []byte(")"))
}

func (s *stream) flush(length int, last bool) error {
	raw := withLineFeeds(string(s.pending[:length]))
	if raw != "" {
		s.inLine = !strings.HasSuffix(raw, "\n")
	} else if !last || !s.inLine {
		return nil
	}
	if !s.reuse {
		s.result = result{}
	}
	tokens, err := read(s.lex, plainDocument(raw, s.done), s.memory, &s.result)
	if err != nil {
		return err
	}
	s.pending, s.lastNewline = append(s.pending[:0], s.pending[length:]...), max(0, s.lastNewline-length)
	s.done = s.done.after(raw)
	passage := Passage{tokens, s.done.lines}
	if last && s.inLine {
		passage.Lines++
	}
	return s.emit(passage)
}
