package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/lexd-project/lexd/internal/locate"
	"github.com/lexd-project/lexd/lexicon"
)

func (a *app) checkCommand() *cobra.Command {
	var repair bool
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Verify the first layer",
		Long: `Reads every byte against its checksum. For a store, it also compares the database with the published files.
--repair first rebuilds the published files from the database, and keeps a damaged compiled file beside them.`,
		Example: `  lexctl check
  lexctl -l dutch check --repair`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			damage := a.withLayers(cmd.Context(), true, lexicon.Options{}, (*lexicon.Lexicon).Verify)
			if damage != nil && !repair {
				return damage
			}
			folder, _, _ := locate.Writable(a.lexicons)
			if info, err := os.Stat(folder); repair || err == nil && info.IsDir() {
				err := a.withWriter(cmd.Context(), refuse, func(_ context.Context, w writer) error {
					// Opening repairs a store, but the daemon's is open already.
					found := w.Check()
					if !repair || found == nil {
						return found
					}
					damage = found
					if err := w.Repair(); err != nil {
						return err
					}
					return w.Check()
				})
				if err != nil {
					return err
				}
			}
			if damage != nil {
				a.say("Repaired: %v", damage)
			} else {
				a.say("No damage found.")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&repair, "repair", false, "rebuild what can be derived")
	return cmd
}
