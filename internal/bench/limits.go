package bench

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/lexd-project/lexd/lexicon/format"
)

// capped starts a program that the system ends at 2 GiB of memory or 20 CPU-seconds.
var capped = []string{"prlimit", "--data=2147483648", "--cpu=20"}

// excess is input far past a limit: a head, and then a piece again and again, in which @ stands for a count.
type excess struct {
	title, head, piece, tail string
	bytes                    int
	// message is part of the refusal.
	message string
	// args and route say where it goes. Either may be empty.
	args  []string
	route string
}

const (
	underBodyLimit = 15 << 20
	pastFileLimit  = format.MaxBytes + 8<<20
)

func importing(title, head, piece string, size int, message string) excess {
	return excess{title, head, piece, "", size, message, importArgs, importRoute}
}

const importRoute = "POST /v1/import"

var importArgs = []string{"import", "-"}

const plsHead = `<lexicon version="1.0" xmlns="http://www.w3.org/2005/01/pronunciation-lexicon" alphabet="ipa" xml:lang="en">`

var excesses = []excess{
	{"a word of 15 MiB", "", "a", "", underBodyLimit, "limit of 256", []string{"pronounce"}, ""},
	{"a word of 15 MiB", `{"words":["`, "é", `"]}`, underBodyLimit, "limit of 256", nil, "POST /v1/pronounce"},
	{"a word of 15 MiB in text", "", "a", "", underBodyLimit, "limit of 256", []string{"text"}, "POST /v1/text"},
	{"four million phones", `{"pronunciations":[{"phones":["K"`, `,"K"`, "]}]}", underBodyLimit, "limit of 1024", nil, "PUT /v1/entries/cat"},
	importing("30,000 phones", "cat\tK AE1 T\ndog\tD", " K", 60_000, "limit of 1024"),
	importing("a line of 264 MiB", "cat\tK AE1 T\ndog\tD", " K", pastFileLimit, "limit of 64 KiB"),
	importing("nested XML", plsHead, "<metadata>", underBodyLimit, "limit of 64"),
	importing("nested JSON", `{"cat":`, `{"a":`, underBodyLimit, "limit of 64"),
	importing("nested Scheme", `("cat" nil `, "(\n", underBodyLimit, "limit of 64"),
	{"nested SSML", "<speak>", "<s>", "", underBodyLimit, "limit of 64", []string{"text", "--ssml"}, "POST /v1/text?ssml=true"},
	{"a nested body", `{"words":`, "[", "", underBodyLimit, "limit of 64", nil, "POST /v1/pronounce"},
	{"a body of 264 MiB", `{"words":[`, `"a",`, "", pastFileLimit, "limit of 16 MiB", nil, "POST /v1/pronounce"},
	importing("264 MiB of blank lines", "cat\tK AE1 T\n", "\n", pastFileLimit, "limit of 256 MiB"),
	importing("264 MiB of long words", "", strings.Repeat("a", 240)+"@\tK AE1 T\n", pastFileLimit, "limit of 256 MiB"),
	importing("264 MiB of long pronunciations", "", "a@\tAE1"+strings.Repeat(" K", 1000)+"\n", pastFileLimit, "limit of 256 MiB"),
	importing("264 MiB in one XML element", plsHead+"<lexeme><grapheme>", "a", pastFileLimit, "limit of 8 MiB"),
	importing("264 MiB in one JSON string", `{"cat": "k`, "a", pastFileLimit, "limit of 8 MiB"),
	{"seven million phones in XML", plsHead + "<lexeme><grapheme>a</grapheme><phoneme>", "k", "</phoneme></lexeme></lexicon>", 7 << 20, "limit of 1024", importArgs, importRoute},
	importing("four million entries with attributes", "", `{"word":"a@","phones":["K"],"attributes":{"a":"@"}}`+"\n", 200<<20, "limit of 3 million"),
	importing("four million pronunciations", "", "a@\tK AE1 T\n", 64<<20, "limit of 3 million"),
}

// writeTo writes the input, an import's as gzip.
func (e excess) writeTo(w io.Writer) error {
	if e.route == importRoute {
		zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		defer zipped.Close()
		w = zipped
	}
	out := bufio.NewWriter(w)
	block := e.piece
	if !strings.Contains(block, "@") {
		block = strings.Repeat(block, 4096/len(block))
	}
	size, _ := out.WriteString(e.head)
	for i := 0; size < e.bytes; i++ {
		piece := strings.ReplaceAll(block, "@", strconv.Itoa(i))
		_, _ = out.WriteString(piece)
		size += len(piece)
	}
	_, _ = out.WriteString(e.tail)
	return out.Flush()
}

func limitsRow(b *Bench) (results []Result, err error) {
	for _, e := range excesses {
		var input bytes.Buffer
		if err := e.writeTo(&input); err != nil {
			return results, err
		}
		for _, through := range []struct {
			name   string
			has    bool
			refuse func(excess, []byte) (usage, string, error)
		}{{"`lexctl`", e.args != nil, b.refusedCommand}, {"HTTP", e.route != "", b.refusedRequest}} {
			if !through.has {
				continue
			}
			used, message, failure := through.refuse(e, input.Bytes())
			if failure != nil || !strings.Contains(message, e.message) {
				err = errors.Join(err, fmt.Errorf("%s through %s was not refused at the %s: %.300s", e.title, through.name, e.message, message), failure)
				continue
			}
			results = append(results, Result{Task: "Refusing " + e.title + ", " + through.name, Unit: "CPU s", Ours: used.CPU, Note: figure(used.PeakMiB) + " MiB"})
		}
	}
	return results, err
}

func (b *Bench) refusedCommand(e excess, input []byte) (used usage, message string, err error) {
	lexctl, err1 := b.program("lexctl")
	store, err2 := b.smallStore()
	path := b.work("excess")
	if err := errors.Join(err1, err2, os.WriteFile(path, input, 0o644)); err != nil {
		return used, "", err
	}
	used, err = b.run(process{args: slices.Concat(capped, []string{lexctl, "-l", store}, e.args), input: path})
	if err == nil {
		return used, "", errors.New("lexctl succeeded")
	}
	return used, err.Error(), nil
}

func (b *Bench) refusedRequest(e excess, input []byte) (used usage, message string, err error) {
	store, err := b.smallStore()
	if err != nil {
		return used, "", err
	}
	err = b.serve(store, capped, func(d *daemon) (err error) {
		method, path, _ := strings.Cut(e.route, " ")
		// A reader without a length hides the body's size, so that the daemon has to count.
		answer, refusal := d.call(b.Context, method, path, io.MultiReader(bytes.NewReader(input)))
		message = fmt.Sprint(refusal, string(answer[max(0, len(answer)-1000):]))
		if _, err := d.call(b.Context, http.MethodGet, "/v1/entries/cat", nil); err != nil {
			return err
		}
		used, err = processUsage(d.process.Process.Pid)
		return err
	})
	return used, message, err
}

func (b *Bench) smallStore() (string, error) {
	path, err := b.writeLines("small.tsv", []string{"cat\tK AE1 T", "dog\tD AO1 G"})
	if err != nil {
		return "", err
	}
	store, err := b.importFile("small.store", path)
	return store.folder, err
}
