package entry

// Input past a limit is refused with an error that names the limit.
const (
	// MaxWordLength is the most characters in a word or phrase.
	MaxWordLength = 256
	// MaxPhones is the most phones in a pronunciation.
	MaxPhones = 1024
)
