//go:build !js

package chrome

import (
	"context"

	"github.com/drowse-engine/drowse/internal/tools/ospackage"
)

// Ensure is Find, but installs Chromium with the system's package manager when
// there is none and that needs no password.
func Ensure(ctx context.Context) (string, error) {
	return ospackage.Ensure(ctx, "Chromium", Find, ErrNotFound, map[string]string{
		"apt-get": "chromium fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji",
		"dnf":     "chromium",
		"pacman":  "chromium",
		"zypper":  "chromium",
		"apk":     "chromium chromium-swiftshader",
	})
}
