//go:build !js

package shadergen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/shadergen"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

const libSource = "package lib\n" + imports + `
const (
	first = iota + half
	Strength
)
const half, unused = 0.5, 7

type Curve struct{ Bend float32 }

func (c *Curve) At(x float32) float32 { return shader.Pow(x, c.Bend) }
func (c *Curve) Other() {}
`

var gameSource = "package main\nimport \"example.com/game/lib\"\n" + imports + "func main() {}\n" +
	plain("Fade", "c := lib.Curve{Bend: p}\nreturn shader.RGB(c.At(lib.Strength), 0, 0)")

func TestRefreshTranslatesOnlyAfterAChangeThatCounts(t *testing.T) {
	dir := sitetest.Module(t, "example.com/game", map[string]string{"main.go": gameSource, "lib/lib.go": libSource})
	run(t, shadergen.Options{Dir: dir}, "shaders_gen.go")
	packages := []shadergen.Package{
		{ImportPath: "example.com/game", Dir: dir}, {ImportPath: "example.com/game/lib", Dir: filepath.Join(dir, "lib")},
		{ImportPath: shadergen.ShaderPackage, Dir: "../../../shader"},
	}
	t.Setenv("PATH", "") // a translation now fails, for lack of the go command
	for _, edit := range []struct {
		file, from, to string
		counts         bool
	}{
		{"main.go", "c := ", "// a comment\n\n\tc   := ", false},
		{"main.go", "0, 0)", "\n0,\n0,\n)", false},
		{"main.go", "\n", "\r\n", false},
		{"main.go", "main() {}", "main() { println() }", false},
		{"lib/lib.go", "Other() {}", "Other() { println() }", false},
		{"main.go", "0, 0)", "0, 1)", true},
		{"main.go", "func main() {}", "func main() {}\n" + plain("New", "return in.Color()"), true},
		{"lib/lib.go", "= 0.5", "= 0.25", true},
		{"lib/lib.go", "\tStrength", "\t_\n\tStrength", true},
		{"lib/lib.go", "Pow(", "Mod(", true},
		{"lib/lib.go", "{ Bend", "{ More, Bend", true},
	} {
		path := filepath.Join(dir, edit.file)
		before := read(t, path)
		sitetest.Write(t, path, strings.ReplaceAll(before, edit.from, edit.to))
		if err := shadergen.Refresh(t.Context(), shadergen.Options{Dir: dir}, packages); (err != nil) != edit.counts || read(t, path) == before {
			t.Errorf("changing %q to %q gave %v", edit.from, edit.to, err)
		}
		sitetest.Write(t, path, before)
	}
}

func build(t *testing.T, dir, pkg string) error {
	_, err := site.Build(t.Context(), site.Options{Dir: dir, Package: pkg, Fast: true})
	return err
}

func TestABuildTranslatesAndATestNotices(t *testing.T) {
	dir := sitetest.Module(t, "example.com/game", map[string]string{
		"main.go": gameSource, "lib/lib.go": libSource,
		"main_test.go": `package main
			import ("testing"; "github.com/drowse-engine/drowse"; "github.com/drowse-engine/drowse/drowsetest")
			func TestGame(t *testing.T) { drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{}) }`,
	})
	run(t, shadergen.Options{Dir: dir}, "shaders_gen.go")
	lib := filepath.Join(dir, "lib", "lib.go")
	sitetest.Write(t, lib, strings.Replace(libSource, "= 0.5", "= 0.25", 1))
	wantError(t, goCommand(t, dir, "test", "-vet=off"), "shaders_gen.go is stale")

	if err := build(t, dir, "."); err != nil || !strings.Contains(read(t, dir, "shaders_gen.go"), "1.25") {
		t.Fatalf("the build did not translate: %v", err)
	}
	if err := goCommand(t, dir, "test", "-vet=off"); err != nil {
		t.Error(err)
	}
	wantError(t, build(t, dir, "main.go"), "name its folder")

	sitetest.Write(t, lib, strings.Replace(libSource, "return shader.Pow(x, c.Bend)", "return shader.Abs(c.At(x))", 1))
	wantError(t, build(t, dir, "."), "\n"+filepath.Join("lib", "lib.go")+":12:59: a shader cannot use recursion")
}

func TestALibraryInAWorkspaceIsTranslatedAndAVendoredOneIsNot(t *testing.T) {
	library := "package fx\n" + imports + plain("Fade", "return in.Color().Scale(p)")
	dir := sitetest.Module(t, "example.com/game", map[string]string{
		"main.go": "package main\nimport \"example.com/fx\"\n" + imports + "func main() {}\n" + plain("Own", "return fx.Fade(in, 1)"),
		"go.mod":  "require example.com/fx v1.0.0\nreplace example.com/fx => ./fx\n",
		"go.work": "go 1.26.0\nuse (\n.\n./fx\n)\n", "fx/go.mod": "module example.com/fx\ngo 1.26\n", "fx/fx.go": library,
	})
	t.Setenv("GOFLAGS", "")
	if err := build(t, dir, "."); err != nil || !strings.Contains(read(t, dir, "fx", "shaders_gen.go"), "fx.Fade") {
		t.Fatalf("the build did not translate: %v", err)
	}
	if err := os.Remove(filepath.Join(dir, "go.work")); err != nil {
		t.Fatal(err)
	}
	if err := goCommand(t, dir, "mod", "vendor"); err != nil {
		t.Fatal(err)
	}
	run(t, shadergen.Options{Dir: dir, Check: true})
	sitetest.Write(t, filepath.Join(dir, "vendor", "example.com", "fx", "fx.go"), strings.Replace(library, "(p)", "(-p)", 1))
	wantError(t, build(t, dir, "."), "the shaders of example.com/fx have a missing or stale translation")
}
