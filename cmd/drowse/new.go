//go:build !js

package main

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/starter"
)

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new DIR",
		Short: "Start a game",
		Long: `New writes a small playable game, with a Tiled map and tests, as a Go module in
DIR. That folder must be empty or not exist yet.

A published drowse makes the game require its own version. Any other puts a copy
of the engine into the game's folder, so that it builds wherever it is moved.`,
		Example: `  drowse new mygame
  drowse new "games/Space Cats"
  drowse new .                     in the current folder, if that is empty`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("new takes one folder, as in 'drowse new mygame', but got %d; put a name with spaces in quotes", len(args))
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := starter.Create(cmd.Context(), args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote a game to %s. To play it:\n\n  %s\n  drowse serve\n\nOr play it in a window of its own, with 'drowse run'.\n", args[0], cdCommand(runtime.GOOS, args[0]))
			return nil
		},
	}
}

var (
	plainPath = regexp.MustCompile(`^[\pL\d_./:-]+$`)
	// PowerShell takes the curly quotes for quotes too.
	specialInDoubleQuotes = regexp.MustCompile("[$`%[\\]“”„]")
	singleQuote           = regexp.MustCompile("['‘’‚‛]")
)

// cdCommand returns a command that enters dir when it is pasted into a shell. On Windows it suits
// PowerShell and cmd alike, except for a name that only PowerShell can be given.
func cdCommand(system, dir string) string {
	if strings.HasPrefix(dir, "-") {
		dir = "./" + dir
	}
	cd := "cd "
	if system == "windows" && (strings.Contains(dir, ":") || strings.HasPrefix(dir, `\\`)) {
		cd = "pushd " // cmd's cd stays on its drive
	}
	switch {
	case plainPath.MatchString(dir):
		return cd + dir
	case system != "windows":
		return cd + "'" + strings.ReplaceAll(dir, "'", `'\''`) + "'"
	case specialInDoubleQuotes.MatchString(dir):
		return "cd -LiteralPath '" + singleQuote.ReplaceAllString(dir, "$0$0") + "'"
	}
	return cd + `"` + dir + `"`
}
