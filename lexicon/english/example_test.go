package english_test

import (
	"fmt"
	"log"
	"os"
	"testing"

	"github.com/lexd-project/lexd/internal/englishtest"
	"github.com/lexd-project/lexd/lexicon/english"
)

func TestMain(m *testing.M) {
	if _, err := englishtest.Cache(); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}

func Example() {
	lex, err := english.Open()
	if err != nil {
		log.Fatal(err)
	}
	defer lex.Close()

	for _, word := range []string{"hello", "snorfle"} {
		result, err := lex.Pronounce(word)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Phones, result.Source)
	}
	// Output:
	// [HH AH0 L OW1] dictionary
	// [S N AO1 R F AH0 L] guess
}
