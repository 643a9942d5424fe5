//go:build !unix && !js

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// become runs a game and exits with its code. It returns only an error.
func become(game *exec.Cmd) error {
	// The console sends Ctrl+C to the game too, so this process only has to outlive it.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGTERM)
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, os.Stdout, os.Stderr
	err := game.Run()
	if game.ProcessState != nil {
		os.Exit(game.ProcessState.ExitCode())
	}
	return err
}
