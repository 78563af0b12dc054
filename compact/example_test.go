package compact_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/lexd-project/lexd/compact"
)

func Example() {
	var builder compact.TableBuilder
	if err := builder.Add("cat", []byte("K AE1 T")); err != nil {
		log.Fatal(err)
	}
	var data bytes.Buffer
	if err := compact.Write(&data, builder.Sections("words")); err != nil {
		log.Fatal(err)
	}

	file, err := compact.OpenBytes("example", data.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	words, err := file.Table("words")
	if err != nil {
		log.Fatal(err)
	}
	value, err := words.Get("cat")
	fmt.Println(string(value), err)
	// Output: K AE1 T <nil>
}
