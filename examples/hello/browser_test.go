//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestInChromium(t *testing.T) {
	page := browsertest.Play(t, ".", browsertest.Options{Width: 480, Height: 200})
	page.AssertAsleep()
	start := drowsetest.Run(t, config, setup, drowsetest.Options{Size: geom.V(480, 200)}).Picture()
	if d := picture.Compare(page.Screenshot(), start, 2); d.Off > 0 {
		t.Errorf("WebGL2 and the software renderer differ: %v", d)
	}
	page.Hold("ArrowRight", 5)
	page.AssertAsleep()
	if picture.Compare(page.Screenshot(), start, 2).Off == 0 {
		t.Error("the hero did not move")
	}
}
