//go:build !js

package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/desktopbuild"
)

func newRunCommand() *cobra.Command {
	var opts desktopbuild.Options
	cmd := &cobra.Command{
		Use:   "run [PKG] [NAME=VALUE...] [-- ARG...]",
		Short: "Play a game in a window of its own",
		Long: `Run compiles the main package PKG (by default, the current folder) for this machine
and plays it in a native window. The game gets each NAME=VALUE, and all that follows
--, as its parameters. It has the assets that a build would have.

It needs a C compiler, and on Linux some headers. If any is missing, it says what
to install.`,
		Example: `  drowse run
  drowse run ./examples/office --assets ~/maps
  drowse run ./mygame level=3 --window-size 1280x720
  drowse run ./mygame --page-url https://play.example.com/    a game with a server`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && cmd.ArgsLenAtDash() != 0 && !isParameter(args[0]) {
				opts.Package, args = args[0], args[1:]
			}
			opts.Parameters, opts.Progress = windowParameters(cmd), cmd.ErrOrStderr()
			game, err := desktopbuild.Command(cmd.Context(), opts, args...)
			if err != nil {
				return err
			}
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			return fmt.Errorf("starting %s: %w", game.Path, become(game))
		},
	}
	addGameFlags(cmd, &opts.Assets, &opts.Tags)
	addWindowFlags(cmd.Flags(), &opts)
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nGive a parameter of the game as name=value, or after --. Run '%s --help' for usage", err, cmd.CommandPath())
	})
	return cmd
}

// isParameter reports whether the first argument is for the game, and not its folder.
func isParameter(arg string) bool {
	name, _, hasValue := strings.Cut(arg, "=")
	_, err := os.Stat(arg)
	return err != nil && (hasValue && !strings.ContainsAny(name, `/\`) || strings.HasPrefix(arg, "#"))
}
