//go:build !js

package tilemap_test

import (
	"math"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/tilemap"
	"github.com/drowse-engine/drowse/tween"
)

var layerNames = []string{"tiles", "objects", "image", "outer", "inner", "nested tiles", "nested objects", "nested image"}

// everyKind is a map with each kind of layer at the top and inside two groups. Its argument
// adds to the layers' fields, by name.
func everyKind(settings map[string]fields) fstest.MapFS {
	named := func(name string, layer fields) fields { return layer.With(fields{"name": name}).With(settings[name]) }
	kinds := func(prefix string, y int) []fields {
		return []fields{
			named(prefix+"tiles", mapcases.Layer("", 4, 4, stone).With(fields{"offsety": y})),
			named(prefix+"objects", fields{"type": "objectgroup", "objects": []fields{{"gid": tall, "x": 48, "y": y + 24}}}),
			named(prefix+"image", fields{"type": "imagelayer", "image": "tall.png", "offsetx": 80, "offsety": y}),
		}
	}
	inner := named("inner", fields{"type": "group", "layers": kinds("nested ", 48)})
	return mapcases.Files(4, 4, nil, append(kinds("", 0), named("outer", fields{"type": "group", "layers": []fields{inner}}))...)
}

func (g *game) tween(step tween.Step) {
	tween.Start(g.App.Scene, step)
	g.Settle()
}

func TestALayerAndItsNodeAgree(t *testing.T) {
	const d = 50 * time.Millisecond
	faded, hidden := fields{"opacity": 0.5}, fields{"visible": false}
	for way, c := range map[string]struct {
		change  func(*game, *tilemap.Layer)
		same    fields // as the map's file would say it
		alpha   float32
		visible bool
	}{
		"SetAlpha":        {func(_ *game, l *tilemap.Layer) { l.SetAlpha(0.5) }, faded, 0.5, true},
		"Node.SetAlpha":   {func(_ *game, l *tilemap.Layer) { l.Node.SetAlpha(0.5) }, faded, 0.5, true},
		"tween.Alpha":     {func(g *game, l *tilemap.Layer) { g.tween(tween.Alpha(l, 0.5, d)) }, faded, 0.5, true},
		"SetVisible":      {func(_ *game, l *tilemap.Layer) { l.SetVisible(false) }, hidden, 1, false},
		"Node.SetVisible": {func(_ *game, l *tilemap.Layer) { l.Node.SetVisible(false) }, hidden, 1, false},
		"an alpha of NaN": {func(_ *game, l *tilemap.Layer) { l.SetAlpha(float32(math.NaN())) }, fields{"opacity": 0}, 0, true},
		"showing after a fade": {func(g *game, l *tilemap.Layer) {
			g.tween(tween.Alpha(l, 0.5, d))
			l.SetVisible(true)
		}, faded, 0.5, true},
		"fading after hiding": {func(_ *game, l *tilemap.Layer) {
			l.Node.SetVisible(false)
			l.SetAlpha(0.5)
		}, hidden, 0.5, false},
	} {
		for _, name := range layerNames {
			t.Run(way+"/"+name, func(t *testing.T) {
				g := play(t, everyKind(nil))
				first, l := g.Picture(), g.m.Layer(name)
				c.change(g, l)
				for _, when := range []string{"at once", "at rest"} {
					if l.Alpha() != c.alpha || l.Node.Alpha() != c.alpha || l.Visible() != c.visible || l.Node.Visible() != c.visible {
						t.Errorf("%s the layer says %g and %t, its node %g and %t", when, l.Alpha(), l.Visible(), l.Node.Alpha(), l.Node.Visible())
					}
					g.Settle()
				}
				g.AssertAsleep()
				if picture.Compare(g.Picture(), first, 0).Off == 0 {
					t.Fatal("the picture did not change")
				}
				assertAlike(t, "the picture", g.Picture(), play(t, everyKind(map[string]fields{name: c.same})).Picture(), 0)
			})
		}
	}
}

