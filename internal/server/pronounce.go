package server

import (
	"net/http"
	"sync"

	"github.com/lexd-project/lexd/lexicon"
)

const (
	// A long batch is answered in chunks of about this many answers, so that memory stays flat and
	// the work ends when the client leaves.
	chunkAnswers = 4096
	// Larger buffers are not kept for the next request.
	maxPooled = 1 << 20
)

type scratch struct {
	batch  lexicon.Batch
	output []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (s *Server) pronounceQuery(x *exchange) error {
	words := x.query["word"]
	if len(words) == 0 {
		return invalid("name a word, as in /v1/pronounce?word=hello")
	}
	lex, err := x.view(s.lexicon, x.manner(), x.number("n", 1, lexicon.MaxAlternatives))
	if err != nil {
		return err
	}
	return s.pronounce(x, lex, words, len(words) == 1)
}

func (s *Server) pronounceBody(x *exchange) error {
	const shape = `{"words": ["hello"]}`
	request := struct {
		Words []string `json:"words"`
		N     int      `json:"n"`
		manner
	}{N: x.number("n", 1, lexicon.MaxAlternatives), manner: x.manner()}
	if err := x.readJSON(&request, shape); err != nil {
		return err
	}
	if request.Words == nil {
		return invalid("the body has no words; send %s", shape)
	}
	if err := checkRange("n", request.N, lexicon.MaxAlternatives); err != nil {
		return err
	}
	lex, err := x.view(s.lexicon, request.manner, request.N)
	if err != nil {
		return err
	}
	return s.pronounce(x, lex, request.Words, false)
}

// pronounce gives one result for each word. A bad word fails the request only when it was asked alone.
func (s *Server) pronounce(x *exchange, lex *lexicon.Lexicon, words []string, alone bool) error {
	work := scratches.Get().(*scratch)
	defer func() {
		if cap(work.output) <= maxPooled {
			scratches.Put(work)
		}
	}()
	size := chunkAnswers / max(1, lex.Options().Alternatives)
	work.output = append(work.output[:0], `{"results":[`...)
	for {
		chunk := words[:min(len(words), size)]
		if err := lex.Fill(&work.batch, chunk); err != nil {
			return err
		}
		if alone && work.batch.Err(0) != nil {
			return work.batch.Err(0)
		}
		var counts sourceCounts
		for i, word := range chunk {
			if i > 0 {
				work.output = append(work.output, ',')
			}
			counts[work.appendResult(i, word)]++
		}
		s.metrics.countWords(&counts)
		if words = words[len(chunk):]; len(words) == 0 {
			work.output = append(work.output, "]}\n"...)
			return x.sendJSON(work.output, true)
		}
		if err := x.sendJSON(work.output, false); err != nil {
			return err
		}
		if err := x.request.Context().Err(); err != nil {
			return err
		}
		work.output = append(work.output[:0], ',')
	}
}

func (work *scratch) appendResult(i int, word string) lexicon.Source {
	best := work.batch.Answer(i, 0)
	out := quick.AppendAnswer(work.output, word, best)
	if count := work.batch.Count(i); count > 1 {
		out = append(out[:len(out)-1], `,"alternatives":[`...)
		for rank := 1; rank < count; rank++ {
			out = append(quick.AppendAnswer(out, word, work.batch.Answer(i, rank)), ',')
		}
		out = append(out[:len(out)-1], "]}"...)
	} else if best.Source == lexicon.None && work.batch.Err(i) != nil {
		out = append(quick.AppendString(append(out[:len(out)-1], `,"error":`...), work.batch.Err(i).Error()), '}')
	}
	work.output = out
	return best.Source
}

func (s *Server) explain(x *exchange) error {
	lex, err := x.view(s.lexicon, x.manner(), 1)
	if err != nil {
		return err
	}
	explained, err := lex.Explain(x.word())
	if err != nil {
		return err
	}
	return x.reply(http.StatusOK, explained)
}
