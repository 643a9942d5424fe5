//go:build !js

package main

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/gallery/internal/gallerytest"
)

func TestScenes(t *testing.T) {
	g := gallerytest.Run(t, config, setup)
	g.Advance(time.Second)
	g.Tap(drowse.KeySpace)
	g.AssertAsleep()
	g.AssertPicture("picture")
	g.Activate("Resume")
	g.AssertIdleBehavior()
}
