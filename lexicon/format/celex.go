package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// celex is the phonology files of the CELEX database. They write phones in DISC, one character for each,
// which becomes IPA so that stress and conversions work.
func celex() *codec {
	return &codec{name: "celex", description: "CELEX's phonology files, read into IPA", read: readCELEX}
}

const discPairs = `p p b b t t d d k k g ɡ N ŋ m m n n l l r r f f v v T θ D ð s s z z S ʃ Z ʒ j j x x G ɣ h h w w
	+ p͡f = t͡s J tʃ _ dʒ C ŋ̩ F m̩ H n̩ P l̩ R ɹ
	I ɪ Y ʏ E ɛ / œ { æ & a A ɑ Q ɒ V ʌ O ɔ U ʊ } ʉ @ ə
	i iː ! iːː y yː ( yːː e eː | øː ) ɛː * œː a aː # ɑː < ɒː $ ɔː o oː u uː 3 ɜː
	1 eɪ 2 aɪ 4 ɔɪ 5 əʊ 6 aʊ 7 ɪə 8 ɛə 9 ʊə K ɛi̯ L œy̯ M ɑu̯ W ai̯ B au̯ X ɔy̯
	c æ̃ 0 æ̃ː q ɑ̃ː ~ ɒ̃ː ^ œ̃ː`

func isCELEX(line string) bool {
	id, rest, _ := strings.Cut(line, `\`)
	return isDigits(id) && strings.Count(rest, `\`) >= 4
}

type celexReader struct {
	*reader
	// numbers gives the phone for each stress level and DISC character, plus one.
	numbers   [3][128]int32
	fields    []string
	syllables []int
}

func readCELEX(r *reader) error {
	c := &celexReader{reader: r}
	for pair := range slices.Chunk(strings.Fields(discPairs), 2) {
		for _, level := range []phone.Level{phone.None, phone.Primary, phone.Secondary} {
			c.numbers[level][pair[0][0]] = r.symbols.number(phone.Mark(phone.IPA, pair[1], level)) + 1
		}
	}
	r.Alphabet = phone.IPA
	return r.eachLine(c.parse)
}

// parse reads an id, a word, a frequency and perhaps a lemma's id. English then has a count, and for each
// pronunciation a status, DISC, a CV pattern and brackets. Dutch and German have DISC at once.
func (c *celexReader) parse(line string) error {
	line = trim(line)
	if !isCELEX(line) {
		if c.takeTitle(line) {
			return nil
		}
		return errors.New(`a CELEX line has a number and at least five more fields, with \ between them`)
	}
	c.fields = slices.AppendSeq(c.fields[:0], strings.SplitSeq(line, `\`))
	word, frequency, rest := c.fields[1], c.fields[2], c.fields[3:]
	for skipped := 0; skipped < 2 && isDigits(rest[0]); skipped++ {
		rest = rest[1:]
	}
	if rest[0] != "P" && rest[0] != "S" {
		return c.addDISC(word, rest[0], frequency)
	}
	if len(rest)%4 != 0 {
		return fmt.Errorf("%.40q lacks some of a pronunciation's four fields", word)
	}
	for group := range slices.Chunk(rest, 4) {
		if err := c.setDISC(group[1]); err != nil {
			return err
		}
	}
	for _, primary := range []bool{true, false} {
		for group := range slices.Chunk(rest, 4) {
			if primary != (group[0] == "P") {
				continue
			}
			if err := c.addDISC(word, group[1], frequency); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *celexReader) addDISC(word, disc, frequency string) error {
	if disc == "" {
		return c.addWithoutPhones(word)
	}
	p := lexicon.Pronunciation{Attributes: c.sharedAttribute("frequency", frequency)}
	if err := c.setDISC(disc); err != nil {
		return err
	}
	p.Syllables = c.syllables
	// Each inflection of a word has a line, often with the same phones. The first one's frequency is kept.
	if number, found := c.words.find(word); found && c.records.anyEarly(number, c.phones, func(*record) bool { return true }) {
		c.Duplicates++
		return c.spend()
	}
	return c.add(word, &p)
}

func (c *celexReader) setDISC(disc string) error {
	c.phones, c.syllables = c.phones[:0], c.syllables[:0]
	level, start := phone.None, 0
	endSyllable := func() {
		if len(c.phones) > start {
			c.syllables, start = append(c.syllables, len(c.phones)-start), len(c.phones)
		}
	}
	for _, symbol := range disc {
		switch {
		case symbol == '-' || symbol == ' ':
			endSyllable()
		case symbol == '\'':
			level = phone.Primary
		case symbol == '"':
			level = phone.Secondary
		case symbol >= 128 || c.numbers[level][symbol] == 0:
			return fmt.Errorf("%q in %.40q is not a symbol of DISC", string(symbol), disc)
		default:
			c.phones, level = append(c.phones, c.numbers[level][symbol]-1), phone.None
		}
	}
	endSyllable()
	return nil
}
