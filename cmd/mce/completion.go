package main

import (
	"github.com/spf13/cobra"
)

// completeVariants has the shell offer the names of variants wherever a command takes one.
// Cobra adds the command "completion" by itself.
func (a *app) completeVariants(cmd *cobra.Command) {
	names := func(cmd *cobra.Command, _ []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		_ = a.loadVariants(cmd, nil) // A faulty file still leaves the built-in names.
		for _, v := range a.catalog.All() {
			names = append(names, v.Name)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	for _, flag := range []string{"variant", "variants"} {
		if cmd.Flags().Lookup(flag) != nil || cmd.PersistentFlags().Lookup(flag) != nil {
			_ = cmd.RegisterFlagCompletionFunc(flag, names) // It fails only for a flag that has one.
		}
	}
	if cmd.Name() == "variants" {
		cmd.ValidArgsFunction = names
	}
	for _, child := range cmd.Commands() {
		a.completeVariants(child)
	}
}
