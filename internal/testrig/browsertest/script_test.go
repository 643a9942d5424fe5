//go:build linux

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runScript runs test.sh on a machine whose programs are the given shell scripts, and returns what it prints.
// In a script, "report" prints how the program was called.
func runScript(t *testing.T, programs map[string]string, args ...string) string {
	dir := t.TempDir()
	machine := map[string]string{"go": "report", "sudo": "report", "dirname": "echo ../../..", "uname": "echo Linux", "id": "echo 0", "grep": "false"}
	for _, set := range []map[string]string{machine, programs} {
		for name, script := range set {
			script = "#!/bin/sh\nreport() { echo \"> " + name + " $*\"; }\n" + strings.ReplaceAll(script, "report", `report "$@"`)
			if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o755); err != nil {
				t.Fatal(err)
			}
		}
	}
	cmd := exec.CommandContext(t.Context(), "../../../test.sh", args...)
	cmd.Env = []string{"PATH=" + dir}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestTheScriptAnnouncesInstallsAndTests(t *testing.T) {
	type programs = map[string]string
	for name, c := range map[string]struct {
		programs programs
		args     []string
		want     []string // in this order
		unwanted string
	}{
		"root on a bare Debian": {
			programs: programs{"apt-get": "report", "env": `shift; "$@"`},
			args:     []string{"-run", "A|B"},
			want:     []string{"Installing chromium firefox-esr webkit2gtk-driver", "> apt-get update", "> apt-get install", "Fetching go1.", "> go test -timeout 18m ./... -run A|B\n"},
			unwanted: "sudo",
		},
		"a user who has Chrome": {
			programs: programs{"apt-get": "report", "id": "echo 1000", "google-chrome": ""},
			want:     []string{"Installing firefox-esr", "> sudo apt-get update", "> sudo env", "> go test"},
			unwanted: "chromium",
		},
		"a user whom sudo refuses": {
			programs: programs{"dnf": "report", "id": "echo 1000", "sudo": "false"},
			want:     []string{"by hand: WebKitWebDriver", "sudo dnf install -y chromium firefox", "That failed", "> go test"},
			unwanted: "> dnf",
		},
		"nothing is missing": {
			programs: programs{"apt-get": "report", "dpkg-query": "echo installed", "chromium": "", "firefox": ""},
			want:     []string{"> go test"},
			unwanted: "apt-get",
		},
		"macOS": {
			programs: programs{"uname": "echo Darwin", "brew": "report", "id": "echo 501"},
			want:     []string{"Installing", "> brew install --cask google-chrome firefox", "> go test"},
			unwanted: "sudo",
		},
		"Windows": {
			programs: programs{"uname": "echo MINGW64_NT", "pacman": "report"},
			want:     []string{"winget install", "> go test"},
			unwanted: "pacman",
		},
		"-short": {
			programs: programs{"apt-get": "report"},
			args:     []string{"-v", "-short"},
			want:     []string{"> go test -timeout 18m ./... -v -short"},
			unwanted: "apt-get",
		},
		"--install": {
			programs: programs{"apk": "report; [ $1 = add ]"},
			args:     []string{"--install"},
			want:     []string{"> apk add chromium"},
			unwanted: "> go",
		},
	} {
		out := runScript(t, c.programs, c.args...)
		rest, inOrder := out, true
		for _, want := range c.want {
			_, after, found := strings.Cut(rest, want)
			rest, inOrder = after, inOrder && found
		}
		if !inOrder || strings.Contains(out, c.unwanted) {
			t.Errorf("%s: want %q without %q, got:\n%s", name, c.want, c.unwanted, out)
		}
	}
}
