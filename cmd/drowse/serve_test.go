//go:build !js

package main

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// startServe runs drowse serve until the test ends, and returns the URL it prints.
func startServe(t testing.TB, pkg string) string {
	t.Helper()
	reader, writer := io.Pipe()
	root := newRootCommand()
	root.SetArgs([]string{"serve", pkg, "--addr", "127.0.0.1:0"})
	root.SetOut(writer)
	root.SetErr(io.Discard)
	done := make(chan error, 1)
	go func() {
		defer writer.Close()
		done <- root.ExecuteContext(t.Context())
	}()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	line, _ := bufio.NewReader(reader).ReadString('\n')
	url := regexp.MustCompile(`http://\S+`).FindString(line)
	if url == "" {
		t.Fatalf("serve printed %q", line)
	}
	return url
}

func TestServePrintsAWorkingURL(t *testing.T) {
	browsertest.Open(t, startServe(t, sitetest.Game(t)), browsertest.Options{}).WaitFor(`window.word === "one"`)
}

// BenchmarkSaveToFrame times from saving the starter game's main.go until the
// reloaded page has drawn. Each save is code that the build cache has not seen.
func BenchmarkSaveToFrame(b *testing.B) {
	game := newGame(b)
	path := filepath.Join(game, "main.go")
	source := read(b, path)
	page := browsertest.Open(b, startServe(b, game), browsertest.Options{Width: 1280, Height: 720})
	page.WaitFirstFrame()
	page.WaitQuiet()
	for b.Loop() {
		page.Eval("window.outdated = true", nil)
		sitetest.Write(b, path, fmt.Sprintf("%s\nfunc init() { println(%d) }\n", source, time.Now().UnixNano()))
		page.WaitFor("!window.outdated && probe.counts.frames > 0")
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/save")
}
