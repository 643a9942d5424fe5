package drowsetest

import (
	"errors"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/format/shadersum"
)

// checkTranslations returns an error if a linked shader's translation is stale. A test runs the Go function,
// so it would pass while a browser shows the old one.
var checkTranslations = sync.OnceValue(func() error {
	hasTests := map[string]bool{}
	for _, file := range effect.SourceFiles() {
		// With -trimpath, or on another machine, there is no source to compare with.
		if _, err := os.Stat(file); err == nil {
			hasTests[filepath.Dir(file)] = hasTests[filepath.Dir(file)] || strings.HasSuffix(file, "_test.go")
		}
	}
	var errs []error
	for dir, withTests := range hasTests {
		headers, err := shadersum.Headers(dir, withTests)
		errs = append(errs, err)
		for _, header := range headers {
			errs = append(errs, header.Check(packageDir))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("%w\nRun \"drowse shaders\" or \"go generate\" in that package", err)
	}
	return nil
})

func packageDir(importPath string) (string, error) {
	pkg, err := build.Import(importPath, ".", build.FindOnly)
	return pkg.Dir, err
}
