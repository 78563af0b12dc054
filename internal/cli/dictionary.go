package cli

import (
	"github.com/spf13/cobra"

	"github.com/lexd-project/lexd/lexicon/format"
)

// readingFlags adds the flags of every command that reads a dictionary file.
func readingFlags(cmd *cobra.Command, options *format.ReadOptions) {
	formatFlag(cmd, &options.Format, "the file's format, where its content does not tell", false)
	cmd.Flags().StringVar(&options.Encoding, "encoding", "", "the file's encoding, such as latin1")
	namedAlphabetFlag(cmd, &options.Phones, "phones", "the alphabet of the file's phones")
	cmd.Flags().BoolVar(&options.SkipBad, "skip-bad", false, "list bad lines and go on")
}

// readDictionary reads a file for a command other than import, and lists what it skipped.
func (a *app) readDictionary(path string, options format.ReadOptions) (*format.Dictionary, error) {
	d, name, err := a.readFile(path, options)
	if err == nil {
		a.listSkipped(name, d.Skipped)
	}
	return d, err
}

func (a *app) readFile(path string, options format.ReadOptions) (_ *format.Dictionary, name string, _ error) {
	source, name, err := a.openInput(path)
	if err != nil {
		return nil, "", err
	}
	defer source.Close()
	d, err := format.Read(source, name, options)
	return d, name, err
}

func (a *app) listSkipped(name string, skipped []format.Skipped) {
	for _, s := range skipped {
		a.say("%s:%d: skipped: %s", cell(name), s.Line, s.Cause)
	}
}
