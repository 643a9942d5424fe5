//go:build !js

package desktopbuild

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// architectures lists those of each system that has a window.
var architectures = map[string][]string{
	"linux":   {"amd64", "arm64", "386", "arm", "loong64", "ppc64le", "riscv64"},
	"windows": {"amd64", "arm64", "386"},
	"darwin":  {"arm64", "amd64"},
}

// goEnv is the go command's settings. Only it knows what go env -w has set.
type goEnv struct {
	GOOS, GOARCH, GOHOSTOS, GOHOSTARCH, GOVERSION, GOFLAGS, GOMODCACHE, CC string

	CFlags    string `json:"CGO_CFLAGS"`
	CPPFlags  string `json:"CGO_CPPFLAGS"`
	LDFlags   string `json:"CGO_LDFLAGS"`
	PkgConfig string `json:"PKG_CONFIG"`
}

func (g *game) chooseTarget(ctx context.Context) error {
	out, err := g.Go(ctx, "env", "-json", "GOOS", "GOARCH", "GOHOSTOS", "GOHOSTARCH", "GOVERSION", "GOFLAGS", "GOMODCACHE",
		"CC", "CGO_CFLAGS", "CGO_CPPFLAGS", "CGO_LDFLAGS", "PKG_CONFIG")
	if err != nil {
		return err
	}
	e := &g.env
	if err := json.Unmarshal(out, e); err != nil {
		return fmt.Errorf("reading the output of go env: %w", err)
	}
	if err := e.setTarget(g.opts.Target); err != nil {
		return err
	}
	g.SetEnv("GOOS="+e.GOOS, "GOARCH="+e.GOARCH, "CGO_ENABLED=1")
	switch e.GOOS {
	case "windows":
		// The OpenGL bindings include windows.h only for this macro, and then take three times as long to compile.
		g.SetEnv("CGO_CPPFLAGS=-DAPIENTRY=__stdcall " + e.CPPFlags)
	case "darwin":
		// Without this, the game would need the macOS on which it was built. The user's flags come later, and win.
		oldest := "-mmacosx-version-min=" + e.oldestMacOS() + " "
		g.SetEnv("CGO_CFLAGS="+oldest+e.CFlags, "CGO_LDFLAGS="+oldest+e.LDFlags)
	}
	return nil
}

// hostTarget is the machine that builds, whatever GOOS and GOARCH say.
const hostTarget = "host"

func (e *goEnv) setTarget(target string) error {
	// An editor's terminal is often set up for the browser.
	if target == hostTarget || e.GOARCH == "wasm" {
		e.GOOS, e.GOARCH = e.GOHOSTOS, e.GOHOSTARCH
	}
	if target != hostTarget {
		system, architecture, _ := strings.Cut(strings.ToLower(target), "/")
		if system == "macos" {
			system = "darwin"
		}
		// Windows on ARM runs amd64 programs, and few players have it.
		if system == "windows" && e.GOOS != "windows" && e.GOARCH == e.GOHOSTARCH {
			e.GOARCH = "amd64"
		}
		e.GOOS, e.GOARCH = cmp.Or(system, e.GOOS), cmp.Or(architecture, e.GOARCH)
	}
	known, ok := architectures[e.GOOS]
	switch {
	case !ok:
		return fmt.Errorf("a desktop game is for linux, windows or macos, not for %q", e.GOOS)
	case !slices.Contains(known, e.GOARCH):
		return fmt.Errorf("a game for %s is for one of %s, not for %q", e.GOOS, strings.Join(known, ", "), e.GOARCH)
	}
	return nil
}

func (e *goEnv) isNative() bool { return e.GOOS == e.GOHOSTOS && e.GOARCH == e.GOHOSTARCH }

// oldestMacOS returns the oldest macOS that this version of Go supports.
func (e *goEnv) oldestMacOS() string {
	if strings.HasPrefix(e.GOVERSION, "go1.26") {
		return "12.0"
	}
	return "13.0"
}

// flag returns a flag's value in GOFLAGS. One on the go command's line would replace it.
func (e *goEnv) flag(name string) (value string) {
	for _, word := range fields(e.GOFLAGS) {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(word, "-"), name+"="); ok {
			value = rest
		}
	}
	// What comes before "=" in a value that does not start with a flag is a pattern of packages.
	if _, rest, ok := strings.Cut(value, "="); ok && !strings.HasPrefix(value, "-") {
		return rest
	}
	return value
}

func (e *goEnv) tags() []string { return strings.Fields(strings.ReplaceAll(e.flag("tags"), ",", " ")) }

var field = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

// fields splits a setting as the go command does: at spaces, except in a field that is quoted as a whole.
func fields(setting string) (words []string) {
	for _, match := range field.FindAllStringSubmatch(setting, -1) {
		words = append(words, match[1]+match[2]+match[3])
	}
	return words
}
