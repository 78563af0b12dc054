package lexicon

import (
	"context"

	"github.com/lexd-project/lexd/fallback"
)

// Train trains the rescoring network on the entries, on all cores. Give the result to Compile in
// Settings.Network, or to a store's SetNetwork. It is nil when the entries would not gain from a
// network, and the report says why.
func Train(ctx context.Context, entries []Entry, options fallback.TrainOptions) ([]byte, fallback.TrainReport, error) {
	examples, err := Examples(entries)
	if err != nil {
		return nil, fallback.TrainReport{}, err
	}
	return fallback.Train(ctx, examples, options)
}
