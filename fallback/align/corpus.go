// Package align pairs each letter of a word with its class: the phones that the letter stands for.
package align

// Example is one pronunciation to learn from.
type Example struct {
	// Spelling is case-folded NFD. Each code point is a letter.
	Spelling string
	Phones   []string
}

// Edge is the letter and the class that stand beyond either end of a word.
const Edge = 0

// Word is an aligned example: one class for each letter, both numbered by a Symbols.
type Word struct {
	Letters []uint16
	Classes []uint16
}

// Corpus is a dictionary after alignment, with its words in the order of the examples.
type Corpus struct {
	Symbols *Symbols
	Words   []Word
}
