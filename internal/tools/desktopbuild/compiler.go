//go:build !js

package desktopbuild

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// needs is what the window's libraries include and link on a system.
type needs struct{ macro, headers, libraries, pkgConfig string }

var systemNeeds = map[string]needs{
	"linux": {
		macro: "__linux__",
		headers: "X11/Xlib.h X11/XKBlib.h X11/Xcursor/Xcursor.h X11/extensions/Xrandr.h X11/extensions/Xinerama.h " +
			"X11/extensions/XInput2.h GL/gl.h GL/glx.h",
		libraries: "-lGL -lX11 -lXrandr -lXxf86vm -lXi -lXcursor -lXinerama",
		pkgConfig: "gl",
	},
	"windows": {macro: "_WIN32", libraries: "-lgdi32 -lopengl32"},
	"darwin":  {macro: "__APPLE__"},
}

// architectureMacros tells a compiler for the wrong processor, such as a 32-bit MinGW.
var architectureMacros = map[string]string{"amd64": "__x86_64__", "arm64": "__aarch64__", "386": "__i386__"}

var processors = map[string]string{"amd64": "x86_64", "arm64": "aarch64", "386": "i686"}

// compilers returns the C compilers that may build for the target, starting with the go command's own.
func (e *goEnv) compilers() []string {
	switch processor := processors[e.GOARCH]; {
	case e.GOOS == "windows":
		return []string{e.CC, processor + "-w64-mingw32-gcc", processor + "-w64-mingw32-clang"}
	case e.GOOS == "linux" && e.GOARCH != e.GOHOSTARCH && processor != "":
		return []string{e.CC, processor + "-linux-gnu-gcc"}
	case e.CC == "gcc" && e.GOOS == e.GOHOSTOS:
		return []string{e.CC, "clang"}
	}
	return []string{e.CC}
}

var errNoCompiler = errors.New("PATH has none for that system")

// findCompiler returns a C compiler that has all that the window needs, or an error that says what to install.
// The go command would find out only after a long time, and answer with pages of errors.
func (e *goEnv) findCompiler(ctx context.Context, env, tags []string) (string, error) {
	dir, err := os.MkdirTemp("", "drowse-cc-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	t := trial{env: e, dir: dir, extraEnv: env}
	want := systemNeeds[e.GOOS]
	if slices.Contains(tags, "wayland") || slices.Contains(tags, "egl") { // these make go-gl use other libraries
		want = needs{macro: want.macro}
	}
	var lacks []string
	if want.pkgConfig != "" {
		out, err := t.run(ctx, append(fields(e.PkgConfig), "--cflags", "--libs", want.pkgConfig))
		switch {
		case err == nil:
			t.flags = fields(out)
		case errors.Is(err, exec.ErrNotFound) || errors.Is(err, os.ErrNotExist):
			lacks = append(lacks, "pkg-config")
		default:
			lacks = append(lacks, want.pkgConfig+".pc")
		}
	}
	var failure error
	for _, compiler := range e.compilers() {
		whole := t.build(ctx, compiler, want)
		if whole == nil && lacks == nil {
			return compiler, nil
		}
		if err := t.build(ctx, compiler, needs{macro: want.macro}); err != nil {
			chosen := compiler == e.CC && compiler != "gcc" && compiler != "clang"
			if chosen {
				failure = fmt.Errorf("%s, which CC names, %w", compiler, err)
			} else if failure == nil && !errors.Is(err, exec.ErrNotFound) && (compiler != e.CC || e.isNative()) {
				failure = fmt.Errorf("%s %w", compiler, err)
			}
			continue
		}
		if lacks = append(lacks, t.missing(ctx, compiler, want)...); lacks == nil {
			return "", fmt.Errorf("%s cannot build a program with the window's libraries: it %w\n%s", compiler, whole, e.advice())
		}
		return "", fmt.Errorf("a desktop build needs files that this machine lacks: %s.\n%s", strings.Join(lacks, ", "), e.advice())
	}
	return "", fmt.Errorf("a desktop build needs a C compiler for %s/%s, and %w.\n%s", e.GOOS, e.GOARCH, cmp.Or(failure, errNoCompiler), e.advice())
}

// trial builds tiny C programs as cgo would.
type trial struct {
	env             *goEnv
	dir             string
	flags, extraEnv []string
}

func (t trial) missing(ctx context.Context, compiler string, want needs) (lacks []string) {
	for header := range strings.FieldsSeq(want.headers) {
		if t.build(ctx, compiler, needs{headers: header}) != nil {
			lacks = append(lacks, header)
		}
	}
	for library := range strings.FieldsSeq(want.libraries) {
		if t.build(ctx, compiler, needs{libraries: library}) != nil {
			lacks = append(lacks, "lib"+strings.TrimPrefix(library, "-l"))
		}
	}
	return lacks
}

func (t trial) build(ctx context.Context, compiler string, want needs) error {
	e := t.env
	var source strings.Builder
	for macro := range strings.FieldsSeq(want.macro + " " + architectureMacros[e.GOARCH]) {
		fmt.Fprintf(&source, "#ifndef %s\n#error this compiler is not for %s/%s\n#endif\n", macro, e.GOOS, e.GOARCH)
	}
	for header := range strings.FieldsSeq("stdlib.h " + want.headers) {
		fmt.Fprintf(&source, "#include <%s>\n", header)
	}
	source.WriteString("int main(void) { return 0; }\n")
	if err := os.WriteFile(filepath.Join(t.dir, "trial.c"), []byte(source.String()), 0o666); err != nil {
		return err
	}
	_, err := t.run(ctx, slices.Concat(fields(compiler), e.architectureFlags(), fields(e.CPPFlags), fields(e.CFlags),
		[]string{"trial.c", "-o", "trial.exe"}, fields(e.LDFlags), t.flags, fields(want.libraries)))
	return err
}

// architectureFlags are those with which the go command picks among the processors of one compiler.
func (e *goEnv) architectureFlags() []string {
	switch {
	case e.GOOS == "darwin":
		return []string{"-arch", strings.Replace(e.GOARCH, "amd64", "x86_64", 1)}
	case e.GOARCH == "386":
		return []string{"-m32"}
	}
	return nil
}

// run returns a command's output. Its error has the first line of the command's messages that tells of one.
func (t trial) run(ctx context.Context, args []string) (string, error) {
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.WaitDelay = t.dir, time.Second
	cmd.Env = append(cmd.Environ(), t.extraEnv...)
	out, err := cmd.Output()
	exit, ok := errors.AsType[*exec.ExitError](err)
	switch {
	case ok && strings.TrimSpace(string(exit.Stderr)) != "":
		lines := strings.Split(strings.TrimSpace(string(exit.Stderr)), "\n")
		at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error") || strings.Contains(line, "cannot") })
		return "", fmt.Errorf("fails: %s", strings.TrimSpace(lines[max(at, 0)]))
	case err != nil:
		return "", fmt.Errorf("fails: %w", err)
	}
	return string(out), nil
}
