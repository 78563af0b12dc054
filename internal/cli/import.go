package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/lexd-project/lexd/lexicon/format"
	"github.com/lexd-project/lexd/lexicon/store"
)

func (a *app) importCommand() *cobra.Command {
	var reading format.ReadOptions
	var options store.ImportOptions
	var language string
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Add dictionaries to a store, all or nothing",
		Long: `Reads the files, adds their entries and relearns. The store is made if needed.
A file may be gzipped, and - is standard input. Your puts and deletes stay.`,
		Example: `  lexctl import my-words.tsv
  lexctl -l dutch import nld.tsv --lang nl`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			var dictionaries []store.Dictionary
			var summaries []format.Summary
			for _, path := range paths {
				d, err := a.readDictionary(path, reading)
				if err != nil {
					return err
				}
				dictionaries = append(dictionaries, store.Dictionary{Entries: d.Entries, Language: cmp.Or(language, d.Language), Alphabet: d.Alphabet})
				summaries = append(summaries, d.Summary)
			}
			return a.withWriter(cmd.Context(), create, func(ctx context.Context, w writer) error {
				options.Progress = a.bars.report
				changed, err := w.Import(ctx, options, dictionaries...)
				if err != nil {
					return err
				}
				for _, summary := range summaries {
					a.say("%v", summary)
				}
				if !changed {
					a.say("The store already had all of this.")
				}
				return nil
			})
		},
	}
	readingFlags(cmd, &reading)
	cmd.Flags().StringVar(&language, "lang", "", "the dictionary's language, as a `tag` such as nl or pt-BR")
	cmd.Flags().BoolVar(&options.Replace, "replace", false, "drop what earlier imports brought")
	return cmd
}

// readingFlags adds the flags of every command that reads a dictionary file.
func readingFlags(cmd *cobra.Command, options *format.ReadOptions) {
	cmd.Flags().StringVar(&options.Format, "format", "", "the file's format, where its content does not tell")
	cmd.Flags().StringVar(&options.Encoding, "encoding", "", "the file's encoding, such as latin1")
	namedAlphabetFlag(cmd, &options.Phones, "phones", "the alphabet of the file's phones")
	cmd.Flags().BoolVar(&options.SkipBad, "skip-bad", false, "list bad lines and go on")
}

func (a *app) readDictionary(path string, options format.ReadOptions) (*format.Dictionary, error) {
	source, name, err := a.openInput(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return format.Read(source, name, options)
}
