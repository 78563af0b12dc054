package bench

import (
	"os"

	"github.com/lexd-project/lexd/lexicon/format"
)

// dictionary reads a file of the data folder.
func (b *Bench) dictionary(name string) (*format.Dictionary, error) {
	file, err := os.Open(b.data(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return format.Read(file, file.Name(), format.ReadOptions{})
}
