//go:build !js

// Drowse builds, serves, runs and measures games written with the drowse engine.
//
// Run "drowse help" for its commands.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a clean stop; a second one ends the process.
	context.AfterFunc(ctx, stop)
	if err := newRootCommand().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "drowse:", err)
		os.Exit(1)
	}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "drowse",
		Short: "Build, serve and run 2D games written in Go, for the browser and the desktop",
		Example: `  drowse new mygame                start a game
  drowse serve ./mygame            play it, and reload on every save
  drowse run ./mygame              play it in a window of its own
  drowse build ./mygame -o site    write a static site for any host
  drowse build ./mygame --desktop  write one program with its assets inside`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	root.AddCommand(
		newNewCommand(),
		newMeterCommand(),
		newBuildCommand(),
		newServeCommand(),
		newRunCommand(),
		newRenderCommand(),
		newViewCommand(),
		newShadersCommand(),
		newVersionCommand(),
	)
	addCompletion(root)
	return root
}

// addCompletion adds cobra's completion command, with examples.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Example = `  source <(drowse completion bash)
  drowse completion fish > ~/.config/fish/completions/drowse.fish`
		}
	}
}
