//go:build !js

package desktopbuild

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

var assetNames = []string{"hero.png", "maps/café #1.tmj", "Hero.png", ".secret", "maps/café #1.tmj~"}

func TestBuildWritesOneFileWithTheAssetsInside(t *testing.T) {
	dir, out := tinyGame(t), filepath.Join(t.TempDir(), "Zoë's builds")
	sitetest.Write(t, filepath.Join(dir, "words/words.go"), "//go:build flagged && given\n\npackage words\n\nvar Word string")
	sitetest.Write(t, filepath.Join(dir, "more/hero.png"), "later")
	sitetest.Write(t, filepath.Join(out, "notes.txt"), "mine")
	before := names(t, dir)
	opts := Options{
		Dir: dir, Assets: []string{"more"}, Tags: []string{"given"}, Parameters: []string{"level=2"},
		Env: []string{"CGO_ENABLED=0", "GOFLAGS=-tags=flagged '-ldflags=-X example.com/game/words.Word=two'"},
	}
	built, err := Build(t.Context(), opts, out)
	if err != nil {
		t.Fatal(err)
	}
	file, written := read(t, built.Executable), names(t, out)
	if built.Size != int64(len(file)) || built.Assets != 2 || built.App == "" && strings.Replace(written, ".exe", "", 1) != "/game /notes.txt" || names(t, dir) != before {
		t.Errorf("built %+v; the output holds %s, and the game's folder %s", built, written, names(t, dir))
	}

	sitetest.Write(t, filepath.Join(dir, "mistake.go"), "package main\nvar _ = mistake")
	_, err = Build(t.Context(), opts, out)
	if want := ". does not build:\n# example.com/game\nmistake.go:2:9: undefined: mistake"; err == nil || err.Error() != want {
		t.Errorf("a mistake gave %v", err)
	}
	if read(t, built.Executable) != file || names(t, out) != written {
		t.Errorf("a failed build changed the output, which holds %s", names(t, out))
	}

	moved := filepath.Join(t.TempDir(), "renamed.exe")
	if err := os.Rename(built.Executable, moved); err != nil || os.RemoveAll(dir) != nil {
		t.Fatal("the game cannot be moved: ", err)
	}
	if got := output(t, exec.Command(moved, assetNames...)); got != `two|game|level=2|PNG|later|{"width": 1}|||` {
		t.Errorf("the game printed %s", got)
	}
}

func TestCommandLinksAgainOnlyForNewCode(t *testing.T) {
	dir, cache := tinyGame(t), t.TempDir()
	t.Setenv("GOCACHE", strings.TrimSpace(output(t, exec.Command("go", "env", "GOCACHE")))) // it must not move along
	t.Setenv("XDG_CACHE_HOME", cache)
	t.Setenv("LocalAppData", cache)
	run := func(want string) (os.FileInfo, string) {
		t.Helper()
		cmd, err := Command(t.Context(), Options{Package: "main.go", Dir: dir, Name: "Mon Été", Env: []string{"GOOS=js", "GOARCH=wasm"}}, assetNames...)
		if err != nil {
			t.Fatal(err)
		}
		info, err := os.Stat(cmd.Path)
		if got := output(t, cmd); err != nil || got != want {
			t.Fatalf("the game printed %s, want %s (%v)", got, want, err)
		}
		os.SameFile(info, info) // Windows reads a file's identity only now
		return info, filepath.Dir(filepath.Dir(cmd.Path))
	}
	first, games := run(`one|Mon Été||PNG|not really a picture|{"width": 1}|||`)

	unused, longAgo := filepath.Join(games, "unused"), time.Now().Add(-keptFor-time.Hour)
	sitetest.Write(t, unused, "")
	if err := os.Chtimes(unused, longAgo, longAgo); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(dir, "assets/hero.png")); err != nil {
		t.Fatal(err)
	}
	sitetest.Write(t, filepath.Join(dir, "assets/Hero.png"), "new")
	if second, _ := run(`one|Mon Été||PNG||{"width": 1}|new||`); !os.SameFile(first, second) {
		t.Error("a change of assets linked the game again")
	}
	if _, err := os.Stat(unused); err == nil {
		t.Error("the cache keeps what is no longer used")
	}
	sitetest.Write(t, filepath.Join(dir, "words/words.go"), sitetest.Words("two"))
	run(`two|Mon Été||PNG||{"width": 1}|new||`)
}

func TestWhatCannotBeBuiltIsRefusedWithoutATrace(t *testing.T) {
	for name, c := range map[string]struct {
		files  map[string]string
		opts   Options
		output string
		want   string
	}{
		"an old engine":    {files: map[string]string{"../engine/run.go": "package drowse"}, want: "has no desktop host"},
		"no game":          {files: map[string]string{"main.go": "package main\nfunc main() {}"}, want: "does not use drowse"},
		"a library":        {opts: Options{Package: "words"}, want: "not package main"},
		"no code":          {opts: Options{Package: "assets"}, want: "no Go files"},
		"syscall/js":       {files: map[string]string{"words/page.go": "package words\n\nimport _ \"syscall/js\""}, want: "words/page.go:3 imports syscall/js"},
		"only for the web": {files: map[string]string{"main.go": "//go:build js\n\npackage main"}, want: "only for the browser"},
		"an untidy module": {files: map[string]string{"../engine/gl.go": "package drowse\nimport _ \"example.com/gl\""}, want: "go mod tidy"},
		"a broken icon":    {files: map[string]string{"icon.png": "text"}, want: "the icon icon.png"},
		"among the assets": {output: "assets/out", want: "inside the asset folder"},
		"another's file":   {opts: Options{Name: "own"}, output: ".", files: map[string]string{"own": "a", "own.exe": "b"}, want: "drowse did not write it"},
		"below a file":     {output: "main.go/out", want: "writing to main.go/out"},
		"a mistake":        {files: map[string]string{"words/words.go": "package words"}, output: "a/b", want: "undefined: words.Word"},
	} {
		t.Run(name, func(t *testing.T) {
			c.opts.Dir, c.opts.Env = tinyGame(t), []string{"GOPROXY=off"}
			for name, text := range c.files {
				sitetest.Write(t, filepath.Join(c.opts.Dir, name), text)
			}
			before := names(t, c.opts.Dir)
			_, err := Build(t.Context(), c.opts, c.output)
			assertError(t, err, c.want)
			if after := names(t, c.opts.Dir); after != before {
				t.Errorf("the folder now holds %s", after)
			}
		})
	}
}

func TestOptionsAreChecked(t *testing.T) {
	for want, opts := range map[string]Options{
		"such as 1.2.3": {Version: "v1"}, "below 10000": {Version: "1.70000"}, "com.example.mygame": {ID: "my game"},
		"name=value": {Parameters: []string{"=1"}}, "1280x720": {Parameters: []string{"window-size=1"}},
	} {
		assertError(t, opts.check(), want)
	}
	for name, good := range map[string]bool{
		"office": true, "Mon Été 2.0": true, "猫": true, "console": true,
		"../up": false, `a\b`: false, "a:b": false, "CON": false, "nul.txt": false, ".hidden": false, "end.": false, "a\nb": false, "\xff": false,
	} {
		if err := checkName(name); good != (err == nil) {
			t.Errorf("%q gave %v", name, err)
		}
	}
}
