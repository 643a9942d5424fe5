//go:build !js

package main

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
)

func TestRenderMatchesReferencePictures(t *testing.T) {
	dir := os.Getenv(mapcases.Variable)
	if dir == "" {
		t.Skip(mapcases.Variable + " is not set")
	}
	cases, err := mapcases.Read(dir)
	if err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.ID, func(t *testing.T) {
			t.Parallel()
			args := append(c.Flags(), "--origin="+c.Origin, "--size", c.Size, c.Map)
			want, err := picture.Load(c.Expected)
			if err != nil {
				t.Fatal(err)
			}
			if err := mapcases.Match(render(t, args...), want, c.Strict); err != nil {
				t.Error(err)
			}
		})
	}
}

// render runs the command, with the picture's name as its last argument.
func render(t *testing.T, args ...string) *image.RGBA {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.png")
	if _, err := execute(t, append(append([]string{"render"}, args...), out)...); err != nil {
		t.Fatal(err)
	}
	got, err := picture.Load(out)
	if err != nil {
		t.Fatal(err)
	}
	return got
}
