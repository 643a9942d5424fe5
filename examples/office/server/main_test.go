//go:build !js

package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func builtSite(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte("the page"), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func execute(ctx context.Context, out io.Writer, args ...string) error {
	cmd := command()
	cmd.SetArgs(append([]string{"--addr", "127.0.0.1:0"}, args...))
	cmd.SetOut(out)
	cmd.SetErr(io.Discard)
	return cmd.ExecuteContext(ctx)
}

func TestServesUntilItIsStopped(t *testing.T) {
	t.Setenv("OFFICE_TOKEN", "secret")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reader, writer := io.Pipe()
	site, result := builtSite(t), make(chan error, 1)
	go func() {
		err := execute(ctx, writer, "--site", site, "--maps", "../assets")
		writer.CloseWithError(err)
		result <- err
	}()
	line, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	url := strings.TrimSpace(strings.TrimPrefix(line, "The office is at"))
	for path, want := range map[string]string{
		"": "the page", "roof.tmj": "floorLayer", "healthz": `"ok"`,
		"office-server.json": `{"map":"office.tmj","socket":"ws","token":true}`,
	} {
		response, err := http.Get(url + path) //nolint:noctx // the test's own server
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if err != nil || !strings.Contains(string(body), want) {
			t.Errorf("GET /%s: %.80q, %v", path, body, err)
		}
	}
	stop()
	if err := <-result; err != nil {
		t.Error(err)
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
		{"--max-clients", "0"},
		{"--addr", "no port"},
	} {
		if err := execute(t.Context(), io.Discard, args...); err == nil || !strings.HasPrefix(err.Error(), args[0]) {
			t.Errorf("%q: %v", args, err)
		}
	}
}
