//go:build !js

package manual

import (
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// The checks share one importer, which reads the compiler's export data.
var (
	positions = token.NewFileSet()
	exports   = map[string]string{} // the file that has it, by import path
	imports   = importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
)

// findExports has the go command compile the packages that files import.
func findExports(files []*ast.File) error {
	var missing []string
	for _, file := range files {
		for _, spec := range file.Imports {
			if path, _ := strconv.Unquote(spec.Path.Value); exports[path] == "" {
				missing = append(missing, path)
			}
		}
	}
	if len(missing) == 0 {
		return nil
	}
	list := exec.Command("go", append([]string{"list", "-export", "-f", "{{.ImportPath}}\t{{.Export}}\t{{.Dir}}"}, missing...)...)
	var complaint strings.Builder
	list.Stderr = &complaint
	out, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list: %w\n%s", err, &complaint)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		exports[fields[0]] = fields[1]
		// Reading the folder makes go test drop its cached result when the package changes.
		if _, err := os.ReadDir(fields[2]); err != nil {
			return err
		}
	}
	return nil
}

// checkProgram type-checks the files of one package.
func checkProgram(sources ...string) error {
	var files []*ast.File
	for _, source := range sources {
		file, err := parse(source)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	return check(files, false)
}

func parse(source string) (*ast.File, error) {
	return parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
}

func check(files []*ast.File, allowUnused bool) error {
	if err := findExports(files); err != nil {
		return err
	}
	var faults []error
	config := types.Config{Importer: imports, Error: func(err error) {
		if !allowUnused || !strings.Contains(err.Error(), " and not used") {
			faults = append(faults, err)
		}
	}}
	_, _ = config.Check("page", positions, files, nil) // Error has heard of every fault
	return errors.Join(faults...)
}

// from makes the errors in what follows name a line of a page.
func from(path string, line int) string { return fmt.Sprintf("//line %s:%d\n", path, line) }
