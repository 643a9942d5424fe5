//go:build !js

package main

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// asCommand is the variable that makes this test program the drowse command, for what needs a process of its own.
const asCommand = "DROWSE_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
		return
	}
	browsertest.Main(m)
}

// execute runs drowse with these arguments and returns its standard output.
func execute(t testing.TB, args ...string) (string, error) {
	var out bytes.Buffer
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(t.Output())
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		out, err := execute(t, cmd.Name(), "--help")
		if _, examples, _ := strings.Cut(out, "Examples:"); err != nil || !strings.Contains(examples, "drowse "+cmd.Name()) {
			t.Errorf("drowse %s --help gave %v:\n%s", cmd.Name(), err, out)
		}
	}
}

func TestVersionAndCompletion(t *testing.T) {
	for args, want := range map[string]string{
		"version":                       "drowse " + version() + " go1",
		"__complete completion z":       "zsh",
		"__complete build --compress b": "best",
	} {
		if out, err := execute(t, strings.Fields(args)...); err != nil || !strings.Contains(out, want) {
			t.Errorf("drowse %s gave %v:\n%s", args, err, out)
		}
	}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	for args, want := range map[string]string{
		"biuld":                        "build",
		"new my game":                  "in quotes",
		"new .":                        "is not empty",
		"build --nope":                 "drowse build --help",
		"build . out":                  "name the output with -o",
		"build --compress=max":         "quick, best or none",
		"build --output=":              "needs a folder",
		"build --desktop --offline":    "--offline is for a site",
		"build --desktop windows .":    "write --desktop=windows",
		"build --desktop=plan9":        "linux, windows or macos",
		"build --desktop --param x":    "name=value",
		"build --desktop --page-url x": "https://",
		"build --name x":               "add --desktop",
		"run ./nowhere level=1":        "./nowhere: no such folder",
		"run --level=1":                "or after --",
		"run window-size=big":          "such as 1280x720",
		"run -- --pixel-ratio 99":      "0.25 to 8",
		"serve ./nowhere --addr 0":     "no such folder",
		"serve --addr 127.0.0.1:99999": "--addr",
	} {
		if _, err := execute(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("drowse %s gave %v, want an error with %q", args, err, want)
		}
	}
}