func TestTweensReachEveryKindOfLayer(t *testing.T) {
	const d = 50 * time.Millisecond
	pos, scale, tint := geom.V(3, 5), geom.V(2, 3), drowse.RGB(255, 128, 0)
	for _, name := range layerNames {
		g := play(t, everyKind(nil))
		l := g.m.Layer(name)
		g.tween(tween.Parallel(tween.Pos(l, pos, d), tween.Scale(l, scale, d), tween.Rotation(l, 1, d), tween.Tint(l, tint, d), tween.Alpha(l, 0.25, d)))
		l.SetVisible(true)
		g.m.Layer("outer").SetVisible(true)
		if l.Pos() != pos || l.Scale() != scale || l.Rotation() != 1 || l.Tint() != tint || l.Alpha() != 0.25 {
			t.Errorf("%s is at %v, with scale %v, rotation %g, tint %x and alpha %g", name, l.Pos(), l.Scale(), l.Rotation(), l.Tint(), l.Alpha())
		}
	}
}

func TestAMemberKeepsItsOwnSettingsInAFadedGroup(t *testing.T) {
	const d = 50 * time.Millisecond
	for _, name := range layerNames[4:] {
		t.Run(name, func(t *testing.T) {
			g := play(t, everyKind(nil))
			outer, l := g.m.Layer("outer"), g.m.Layer(name)
			g.tween(tween.Parallel(tween.Alpha(outer, 0.5, d), tween.Alpha(l, 0.25, d)))
			if outer.Alpha() != 0.5 || l.Alpha() != 0.25 || l.Node.Alpha() != 0.25 {
				t.Errorf("the group's alpha is %g, its member's %g and that one's node's %g", outer.Alpha(), l.Alpha(), l.Node.Alpha())
			}
			assertAlike(t, "faded", g.Picture(), play(t, everyKind(map[string]fields{"outer": {"opacity": 0.5}, name: {"opacity": 0.25}})).Picture(), 0)

			outer.Node.SetVisible(false)
			g.Settle()
			if !l.Visible() || !l.Node.Visible() {
				t.Error("hiding the group changed its member's setting")
			}
			outer.Node.SetVisible(true)
			g.tween(tween.Alpha(outer, 1, d))
			g.AssertAsleep()
			assertAlike(t, "restored", g.Picture(), play(t, everyKind(map[string]fields{name: {"opacity": 0.25}})).Picture(), 0)
		})
	}
}

func TestAMembersNodeCanBeSetInAHiddenGroup(t *testing.T) {
	for _, name := range layerNames[4:] {
		g := play(t, everyKind(map[string]fields{"outer": {"visible": false, "opacity": 0}}))
		l := g.m.Layer(name)
		l.Node.SetVisible(false)
		l.Node.SetAlpha(0)
		g.m.Layer("outer").SetVisible(true)
		g.m.Layer("outer").SetAlpha(1)
		g.Settle()
		if l.Visible() || l.Alpha() != 0 {
			t.Errorf("%s has visible %t and alpha %g", name, l.Visible(), l.Alpha())
		}
	}
}

func TestATintsAlphaOutlastsAFade(t *testing.T) {
	tinted := fields{"tintcolor": "#80ffffff"}
	g := play(t, everyKind(map[string]fields{"tiles": tinted}))
	g.tween(tween.Alpha(g.m.Layer("tiles"), 0.25, 50*time.Millisecond))
	assertAlike(t, "faded", g.Picture(), play(t, everyKind(map[string]fields{"tiles": tinted.With(fields{"opacity": 0.25})})).Picture(), 0)
}

func TestAGroupShownThroughItsNodeFetchesItsImages(t *testing.T) {
	g := play(t, everyKind(map[string]fields{"outer": {"opacity": 0}, "objects": {"visible": false}, "image": {"visible": false}}))
	g.tween(tween.Alpha(g.m.Layer("outer"), 1, 50*time.Millisecond))
	assertAlike(t, "faded in", g.Picture(), play(t, everyKind(map[string]fields{"objects": {"visible": false}, "image": {"visible": false}})).Picture(), 0)
}
