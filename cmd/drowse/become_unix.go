//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// become replaces this process with a game, which then gets each signal once and gives the exit code.
// It returns only an error.
func become(game *exec.Cmd) error { return syscall.Exec(game.Path, game.Args, game.Environ()) }
