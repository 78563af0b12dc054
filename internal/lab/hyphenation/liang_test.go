package hyphenation

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/internal/lab/study"
	"github.com/lexd-project/lexd/internal/testdir"
)

// texPatterns spells patterns as TeX does: one for each string, with the highest level at each gap.
func (c *corpus) texPatterns(passes []liangPass) (patterns []string) {
	levels := map[string][]int{}
	for _, pass := range passes {
		for s := range pass.strings {
			if levels[s] == nil {
				levels[s] = make([]int, pass.length+1)
			}
			levels[s][pass.before] = pass.level
		}
	}
	for s, gaps := range levels {
		var text string
		for i, level := range gaps {
			if level > 0 {
				text += fmt.Sprint(level)
			}
			if 2*i < len(s) {
				text += strings.ReplaceAll(string(c.alphabet[binary.BigEndian.Uint16([]byte(s[2*i:]))]), "\x00", ".")
			}
		}
		patterns = append(patterns, text)
	}
	slices.Sort(patterns)
	return patterns
}

func TestASecondLevelForbidsWhatTheFirstOverdid(t *testing.T) {
	c, numbers := &corpus{alphabet: []rune{0}, sonority: []int{0}}, map[rune]uint16{}
	var words []word
	for _, pieces := range []string{"a-ta", "e-te", "o-to", "ut"} {
		words = append(words, c.number("", pieces, numbers))
	}
	passes, err := learnLiang(t.Context(), words, []liangLevel{{1, 1, 1, 1, 2}, {2, 2, 1, 1, 1}})
	if got := c.texPatterns(passes); err != nil || !slices.Equal(got, []string{"1t", "u2t"}) {
		t.Fatalf("the patterns are %v, %v", got, err)
	}
	if got := applyLiang(passes, c.number("", "etuta", numbers).letters); !slices.Equal(got, []float32{0, 1, 0, 0, 0}) {
		t.Errorf("etuta has the hyphens %v", got)
	}
}

func TestPatternsEqualPatgens(t *testing.T) {
	if testing.Short() {
		t.Skip("learns from thousands of words")
	}
	data := filepath.Dir(testdir.Shared(t, "data/nl-hyphens"))
	patgen, folder := testdir.Program(t, "patgen"), t.TempDir()
	c, err := loadWith(t, study.Settings{Data: data, Output: t.TempDir(), Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	var list strings.Builder
	for _, w := range c.train {
		for i, letter := range w.letters {
			list.WriteString(strings.Repeat("-", int(classOf(w.hyphens[i]))) + string(c.alphabet[letter]))
		}
		list.WriteByte('\n')
	}
	translate := " 1 1\n" // a hyphen may follow the first letter, and come before the last
	for letter := 'a'; letter <= 'z'; letter++ {
		translate += fmt.Sprintf(" %c\n", letter)
	}
	for name, content := range map[string]string{"words": list.String(), "none": "", "translate": translate} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	answers := fmt.Sprintln(1, len(liangLevels))
	for _, level := range liangLevels {
		answers += fmt.Sprintln(level.shortest, level.longest) + fmt.Sprintln(level.good, level.bad, level.threshold)
	}
	cmd := exec.CommandContext(t.Context(), patgen, "./words", "./none", "./patterns", "./translate")
	cmd.Dir, cmd.Stdin = folder, strings.NewReader(answers+"n\n")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	written, err := os.ReadFile(filepath.Join(folder, "patterns"))
	if err != nil {
		t.Fatal(err)
	}
	passes, err := learnLiang(t.Context(), c.train, liangLevels)
	got, want := c.texPatterns(passes), slices.Sorted(strings.FieldsSeq(string(written)))
	if err != nil || len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("our %d patterns are not patgen's %d: %v", len(got), len(want), err)
	}
	t.Log(len(got), "patterns")
}
