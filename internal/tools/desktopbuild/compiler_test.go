//go:build !js

package desktopbuild

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// on returns the settings of a go command on a host, such as "linux/amd64".
func on(host string) goEnv {
	system, architecture, _ := strings.Cut(host, "/")
	return goEnv{GOOS: system, GOARCH: architecture, GOHOSTOS: system, GOHOSTARCH: architecture, CC: "gcc", PkgConfig: "pkg-config"}
}

func TestWithoutACompilerEachSystemIsToldWhatToInstall(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, c := range []struct{ host, target, chosen, want string }{
		{"linux/amd64", "", "linux/amd64", "apt install gcc libc6-dev"},
		{"linux/amd64", "windows", "windows/amd64", "dnf install mingw64-gcc"},
		{"linux/amd64", "windows/arm64", "windows/arm64", "llvm-mingw"},
		{"linux/amd64", "macOS/arm64", "darwin/arm64", "build it on a Mac"},
		{"linux/amd64", "linux/arm64", "linux/arm64", "same kind of processor"},
		{"darwin/arm64", "darwin/amd64", "darwin/amd64", "xcode-select --install"},
		{"darwin/arm64", "windows", "windows/amd64", "brew install mingw-w64"},
		{"windows/amd64", "", "windows/amd64", "WinLibs"},
		{"windows/amd64", "linux", "linux/amd64", "WSL"},
	} {
		env := on(c.host)
		if err := env.setTarget(c.target); err != nil {
			t.Fatal(err)
		}
		_, err := env.findCompiler(t.Context(), nil, nil)
		assertError(t, err, "C compiler for "+c.chosen, c.want)
	}
	env := on("linux/amd64")
	env.CC = "my-cc"
	_, err := env.findCompiler(t.Context(), nil, nil)
	assertError(t, err, "my-cc, which CC names")
	assertError(t, env.setTarget("darwin/386"), "arm64, amd64")
}

func TestMissingHeadersAreNamed(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("it runs a C compiler for Linux")
	}
	env, headers := on("linux/"+runtime.GOARCH), t.TempDir()
	sitetest.Write(t, filepath.Join(headers, "X11/extensions/Xrandr.h"), "#include <no such file>")
	env.CFlags, env.PkgConfig = "'-I"+headers+"'", "no-such-pkg-config"
	_, err := env.findCompiler(t.Context(), nil, nil)
	assertError(t, err, "lacks: pkg-config, X11/extensions/Xrandr.h.\n", "libxrandr-dev", "libXrandr-devel", "pacman")
}
