//go:build !js

// Package ospackage installs a program that tests need, with the system's package manager.
package ospackage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Ensure returns what find does. If that fails with missing, it first installs the packages
// that are listed for this system's manager, provided that this needs no password.
func Ensure(ctx context.Context, name string, find func() (string, error), missing error, packages map[string]string) (string, error) {
	// Test packages run in parallel, and package managers do not. The lock also covers
	// the first look, as a package's program appears on PATH before its libraries are ready.
	lock := flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("drowse-chromium-%d.lock", os.Getuid())))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return "", fmt.Errorf("waiting for another process to install a browser: %w", err)
	}
	defer func() { _ = lock.Unlock() }()

	path, notFound := find()
	if !errors.Is(notFound, missing) {
		return path, notFound
	}
	if err := install(ctx, name, installSteps(packages)); err != nil {
		return "", fmt.Errorf("%w\nit could not be installed automatically: %w", notFound, err)
	}
	return find()
}

func install(ctx context.Context, name string, steps []string) error {
	if steps == nil {
		return errors.New("no known package manager is on PATH")
	}
	var prefix []string
	if os.Geteuid() != 0 {
		if exec.CommandContext(ctx, "sudo", "-n", "true").Run() != nil {
			return errors.New("that needs root, or sudo without a password")
		}
		prefix = []string{"sudo", "-n"}
	}
	// Only the last step decides: one stale source fails an update, yet the
	// install may still work.
	var err error
	for _, step := range steps {
		args := slices.Concat(prefix, strings.Fields(step))
		fmt.Fprintf(os.Stderr, "drowse: installing %s: %s\n", name, strings.Join(args, " "))
		cmd := exec.CommandContext(ctx, args[0], args[1:]...)
		cmd.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
		var out []byte
		if out, err = cmd.CombinedOutput(); err != nil {
			err = fmt.Errorf("%s: %w\n%s", step, err, out[max(0, len(out)-2000):])
		}
	}
	return err
}

// installSteps returns the commands for the first package manager on PATH.
func installSteps(packages map[string]string) []string {
	for _, steps := range [][]string{
		{"apt-get update", "apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300"},
		{"dnf install -y"},
		{"pacman -S --noconfirm --needed"},
		{"zypper --non-interactive install"},
		{"apk add"},
	} {
		manager := strings.Fields(steps[0])[0]
		if _, err := exec.LookPath(manager); err == nil && packages[manager] != "" {
			steps[len(steps)-1] += " " + packages[manager]
			return steps
		}
	}
	return nil
}
