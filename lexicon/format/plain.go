package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// CMUdict, Sphinx, Kaldi, MFA, HTK and word-tab-phones files all put a word, perhaps some numbers, and phones on
// a line, and people mix their habits. So one parser reads them all, and each format only says what it is sure of.

// dialect is what a format says about its lines.
type dialect struct {
	// variants says that word(2) is a variant of word.
	variants bool
	// weights says that numbers may stand between the word and its phones.
	weights bool
	// htk allows quoted words and an [output symbol].
	htk bool
	// roles says that the second field is a tag.
	roles bool
}

// layout is a dialect, and what the file's opening adds to it.
type layout struct {
	dialect
	notation
	// tabbed says that most lines have a tab, so the spaces before one belong to a phrase.
	tabbed bool
	// wide says that most lines have several spaces before their phones, so a single one may belong to a phrase.
	wide bool
	// spread says that tabs stand between phones, too.
	spread bool
	// weighted says that the opening has weights; bareWeights, that one may be written 1 for 1.0.
	weighted, bareWeights bool
	// julius says that the first field is a grammar's category, and the output symbol is the word.
	julius bool
	// firstLine is the number of the first line after any title.
	firstLine int
}

// plainLine is a line cut into its parts.
type plainLine struct {
	word, phones string
	numbers      [4]string
	output       string
	hasOutput    bool
	role         string
	// remark is what follows the phones after a tab.
	remark string
}

// manyWords is the length from which a list in capitals is taken for a dictionary in CMUdict's style.
// A shorter one is more likely a list of acronyms, whose case matters.
const manyWords = 100

func (r *reader) readPlain(d dialect) error {
	lines := sample(r.head)
	l := layoutOf(lines, d)
	transcriptions := make([]string, len(lines))
	for i, line := range lines {
		transcriptions[i] = l.cut(trim(line.text), &r.symbols).phones
	}
	titles := titleCount(lines, transcriptions, notationOf(transcriptions, r.opts.Phones), func(line string) bool {
		return strings.Contains(trim(line), "\t") || !l.tabbed && len(strings.Fields(line)) == 2
	})
	if titles > 0 {
		l = layoutOf(lines[titles:], d)
		l.firstLine = lines[titles].number
		for i, line := range lines {
			transcriptions[i] = l.cut(trim(line.text), &r.symbols).phones
		}
	}
	l.notation = notationOf(transcriptions[titles:], r.opts.Phones)
	l.spread = l.spread && !l.unspaced
	if err := r.checkSeparable(l.notation, transcriptions[titles:]); err != nil {
		return err
	}
	r.foldCapitals = len(lines) >= manyWords || strings.HasPrefix(trim(r.head), ";;;") ||
		countLines(lines[titles:], hasTwoSpaces) == len(lines)-titles
	return r.eachLine(func(line string) error { return r.parsePlain(line, &l) })
}

// hasTwoSpaces is true of a line as CMUdict 0.7b writes it.
func hasTwoSpaces(line string) bool {
	_, phones, found := strings.Cut(line, "  ")
	return found && !isBlank(phones[0]) && !strings.Contains(line, "\t")
}

func layoutOf(lines []sampleLine, d dialect) layout {
	l := layout{dialect: d}
	l.tabbed = most(lines, func(line string) bool { return strings.Contains(line, "\t") })
	l.wide = most(lines, func(line string) bool { return strings.Contains(line, "  ") }) && countLines(lines, func(line string) bool {
		word, _ := cutField(line)
		return strings.HasPrefix(line[len(word):], "  ")
	}) > 0
	l.spread = countLines(lines, func(line string) bool {
		cells := slices.DeleteFunc(strings.Split(line, "\t")[1:], func(cell string) bool { return trim(cell) == "" || isDecimal(cell) })
		return len(cells) > 1 && !strings.Contains(trim(cells[0]), " ") && letterCount(cells[1]) <= 3
	})*4 > len(lines)
	l.julius = d.htk && most(lines, isJulius)
	if !d.weights {
		return l
	}
	second := func(line string) string {
		_, rest := cutField(line)
		if _, after, found := cutOutputSymbol(rest); found {
			rest = after
		}
		field, _ := cutField(rest)
		return field
	}
	numbered := countLines(lines, func(line string) bool { return isNumber(second(line)) && len(strings.Fields(line)) > 2 })
	decimals := countLines(lines, func(line string) bool {
		before, after, tabbed := strings.Cut(line, "\t")
		field, _ := cutField(trim(after))
		return isDecimal(field) || (!tabbed || !l.tabbed || 2*numbered > len(lines) || !strings.Contains(before, " ")) && isDecimal(second(line))
	})
	ones := countLines(lines, func(line string) bool { return second(line) == "1" })
	digitPhones := countLines(lines, func(line string) bool {
		fields := strings.Fields(line)
		fields = fields[min(1, len(fields)):]
		first := slices.IndexFunc(fields, func(field string) bool { return !isNumber(field) })
		return first >= 0 && slices.ContainsFunc(fields[first:], isNumber)
	})
	allNumbered := numbered == len(lines) && (decimals > 0 || ones == numbered && ones > 2)
	l.weighted = decimals > 0 || allNumbered
	l.bareWeights = allNumbered || decimals > 0 && digitPhones == 0
	return l
}

