package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
)

func TestEveryScreenHasRoomForTheControls(t *testing.T) {
	p := open(t, nil, drowsetest.Options{URL: lateDemo})
	for _, size := range []geom.Vec{desktop, upright, sideways, geom.V(320, 500), geom.V(568, 280), geom.V(768, 1024), geom.V(3840, 2160)} {
		p.Resize(size, 1)
		p.Advance(time.Second)
		var taken []geom.Rect
		for _, name := range []string{"Settings", "Light the sun", "Harbor", "Journal", "Buy Firefly jar"} {
			r := p.control(name).Rect
			if !r.In(geom.Rect{Max: size}) || min(r.Size().X, r.Size().Y) < 40 || slices.ContainsFunc(taken, r.Overlaps) {
				t.Errorf("at %v, %q lies at %v, beside %v", size, name, r, taken)
			}
			taken = append(taken, r)
		}
		if lamp := p.control("Tend the lamp").Rect; lamp.Size().Y < 50 || slices.ContainsFunc(taken, lamp.Overlaps) {
			t.Errorf("at %v, the lighthouse lies at %v", size, lamp)
		}
	}
}

func TestACardExplainsItselfToTheMouseAndToTheFocus(t *testing.T) {
	p := open(t, nil, drowsetest.Options{URL: lateDemo})
	shows := func(part string) bool {
		p.Advance(time.Second)
		return slices.ContainsFunc(text.Labels(p.App), func(l *text.Label) bool { return strings.Contains(l.Text(), part) })
	}
	p.MoveMouse(p.control("Buy Cottage").Rect.Center().Sub(geom.V(150, 0)))
	if !shows("candle in the window") {
		t.Error("no tooltip under the mouse")
	}
	p.MoveMouse(geom.V(10, 300))
	p.moveTo("Buy Firefly jar", func() { p.Tab() })
	if !shows("paid in jam") || shows("candle in the window") {
		t.Error("the tooltip did not follow the focus")
	}
}
