package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup DEST",
		Short: "Copy the first layer's store into a new folder",
		Long:  "Writes a consistent copy, which opens as a store with -l DEST.",
		Example: `  lexctl backup my-words.bak
  lexctl -l dutch backup dutch.bak`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withWriter(cmd.Context(), refuse, func(_ context.Context, w writer) error { return w.Backup(args[0]) })
		},
	}
}
