//go:build !js

package chrome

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

// Ensure is Find, but installs Chromium with the system's package manager when
// there is none and that needs no password.
func Ensure(ctx context.Context) (string, error) {
	// Test packages run in parallel. The lock also covers the first look, as a
	// package's program appears on PATH before its libraries are ready.
	lock := flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("drowse-chromium-%d.lock", os.Getuid())))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return "", fmt.Errorf("waiting for another process to install Chromium: %w", err)
	}
	defer func() { _ = lock.Unlock() }()

	path, missing := Find()
	if !errors.Is(missing, ErrNotFound) {
		return path, missing
	}
	if err := install(ctx); err != nil {
		return "", fmt.Errorf("%w\nit could not be installed automatically: %w", missing, err)
	}
	return Find()
}

func install(ctx context.Context) error {
	steps := installSteps()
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
		fmt.Fprintln(os.Stderr, "drowse: installing Chromium:", strings.Join(args, " "))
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
func installSteps() []string {
	for _, steps := range [][]string{
		{"apt-get update", "apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300 chromium fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"},
		{"dnf install -y chromium"},
		{"pacman -S --noconfirm --needed chromium"},
		{"zypper --non-interactive install chromium"},
		{"apk add chromium chromium-swiftshader"},
	} {
		if _, err := exec.LookPath(strings.Fields(steps[0])[0]); err == nil {
			return steps
		}
	}
	return nil
}
