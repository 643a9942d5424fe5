//go:build !js

package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
)

// folder takes names and contents in turn.
func folder(t *testing.T, pairs ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(pairs, 2) {
		if err := os.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func builtSite(t *testing.T) string { return folder(t, "index.html", "the page") }

func execute(ctx context.Context, out, log io.Writer, args ...string) error {
	cmd := command()
	cmd.SetArgs(append([]string{"--addr", "127.0.0.1:0"}, args...))
	cmd.SetOut(out)
	cmd.SetErr(log)
	return cmd.ExecuteContext(ctx)
}

// startServer runs the command until the test ends, when it must stop without an error.
func startServer(t *testing.T, args ...string) (url string, log *officetest.Log) {
	t.Helper()
	reader, writer := io.Pipe()
	log, result := new(officetest.Log), make(chan error, 1)
	go func() {
		err := execute(t.Context(), writer, log, args...)
		writer.CloseWithError(err)
		result <- err
	}()
	line, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := <-result; err != nil {
			t.Error(err)
		}
	})
	return strings.TrimSpace(strings.TrimPrefix(line, "The office is at")), log
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url) //nolint:noctx // the test's own server
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body)))
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("want an error with %q, got: %v", part, err)
		}
	}
}

func TestServesUntilItIsStopped(t *testing.T) {
	t.Setenv("OFFICE_TOKEN", "secret")
	url, _ := startServer(t, "--site", builtSite(t), "--maps", "../assets")
	for path, want := range map[string]string{
		"": "the page", "roof.tmj": "floorLayer", "healthz": `"ok"`,
		"office-server.json": `{"map":"office.tmj","socket":"ws","token":true}`,
	} {
		if body := get(t, url+path); !strings.Contains(body, want) {
			t.Errorf("GET /%s: %.80q", path, body)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	site := builtSite(t)
	for _, args := range [][]string{
		{"--site", t.TempDir()},
		{"--maps", filepath.Join(site, "missing"), "--site", site},
		{"--maps", site, "--site", site},
		{"--map", "../office.tmj", "--maps", "../assets", "--site", site},
		{"--token", ""},
		{"--token", " \n"},
		{"--nats-creds", "user.creds"},
		{"--nats-ca", "ca.pem"},
		{"--max-clients", "0"},
		{"--addr", "no port"},
	} {
		if err := execute(t.Context(), io.Discard, io.Discard, args...); err == nil || !strings.HasPrefix(err.Error(), args[0]) {
			t.Errorf("%q: %v", args, err)
		}
	}
	t.Setenv("OFFICE_TOKEN", " ")
	expectError(t, execute(t.Context(), io.Discard, io.Discard), "OFFICE_TOKEN is empty")
}

func TestWAMFilesAreNamed(t *testing.T) {
	const wam = `{"mapUrl": "./m.tmj"}`
	site, maps := builtSite(t), folder(t, "m.tmj", string(officetest.Plan("..")), "a.wam", wam, "B.WAM", wam)
	_, log := startServer(t, "--site", site, "--maps", maps)
	if log.Count("WARN") != 2 || log.Count("a.wam") != 1 || log.Count("B.WAM") != 1 || log.Count("exits") != 2 {
		t.Errorf("the log:\n%s", log)
	}
	expectError(t, execute(t.Context(), io.Discard, io.Discard, "--site", site, "--maps", maps, "--map", "a.wam"), "a.wam", "mapUrl")
	onlyWAM := folder(t, "a.wam", wam, "package.json", "{}")
	expectError(t, execute(t.Context(), io.Discard, io.Discard, "--site", site, "--maps", onlyWAM), "no usable map", "a.wam", "mapUrl")
}
