package cli

import (
	"github.com/spf13/cobra"

	"github.com/lexd-project/lexd/internal/lab/learn"
)

func (a *app) classifyCommand() *cobra.Command {
	name, options := "ib1ig", learn.Options{}
	var momentum float64
	cmd := &cobra.Command{
		Use:   "classify TRAIN TEST",
		Short: "Learn from one of TiMBL's files and classify another",
		Long: `Each line is an instance: feature values and then a class, with commas, tabs or spaces between.
Prints one class for each instance of TEST, and to standard error how many were right.

The default learner is ib1ig. The default weights are ig for ib1ig, none for ib1 and gr for igtree.`,
		Example: `  lexctl lab classify dimin.train dimin.test
  lexctl lab classify --learner ib1ig --weights gr -k 3 dimin.train dimin.test`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("nearest") && options.K < 1 {
				return usage("-k must be at least 1")
			}
			for _, flag := range []string{"hidden", "epochs", "rate"} {
				if f := cmd.Flag(flag); f.Changed && f.Value.String() == "0" {
					return usage("--%s must be above 0", flag)
				}
			}
			if cmd.Flags().Changed("momentum") {
				options.Momentum = &momentum
			}
			learner, err := learn.NewLearner(name, options)
			if err != nil {
				return usage("%v", err)
			}
			train, test, err := learn.ReadFiles(args[0], args[1])
			if err != nil {
				return err
			}
			model, err := learner.Learn(train)
			if err != nil {
				return err
			}
			classify := model.Classify
			if learn.InOrder(learner) {
				classify = model.ClassifyInOrder
			}
			classes, err := classify(cmd.Context(), test)
			if err != nil {
				return err
			}
			return a.printClasses(test, classes)
		},
	}
	asTyped := func(text string) (string, error) { return text, nil }
	choiceFlag(cmd, &name, "learner", "how to learn", learn.Learners(), asTyped)
	choiceFlag(cmd, &options.Weights, "weights", "weigh features by gain ratio, information gain or not at all", learn.Weightings(), asTyped)
	cmd.Flags().IntVarP(&options.K, "nearest", "k", 0, "let the instances at the `N` smallest distances vote (default 1)")
	choiceFlag(cmd, &options.Ties, "ties", "how a tied vote is settled", learn.TieRules(), asTyped)
	cmd.Flags().IntVar(&options.Hidden, "hidden", 0, "give a network `N` hidden units (default 50)")
	cmd.Flags().IntVar(&options.Epochs, "epochs", 0, "train a network for at most `N` epochs (default: until it stops gaining)")
	cmd.Flags().Float64Var(&options.Rate, "rate", 0, "a network's learning `RATE` (default 0.1)")
	cmd.Flags().Float64Var(&momentum, "momentum", 0.4, "the `SHARE` of a network's last step that the next repeats")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 0, "draw a network's first weights from seed `N`")
	return cmd
}

func (a *app) printClasses(test *learn.Table, classes []uint32) (err error) {
	right := 0
	for i, class := range classes {
		listed := test.Instance(i).Class
		if class == listed {
			right++
		}
		if a.json {
			err = a.printJSON(map[string]string{"class": test.ClassName(class), "listed": test.ClassName(listed)})
		} else {
			_, err = a.stdout.WriteString(cell(test.ClassName(class)) + "\n")
		}
		if err != nil {
			return err
		}
	}
	if err := a.stdout.Flush(); err != nil {
		return err
	}
	a.say("%d of %d right (%.2f%%)", right, len(classes), 100*float64(right)/float64(len(classes)))
	return nil
}
