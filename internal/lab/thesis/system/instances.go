package system

import (
	"github.com/lexd-project/lexd/internal/lab/learn"
	"github.com/lexd-project/lexd/internal/lab/thesis/corpus"
)

// instances holds the windows on some tiers side by side, in a row for each position.
// They are made once for a module, and each fold's table picks from them.
type instances struct {
	values []uint32
	width  int
	// numbering is an empty table that numbers the values and the classes.
	numbering *learn.Table
}

func (x instances) row(i int) []uint32 { return x.values[i*x.width:][:x.width] }

func (b *Bench) window(inputs []Output, classes []string) instances {
	shapes := make([]learn.Windows, len(inputs))
	for i, input := range inputs {
		if !input.focusOnly {
			shapes[i] = learn.Windows{Left: b.reach, Right: b.reach}
		}
	}
	x := instances{numbering: learn.NewTiers(shapes...)}
	numbered := make([][]uint16, len(inputs))
	for i, input := range inputs {
		numbers := make([]uint16, len(input.Names))
		for value, name := range input.Names {
			numbers[value] = uint16(x.numbering.Number(x.width, name))
		}
		numbered[i] = input.Map(numbers, nil).Values
		x.width += shapes[i].Left + 1 + shapes[i].Right
	}
	for _, name := range classes {
		x.numbering.Number(x.width, name)
	}
	x.values = make([]uint32, 0, b.corpus.Len()*x.width)
	word := make([][]uint16, len(inputs))
	for _, span := range b.corpus.Words() {
		for i, tier := range numbered {
			word[i] = tier[span.Start:span.End]
		}
		x.numbering.Slide(word, func(_ int, values []uint32) { x.values = append(x.values, values...) })
	}
	return x
}

// table holds the wanted positions.
func (x instances) table(classes []uint16, wanted func(i int) bool) *learn.Table {
	table := x.numbering.Sibling()
	for i, class := range classes {
		if wanted(i) {
			table.Append(x.row(i), uint32(class))
		}
	}
	return table
}

// Table returns an instance for every position: a window on the input, and the class in the tier.
func (b *Bench) Table(class corpus.Tier) (*learn.Table, error) {
	tiers, err := b.truth.pick(b.corpus.Input, class)
	if err != nil {
		return nil, err
	}
	return b.window(tiers[:1], tiers[1].Names).table(tiers[1].Values, func(int) bool { return true }), nil
}
