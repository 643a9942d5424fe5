//go:build !js

package drowse_test

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/drowse-engine/drowse"

// listed is a package of the module, by its path from the root, which is ".".
type listed struct {
	name                 string
	main                 bool
	imports, deps, files []string
}

func listPackages(t *testing.T, goos, goarch string) (all []listed) {
	const format = `{{.ImportPath}}|{{.Name}}|{{join .Imports "\t"}}|{{join .Deps "\t"}}|{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\t"}}{{end}}`
	cmd := exec.Command("go", "list", "-e", "-f", format, "./...")
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	split := func(list string) []string { return strings.FieldsFunc(list, func(r rune) bool { return r == '\t' }) }
	short := strings.NewReplacer(module+"/", "./", module, ".")
	for line := range strings.Lines(string(out)) {
		f := strings.Split(strings.TrimRight(line, "\r\n"), "|")
		all = append(all, listed{short.Replace(f[0]), f[1] == "main", split(short.Replace(f[2])), split(short.Replace(f[3])), split(f[4])})
	}
	if len(all) < len(levels) {
		t.Fatalf("only %d packages were listed", len(all))
	}
	return all
}

func under(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name+"/", "./"+folder+"/") })
}

const engine = "./internal/engine/"

// levels is the engine from the bottom up, as in docs/architecture.md. A package may import those
// that are listed before it. A name also covers the folders below it.
var levels = [][]string{
	{"./geom", engine + "frame", engine + "vector", engine + "packer", engine + "damage", engine + "input", engine + "loop", engine + "format"},
	{engine + "device", engine + "platform"},
	{engine + "scene", engine + "render"},
	{engine + "core"},
	{engine + "backend"},
	{engine + "host"},
	{"."},
	{engine + "ext"},
}

// rank returns a package's place in levels, or -1.
func rank(name string) int {
	return slices.IndexFunc(slices.Concat(levels...), func(folder string) bool {
		return name == folder || folder != "." && strings.HasPrefix(name, folder+"/")
	})
}

func isProgram(p listed) bool { return p.main || under(p.name, "cmd", "examples", "bench") }

// isOptional is true for the public packages that a game may add to drowse, and their private ones.
func isOptional(p listed) bool {
	return rank(p.name) < 0 && !isProgram(p) && !under(p.name, "internal", "drowsetest")
}

// isDriver is true for a sub-package of a host.
func isDriver(name string) bool { return path.Dir(path.Dir(name)) == path.Clean(engine+"host") }

