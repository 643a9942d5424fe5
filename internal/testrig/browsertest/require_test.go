//go:build linux

package browsertest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// withoutBrowser runs a browser test of this package in a process that has nothing on its PATH.
func withoutBrowser(t *testing.T, flags ...string) (output string, passed bool) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, append(flags, "-test.v", "-test.run=^TestInput$")...)
	cmd.Env = []string{"PATH=" + t.TempDir()}
	out, err := cmd.CombinedOutput()
	return string(out), err == nil
}

func TestAMissingBrowserFailsAndNamesTheScript(t *testing.T) {
	out, passed := withoutBrowser(t)
	for _, want := range []string{"--- FAIL: TestInput", "no Chromium", "./test.sh", "-short"} {
		if passed || !strings.Contains(out, want) {
			t.Errorf("want a failure with %q, got:\n%s", want, out)
		}
	}
}

func TestShortNeedsNoBrowser(t *testing.T) {
	out, passed := withoutBrowser(t, "-test.short")
	if !passed || !strings.Contains(out, "--- SKIP: TestInput") {
		t.Errorf("want a skip, got:\n%s", out)
	}
}
