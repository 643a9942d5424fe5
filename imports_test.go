//go:build !js

package drowse_test

import (
	"bytes"
	"os"
	"os/exec"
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
	if len(all) < len(coreOrder) {
		t.Fatalf("only %d packages were listed", len(all))
	}
	return all
}

func under(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name+"/", "./"+folder+"/") })
}

// coreOrder is the core from the bottom up. Each imports only those before it, and nothing else of the module.
var coreOrder = []string{
	"./geom", "./internal/engine/frame", "./internal/engine/packer", "./internal/engine/damage", "./internal/engine/input", "./internal/engine/loop",
	"./internal/engine/scene", "./internal/engine/render", "./internal/engine/backend/soft",
	"./internal/engine/backend/glsl", "./internal/engine/backend/webgl", "./internal/engine/core",
	"./internal/engine/format/filekind", "./internal/engine/format/imagefile", "./internal/engine/host/headless", "./internal/engine/host/web", ".",
}

func TestImportsPointDown(t *testing.T) {
	wasm := listPackages(t, "js", "wasm")
	for _, p := range slices.Concat(wasm, listPackages(t, runtime.GOOS, runtime.GOARCH)) {
		rank, isProgram := slices.Index(coreOrder, p.name), p.main || under(p.name, "cmd", "examples", "bench")
		for _, imported := range p.imports {
			switch {
			case !strings.HasPrefix(imported, "."):
			case rank >= 0 && !slices.Contains(coreOrder[:rank], imported),
				!isProgram && under(imported, "cmd", "examples", "bench"):
				t.Errorf("%s imports %s, which lies above it", p.name, imported)
			}
		}
		if under(p.name, "tiled", "physics") {
			forbid(t, p, ".", "./internal/engine/frame", "./internal/engine/scene", "./internal/engine/render", "./internal/engine/core")
		}
	}
	games := 0
	for _, p := range wasm {
		isPublic := !p.main && !strings.Contains(p.name, "/internal/") && !under(p.name, "drowsetest", "cmd", "examples", "bench")
		if isPublic || p.main && slices.Contains(p.deps, ".") {
			games++
			forbid(t, p, "./internal/engine/backend/soft", "./internal/engine/host/headless", "./internal/engine/format/imagefile", "net/http", "image/png")
		}
		if p.name == "./examples/hello" {
			forbid(t, p, "fmt")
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
