//go:build !js

package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/shadergen"
)

func newShadersCommand() *cobra.Command {
	var opts shadergen.Options
	cmd := &cobra.Command{
		Use:   "shaders [PKG...]",
		Short: "Translate shaders from Go to GLSL",
		Long: `Shaders translates the functions marked //drowse:shader in each package PKG (by
default, the current folder), and writes shaders_gen.go beside them. Check that
file in. Serve and build keep it current by themselves, so this command is for
libraries and for tests.`,
		Example: `  drowse shaders
  drowse shaders ./...
  drowse shaders --check ./...    fail if a translation is stale, as in CI`,
		RunE: func(cmd *cobra.Command, args []string) error {
			changed, err := shadergen.Run(cmd.Context(), opts, args...)
			for _, path := range changed {
				fmt.Fprintln(cmd.OutOrStdout(), "Updated", path)
			}
			return err
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	cmd.Flags().BoolVar(&opts.Check, "check", false, "change nothing, and fail if a translation is stale")
	cmd.Flags().StringSliceVar(&opts.Tags, "tags", nil, "build `TAGS`, separated by commas")
	return cmd
}
