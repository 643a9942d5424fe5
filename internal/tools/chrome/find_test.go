//go:build !js

package chrome

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestUsualPlaces(t *testing.T) {
	for name, value := range map[string]string{"LocalAppData": "", "ProgramFiles": "C:/P", "ProgramFiles(x86)": "C:/P86", "HOME": "/Users/zoë"} {
		t.Setenv(name, value)
	}
	for system, best := range map[string][]string{
		"windows": {"C:/P86/Google/Chrome/Application/chrome.exe", "C:/P/Microsoft/Edge/Application/msedge.exe", "C:/P86/Microsoft/Edge/Application/msedge.exe"},
		"darwin":  {"/Users/zoë/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"},
		"linux":   {"chromium", "microsoft-edge"},
	} {
		var found []string
		for _, name := range candidates(system) {
			name = filepath.ToSlash(name)
			if slices.Contains(best, name) {
				found = append(found, name)
			} else if strings.Index(name, "/") > len("C:") {
				t.Errorf("%s would run %s from the working directory", system, name)
			}
		}
		if !slices.Equal(found, best) {
			t.Errorf("%s tries %q, want %q", system, found, best)
		}
	}
}
