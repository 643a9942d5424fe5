//go:build !js

package main

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const release = `package game
const Max = 3
var Default Sprite
type Node struct{ X int; id int }
func (Node) Pos() int { return 0 }
func (*Node) Move(dx, dy int) {}
func (Node) parent() {}
type Sprite struct{ Node; base; Frame int }
type base struct{ Depth int }
type Drawer interface{ Draw() }
type Parent interface{ Pos() int; parent() }
type cursor struct{ Next *cursor }
func (cursor) Step() {}
func Walk(each ...int) cursor { return cursor{} }
func Sum[T ~int | ~uint](T) {}
type Box[T any] struct{ V T }
func Events() <-chan int { return nil }
`

func apiOf(t *testing.T, source string) api {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "game.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("example.com/game", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return parse(strings.Join(features(pkg.Path(), []*types.Package{pkg}), "\n"))
}

func TestEachKindOfChange(t *testing.T) {
	const breaks, adds, same = "would break", "these are new", ""
	for _, c := range []struct{ from, to, want string }{
		{"const Max = 3", "", breaks},
		{"Max = 3", "Max = 4", breaks},
		{"Max = 3", "Max int = 3", breaks},
		{"Default Sprite", "Default *Sprite", breaks},
		{"dy int)", "dy int8)", breaks},
		{"...int", "[]int", breaks},
		{"<-chan", "chan<-", breaks},
		{"(Node) Pos", "(*Node) Pos", breaks},
		{"X int;", "X uint;", breaks},
		{"id int", "id []int", breaks},
		{"V T }", "V T; f func() }", breaks},
		{"{ Node; base", "{ Node Node; base", breaks},
		{"Depth int", "depth int", breaks},
		{"Frame int }\ntype base struct{", "}\ntype base struct{ Frame int;", breaks},
		{"Draw()", "Draw(); Hide()", breaks},
		{"Draw()", "Draw(); hide()", breaks},
		{"func (Node) parent() {}", "", breaks},
		{"(cursor) Step", "(cursor) step", breaks},
		{"~int | ~uint", "~int", breaks},
		{"Box[T any]", "Box[T comparable]", breaks},

		{"const Max", "const Min = 0\nconst Max", adds},
		{"X int;", "X, Y int;", adds},
		{"(*Node) Move", "(Node) Move", adds},
		{"parent() }", "parent(); Z() }\nfunc (Node) Z() {}", adds},

		{"cursor", "walker", same},
		{"base", "common", same},
		{"dx, dy", "x, y", same},
		{"id int", "key string", same},
		{"[T any] struct{ V T", "[E interface{}] struct{ V E", same},
	} {
		if !strings.Contains(release, c.from) {
			t.Fatalf("the release has no %q", c.from)
		}
		file, changed := filepath.Join(t.TempDir(), "api.txt"), apiOf(t, strings.ReplaceAll(release, c.from, c.to))
		if err := check(apiOf(t, release), file, true); err != nil {
			t.Fatal(err)
		}
		err := check(changed, file, false)
		if (err == nil) != (c.want == same) || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q to %q gave %v, want %q", c.from, c.to, err, c.want)
		}
		recordErr, laterErr := check(changed, file, true), check(changed, file, false)
		if refused := c.want == breaks; (recordErr != nil) != refused || (laterErr != nil) != refused {
			t.Errorf("%q to %q: recording gave %v, and the next check %v", c.from, c.to, recordErr, laterErr)
		}
	}
}

func TestAModuleInBothBuilds(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":                "module example.com/game\n\ngo 1.26\n",
		"game.go":               `package game; import "example.com/game/internal/core"; type Scene core.Scene; func Root() *core.Scene { return nil }`,
		"page_js.go":            "package game; func Mount() {}",
		"window_linux.go":       "package game; func Open() {}",
		"codec/codec.go":        "package codec",
		"internal/core/core.go": "package core; type Scene struct{ nodes []int }",
		"examples/art/art.go":   "package art; func Draw() {}",
		"tool/main.go":          "package main; func Run() {}; func main() {}",
	} {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	const want = `pkg game, func Mount() // js only
pkg game, func Open() // native only
pkg game, func Root() *_1
pkg game, func Root() *_1; type _1 struct
pkg game, package game
pkg game, type Scene struct
pkg game/codec, package codec
`
	got, err := moduleAPI(dir)
	if err != nil || got.String() != want {
		t.Fatalf("got %v:\n%s", err, got)
	}
	if lost := parse(strings.Replace(want, " // js only", "", 1)).without(got).String(); lost != "pkg game, func Mount() // native only\n" {
		t.Errorf("a function that left the native build gave %q", lost)
	}
	if check(got, filepath.Join(dir, "missing.txt"), false) == nil {
		t.Error("a check passed without its file")
	}
}
