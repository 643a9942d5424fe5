//go:build !js

package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

const meterPages = "../../internal/tools/meter/testdata"

func runMeter(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	root := newRootCommand()
	root.SetArgs(append([]string{"meter"}, args...))
	root.SetOut(&out)
	root.SetErr(io.Discard)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

func TestMeterRefusesBeforeItMeasures(t *testing.T) {
	t.Setenv("CHROMIUM", filepath.Join(t.TempDir(), "missing"))
	for flag, want := range map[string]string{
		"--seconds=0":        "above zero",
		"--seconds=NaN":      "--seconds",
		"--size=12":          "WIDTHxHEIGHT",
		"--size=99999x1":     "device pixels",
		"--hold=Sideways":    "no key is named",
		"--repeat=0":         "1 or more",
		"--max=speed=1":      "no figure has that key",
		"--html=no/out.html": "folder does not exist",
		"--json":             "does not name a browser",
	} {
		if out, err := runMeter(t, flag, meterPages); out != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want one with %q", flag, err, want)
		}
	}
}

func TestMeterReportsThenFailsABudget(t *testing.T) {
	browsertest.Chromium(t)
	page := filepath.Join(t.TempDir(), "report.html")
	out, err := runMeter(t, "--json", "--html", page, "--seconds=0.1", "--warmup=0", "--wait=60", "--query=mode=asleep",
		"--max=raf_per_second=0", "--max=canvas_pixels=100", meterPages)
	if want := meterPages + ": canvas_pixels is 2048, over its budget of 100"; err == nil || err.Error() != want {
		t.Errorf("error %v, want %s", err, want)
	}
	var figures map[string]any
	if err := json.Unmarshal([]byte(out), &figures); err != nil || figures["timers_per_second"] != 0.0 {
		t.Errorf("%v in %s", err, out)
	}
	if _, err := os.Stat(page); err != nil {
		t.Error(err)
	}
}
