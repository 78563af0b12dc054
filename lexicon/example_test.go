package lexicon_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

func Example() {
	lex, err := lexicon.New(context.Background(), []lexicon.Entry{
		{Word: "cat", Pronunciations: []lexicon.Pronunciation{{Phones: []string{"K", "AE1", "T"}}}},
		{Word: "bad", Pronunciations: []lexicon.Pronunciation{{Phones: []string{"B", "AE1", "D"}}}},
	}, lexicon.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	defer lex.Close()

	results, err := lex.With(lexicon.Options{Alphabet: phone.IPA}).PronounceAll([]string{"Cat", "bat"})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		fmt.Println(result.Word, result.Phones, result.Source)
	}
	// Output:
	// Cat [ˈk æ t] dictionary
	// bat [ˈb æ t] guess
}
