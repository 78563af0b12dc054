package english

import (
	"bytes"
	_ "embed"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/format"
	"github.com/lexd-project/lexd/phone"
)

//go:generate go run ./internal/generate
//go:generate go run ./internal/train

var (
	//go:embed cmudict.tsv.gz
	cmudict []byte
	//go:embed network.bin
	network []byte
	//go:embed readings.tsv
	readings []byte
	//go:embed homographs.bin
	homographs []byte
)

// ingredients returns all that the compiled file depends on.
func ingredients() [][]byte { return [][]byte{cmudict, network, readings, homographs} }

// contents returns what is compiled.
func contents() ([]lexicon.Entry, lexicon.Settings, error) {
	dictionary, err := format.Read(bytes.NewReader(cmudict), Name, format.ReadOptions{Format: "tsv", Phones: phone.ARPAbet})
	if err != nil {
		return nil, lexicon.Settings{}, err
	}
	return addReadings(dictionary.Entries), lexicon.Settings{
		Language: "en", Alphabet: phone.ARPAbet, Network: network, Attachments: map[string][]byte{"homographs": homographs},
	}, nil
}
