package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/format"
)

func (a *app) exportCommand() *cobra.Command {
	var options format.WriteOptions
	var output string
	var top bool
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write the entries as a dictionary file",
		Example: `  lexctl export --top
  lexctl export --format cmudict -o english.dict`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withLayers(cmd.Context(), top, lexicon.Options{}, func(lex *lexicon.Lexicon) error {
				options.Alphabet, options.Language = lex.Alphabet(), lex.Language()
				return a.writeOutput(output, func(w io.Writer) error {
					losses, err := format.Write(w, lex.Entries(""), options)
					if len(losses) > 0 {
						a.say("%v", losses)
					}
					return err
				})
			})
		},
	}
	cmd.Flags().StringVar(&options.Format, "format", "", "the format to write")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this `file`")
	alphabetFlag(cmd, &options.To)
	topFlag(cmd, &top)
	return cmd
}

// writeOutput writes to standard output, or to a file that appears only when it is whole.
func (a *app) writeOutput(path string, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return write(a.stdout)
	}
	return compact.WriteAtomically(path, write)
}