// refuse returns why a package must not import another of the module, or "".
func refuse(p listed, imported string) string {
	top, _, _ := strings.Cut(strings.TrimPrefix(p.name, "./"), "/")
	switch from, to := rank(p.name), rank(imported); {
	case under(p.name, "internal/engine") && from < 0:
		return "it has no place among the engine's levels"
	case from >= 0 && (to < 0 || to > from):
		return "that is above it"
	case under(p.name, "internal/engine/backend") && to >= rank(engine+"scene") && to < from:
		return "a renderer sees frames, and not the scene"
	case isDriver(p.name) && to >= rank(engine+"scene") && to < from:
		return "a driver sees its device and its host, and not the game"
	case !isProgram(p) && under(imported, "cmd", "examples", "bench"):
		return "that is a program"
	case under(imported, "internal/testrig") && !under(p.name, "internal/testrig", "bench"):
		return "test rigs are for tests"
	case under(p.name, "drowsetest") && under(imported, "internal/tools"):
		return "games do not carry the tools"
	case isOptional(p) && under(imported, "drowsetest"):
		return "only a test brings fakes"
	case isOptional(p) && under(imported, "internal") && !under(imported,
		"internal/engine/ext", "internal/engine/device", "internal/engine/frame", "internal/engine/vector", "internal/engine/loop", "internal/engine/format") &&
		(!isDriver(imported) || path.Base(imported) != top):
		return "an optional package reaches the engine through package ext"
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	optional := 0
	for _, p := range slices.Concat(listPackages(t, "js", "wasm"), listPackages(t, runtime.GOOS, runtime.GOARCH)) {
		if isOptional(p) {
			optional++
		}
		for _, imported := range p.imports {
			if why := refuse(p, imported); why != "" && strings.HasPrefix(imported, ".") {
				t.Errorf("%s must not import %s: %s", p.name, imported, why)
			}
		}
		if under(p.name, "tiled", "physics", "pathfind") {
			forbid(t, p, ".", engine+"frame", engine+"scene", engine+"render", engine+"core")
		}
	}
	within(t, "optional packages", optional, 20, 1000)
}

func TestTheImportRulesRefuse(t *testing.T) {
	for _, pair := range [][2]string{
		{"./text", engine + "core"}, {"./tilemap/internal/tiles", engine + "scene"}, {"./sound", engine + "host/web"},
		{"./sound", engine + "host/web/save"}, {"./sound", "./drowsetest"}, {"./ui", "./internal/tools/site"},
		{engine + "scene", engine + "core"}, {engine + "core", "."}, {engine + "core", "./tween"}, {engine + "novel", "./geom"},
		{engine + "host/web/sound", engine + "core"}, {engine + "backend/soft", engine + "scene"},
		{"./internal/tools/site", "./internal/testrig/law"}, {"./ui", "./examples/hello"},
	} {
		if refuse(listed{name: pair[0]}, pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}

func TestInternalHasThreeParts(t *testing.T) {
	paths, _ := filepath.Glob("internal/[^.]*") // fails only for a bad pattern
	equal(t, "folders", filepath.ToSlash(strings.Join(paths, " ")), "internal/engine internal/testrig internal/tools")
}

// An optional package could use a type of core or scene without importing it, if ext handed one out.
func TestExtHandsOutNoEngineObject(t *testing.T) {
	plainData := []string{"core.Stats", "scene.Source", "scene.Pass", "scene.SinglePass", "scene.OpaquePass", "scene.BlendedPass", "scene.LivePass", "scene.EveryPass", "scene.MaxRecords"}
	paths, _ := filepath.Glob(engine + "ext/*.go")
	deeper, _ := filepath.Glob(engine + "ext/*/*.go")
	exported := map[string]int{}
	for _, name := range append(paths, deeper...) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				exported[filepath.Base(filepath.Dir(name))]++
				node.Body = nil
			case *ast.SelectorExpr:
				used := types.ExprString(node)
				if (strings.HasPrefix(used, "core.") || strings.HasPrefix(used, "scene.")) && !slices.Contains(plainData, used) {
					t.Errorf("%s exports %s", name, used)
				}
			}
			return true
		})
	}
	within(t, "functions of ext", exported["ext"], 20, 60)
	within(t, "functions of ext/effect", exported["effect"], 20, 60)
}

func TestAGameLinksOnlyWhatABrowserNeeds(t *testing.T) {
	games := 0
	for _, p := range listPackages(t, "js", "wasm") {
		if isOptional(p) && !strings.Contains(p.name, "/internal/") || p.name == "." || p.main && slices.Contains(p.deps, ".") {
			games++
			forbid(t, p, engine+"backend/soft", engine+"host/headless", engine+"format/imagefile", "net/http", "image/png")
		}
		if p.name == "./examples/hello" {
			forbid(t, p, "fmt", engine+"ext")
		}
		if under(p.name, "internal/engine/host/web", "internal/engine/backend/webgl", "bench/limit", "bench/peers") {
			continue
		}
		if slices.Contains(p.imports, "syscall/js") {
			t.Errorf("%s imports syscall/js", p.name)
		}
		for _, file := range p.files {
			if source, err := os.ReadFile(file); err != nil || bytes.Contains(source, []byte("\n//go:wasmimport")) {
				t.Errorf("%s has a wasmimport, or cannot be read: %v", file, err)
			}
		}
	}
	within(t, "games and public packages", games, 10, 1000)
}

func forbid(t *testing.T, p listed, names ...string) {
	t.Helper()
	for _, name := range names {
		if slices.Contains(p.deps, name) {
			t.Errorf("%s links %s", p.name, name)
		}
	}
}