func (r *reader) parsePlain(line string, l *layout) error {
	if line[0] == '\t' && l.tabbed && strings.Count(line, "\t") == 1 && r.line >= l.firstLine &&
		(r.arePhones(line, &l.notation) || l.unspaced && !strings.Contains(trim(line), " ")) {
		return fmt.Errorf("the phones %.40q have no word", trim(line))
	}
	line = trim(line)
	if r.isComment(line, &l.notation) {
		return nil
	}
	if r.line < l.firstLine {
		r.Titles = append(r.Titles, line)
		return nil
	}
	parts := l.cut(line, &r.symbols)
	if parts.phones == "" {
		return errNoPhones(parts.word)
	}
	if err := l.checkNumbersEnd(parts.phones); err != nil {
		return err
	}
	if err := r.checkWordEnd(line, &parts, &l.notation); err != nil {
		return err
	}
	var p lexicon.Pronunciation
	if base, isVariant := cutVariant(parts.word); isVariant && (l.variants || r.opts.Format == "" && !l.htk && r.has(base)) {
		parts.word = base
	}
	if r.silence = r.silence[:0]; parts.numbers[0] != "" {
		r.setWeights(&p, parts.numbers)
	}
	if parts.hasOutput {
		parts.word = setOutputSymbol(&p, parts.word, parts.output, l.julius)
	}
	if parts.remark != "" && !isSource(parts.remark) {
		if r.arePhones(parts.remark, &l.notation) {
			return fmt.Errorf("a tab stands before %.40q: separate phones by spaces, and give each pronunciation its own line", parts.remark)
		}
		setAttribute(&p, attributeComment, singleSpaced(strings.TrimLeft(parts.remark, "#")))
	}
	if parts.role != noRole {
		p.Tag = parts.role
	}
	return r.addTranscription(parts.word, parts.phones, &l.notation, &p)
}

// arePhones tells phones from a remark. It goes by the file's whole opening, so that the first line is judged as any other.
func (r *reader) arePhones(text string, n *notation) bool {
	tokens := strings.Fields(text)
	if len(tokens) == 0 || tokens[0][0] == '#' || slices.ContainsFunc(tokens, isProse) {
		return false
	}
	known := 0
	for _, token := range tokens {
		known += count(n.uses[token] > 0 || r.symbols.used(token) || n.alphabet == phone.ARPAbet && isARPAbet(token))
	}
	return 2*known > len(tokens) || isSlashed(text) || strings.ContainsFunc(text, isIPA)
}

// cut divides a trimmed line.
func (l *layout) cut(line string, known *symbols) (parts plainLine) {
	var rest string
	escaped := l.htk || !l.tabbed && isEscapedHTK(line)
	if escaped {
		parts.word, rest = cutHTKWord(line)
	} else {
		parts.word, rest = l.cutWord(line, known)
		rest = withoutSeparator(rest)
	}
	if l.roles {
		parts.role, rest = cutField(rest)
	}
	if rest = withoutBrackets(rest); strings.HasPrefix(rest, "[") {
		parts.output, rest, parts.hasOutput = cutOutputSymbol(rest)
	}
	if l.weights && rest != "" && startsNumber(rest[0]) {
		parts.numbers, rest = l.cutNumbers(rest)
	}
	if tab := strings.IndexByte(rest, '\t'); tab > 0 && l.tabbed && !l.spread && !l.weighted {
		rest, parts.remark = trim(rest[:tab]), trim(rest[tab:])
	}
	if escaped {
		parts.output, rest = unescapeHTK(parts.output), unescapeHTK(rest)
	} else if strings.HasPrefix(rest, `"`) {
		rest = unquoteCell(rest)
	}
	parts.phones = rest
	return parts
}

func (l *layout) cutWord(line string, known *symbols) (word, rest string) {
	word, rest = cutField(line)
	if rest == "" && strings.ContainsFunc(word, isSpace) {
		return cutField(singleSpaced(line))
	}
	if rest != "" && line[len(word)] != '\t' {
		if tab := strings.IndexByte(line, '\t'); tab < 0 {
			return l.cutUntabbed(line, word, rest, known)
		} else if tab > len(line)-len(rest) && l.isPhrase(line[len(line)-len(rest):tab], known) {
			word, rest = trim(line[:tab]), trim(line[tab:])
		}
	}
	if word != "" && word[0] == '"' && line[len(word):min(len(word)+1, len(line))] == "\t" {
		word = unquoteCell(word)
	}
	return word, rest
}

// isPhrase says whether the fields between a line's first one and its first tab belong to the word.
func (l *layout) isPhrase(middle string, known *symbols) bool {
	field, _ := cutField(middle)
	if l.roles || l.weighted && l.isWeight(field) {
		return false
	}
	tokens := strings.Fields(middle)
	return l.tabbed || len(tokens) < 2 ||
		slices.ContainsFunc(tokens, func(t string) bool { return !known.used(t) && !isARPAbet(t) })
}

// cutVariant takes the "(2)" off a word.
func cutVariant(word string) (base string, found bool) {
	if !strings.HasSuffix(word, ")") {
		return word, false
	}
	open := strings.LastIndexByte(word, '(')
	if open < 1 || !isDigits(word[open+1:len(word)-1]) {
		return word, false
	}
	return word[:open], true
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
