package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/format"
	"github.com/lexd-project/lexd/lexicon/store"
)

func (a *app) importCommand() *cobra.Command {
	i := importer{app: a}
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Add dictionaries to a store, all or nothing",
		Long: `Reads the files, adds their entries and relearns. The store is made if needed.
The format is recognised from the content. A file may be gzipped, and - is standard input.
Your puts and deletes stay.`,
		Example: `  lexctl import my-words.csv
  lexctl -l dutch import nld.tsv --lang nl`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return i.run(cmd.Context(), paths) },
	}
	readingFlags(cmd, &i.reading)
	cmd.Flags().StringVar(&i.language, "lang", "", "the dictionary's language, as a `tag` such as nl or pt-BR")
	cmd.Flags().BoolVar(&i.options.Replace, "replace", false, "drop what earlier imports brought")
	cmd.Flags().BoolVar(&i.andTrain, "train", false, "then train the network, as the train command does")
	return cmd
}

type importer struct {
	*app
	reading  format.ReadOptions
	options  store.ImportOptions
	language string
	files    []importedFile
	changed  bool
	andTrain bool
}

type importedFile struct {
	Name string `json:"file"`
	*format.Dictionary
}

func (i *importer) read(paths []string) error {
	for _, path := range paths {
		d, name, err := i.readFile(path, i.reading)
		if err != nil {
			return err
		}
		d.Language = cmp.Or(i.language, d.Language)
		i.files = append(i.files, importedFile{name, d})
	}
	return nil
}

func (i *importer) run(ctx context.Context, paths []string) error {
	if err := abandonable(ctx, func() error { return i.read(paths) }); err != nil {
		return err
	}
	err := i.store(ctx)
	if errors.Is(err, store.ErrMismatch) {
		err = i.storeWhatFits(ctx)
	}
	if err != nil {
		return err
	}
	if err := i.report(); err != nil || !i.andTrain {
		return err
	}
	if err := i.train(ctx, fallback.TrainOptions{}); err != nil {
		return fmt.Errorf("the import is saved, but training failed: %w", err)
	}
	return nil
}

func (i *importer) store(ctx context.Context) error {
	var dictionaries []store.Dictionary
	for _, file := range i.files {
		dictionaries = append(dictionaries, store.Dictionary{Entries: file.Entries, Language: file.Language, Alphabet: file.Alphabet})
	}
	return i.withWriter(ctx, create, func(ctx context.Context, w writer) (err error) {
		i.options.Progress = i.bars.report
		i.changed, err = w.Import(ctx, i.options, dictionaries...)
		return err
	})
}

// storeWhatFits follows a refusal. If a phone that the lexicon lacks was the cause, it finds
// the line, or skips such lines. Any other cause comes up again.
func (i *importer) storeWhatFits(ctx context.Context) error {
	known, language := lexicon.Inventory{Alphabet: i.files[0].Alphabet}, ""
	// A store that was never written cannot be opened, and would take the first file's alphabet.
	_ = i.withLexicon(ctx, lexicon.Options{}, func(lex *lexicon.Lexicon) error {
		own, err := lex.Inventory()
		if err == nil && len(own.Phones) > 0 && (!i.options.Replace || len(i.lexicons) != 1) {
			known, language = own, lex.Language()
		}
		return err
	})
	for _, file := range i.files {
		if !lexicon.SameLanguage(file.Language, language) {
			continue
		}
		if err := file.Fit(known, i.reading.SkipBad); err != nil {
			return fmt.Errorf("%w: %w", store.ErrMismatch, err)
		}
	}
	return i.store(ctx)
}

func (i *importer) report() error {
	for _, file := range i.files {
		if i.json {
			if err := i.printJSON(file); err != nil {
				return err
			}
			continue
		}
		i.listSkipped(file.Name, file.Skipped)
		i.say("%s: %v", cell(file.Name), file.Summary)
	}
	if !i.changed {
		i.say("The store already had all of this.")
	}
	return nil
}
