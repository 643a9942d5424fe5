//go:build !js

package crossbrowser

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

type launcher func(ctx context.Context, path, dir string) (driver, error)

// sharedBrowser starts when a test first needs it. It is replaced after a test that
// fails, so that one crash or hang does not fail all the tests that follow.
type sharedBrowser struct {
	program program
	launch  launcher
	driver  driver // nil unless it runs
	dir     string
}

var sharedBrowsers []*sharedBrowser

func shared(name string, p program, launch launcher) browser {
	b := &sharedBrowser{program: p, launch: launch}
	sharedBrowsers = append(sharedBrowsers, b)
	return browser{name, b.open}
}

func (b *sharedBrowser) open(t testing.TB) tab {
	path := browsertest.Require(t, b.program.find)
	t.Cleanup(func() {
		if t.Failed() {
			b.logOutput(t)
			b.stop()
		}
	})
	if b.driver == nil {
		check(t, b.start(path))
	}
	return newDrivenTab(t, b.driver)
}

func (b *sharedBrowser) start(path string) (err error) {
	if b.dir, err = os.MkdirTemp("", "drowse-browser-"); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	b.driver, err = b.launch(ctx, path, b.dir)
	return err
}

func (b *sharedBrowser) stop() {
	if b.driver != nil {
		b.driver.close()
		_ = os.RemoveAll(b.dir)
	}
	b.driver = nil
}

// logOutput shows what each program printed last, which is where a crash names its cause.
func (b *sharedBrowser) logOutput(t testing.TB) {
	const shown = 1000
	files, _ := os.ReadDir(b.dir) // none if it never started
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), logSuffix); ok {
			text, _ := os.ReadFile(filepath.Join(b.dir, file.Name()))
			t.Logf("%s printed last:\n%s", name, text[max(len(text)-shown, 0):])
		}
	}
}
