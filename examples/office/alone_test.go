//go:build !js

package main

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func TestWalksAtOnceAndSleeps(t *testing.T) {
	for _, rate := range []float64{30, 60, 144} {
		v := start(t, drowsetest.Options{RefreshRate: rate})
		v.Serve(func(*drowsetest.Peer) { t.Error("it connected, with no server") })
		from := v.me.Pos
		v.Press(drowse.KeyRight)
		v.Advance(time.Second)
		if v.me.avatar.sprite.Playing() != v.me.avatar.look.walk[protocol.Right] {
			t.Error("it does not walk to the right")
		}
		v.Release(drowse.KeyRight)
		v.AssertAsleep()
		v.AssertNotStalled(time.Second)
		if want := from.Add(geom.V(floor.WalkSpeed, 0)); v.me.Pos.Dist(want) > 7 {
			t.Errorf("at %g Hz, a second led to %v, not %v", rate, v.me.Pos, want)
		}
		if v.camera.Pos().Dist(v.me.Pos.Sub(geom.V(160, 0))) > 0.5 || v.camera.Zoom() != 2 {
			t.Errorf("the camera is at %v and zoom %g", v.camera.Pos(), v.camera.Zoom())
		}
	}
}

func TestTheViewScrollsOnlyAtTheEdgeOfTheDeadZone(t *testing.T) {
	for _, panels := range []string{`{}`, `{"right":433}`} {
		v := start(t, drowsetest.Options{Size: geom.V(1001, 600), PixelRatio: 1.5, RefreshRate: 144, Assets: files("m.tmj", openPlan()), URL: "?map=m.tmj"})
		v.Send("cover", panels)
		v.Advance(time.Second)
		view := v.camera.View()
		work := v.Count(func() { v.Hold(drowse.KeyLeft, time.Second/2) })
		if canvas := 1501 * 900; v.camera.View() != view || work.Pixels > work.Frames*canvas/20 {
			t.Errorf("the first steps moved the view to %v, and cost %+v", v.camera.View(), work)
		}
		v.Press(drowse.KeyRight)
		v.Advance(3 * time.Second)
		body, tag := v.me.avatar.body.ToScreen(geom.Vec{}), v.me.avatar.tag.ToScreen(geom.Vec{})
		for range 100 {
			view = v.camera.View()
			v.Step()
			if v.me.avatar.body.ToScreen(geom.Vec{}).Dist(body) > 0.01 || v.me.avatar.tag.ToScreen(geom.Vec{}).Dist(tag) > 0.01 || v.camera.View().Min.X <= view.Min.X {
				t.Fatalf("with panels %s the visitor shakes, or the view does not scroll", panels)
			}
		}
	}
}

// openPlan returns a large empty map with the start in its middle.
func openPlan() string {
	rows := slices.Repeat([]string{strings.Repeat(".", 80)}, 20)
	rows[10] = strings.Repeat(".", 30) + "s" + strings.Repeat(".", 49)
	return string(officetest.Plan(rows...))
}

func TestTheFountainStopsWhileNobodyLooks(t *testing.T) {
	v := start(t, drowsetest.Options{Size: geom.V(320, 240)})
	v.standAt(47, 35)
	frames := func() int { return v.Count(func() { v.Advance(time.Second) }).Frames }
	if frames() == 0 {
		t.Fatal("the fountain is not in view")
	}
	v.SetFocused(false)
	v.AssertAsleep()
	v.SetFocused(true)
	v.Advance(50 * time.Second)
	if frames() == 0 {
		t.Error("it did not go on")
	}
	v.Advance(10 * time.Second)
	v.AssertAsleep()
}

func TestTheStartSleepsOnAnyScreen(t *testing.T) {
	v := start(t, drowsetest.Options{})
	for _, s := range [][3]float32{{390, 844, 3}, {1366, 768, 1.25}, {1920, 1080, 1}, {3840, 2160, 1}} {
		v.Resize(geom.V(s[0], s[1]), s[2])
		v.AssertAsleep()
		if pixels := v.camera.Zoom() * s[2]; pixels-float32(int(pixels+0.001)) > 0.001 {
			t.Errorf("%v: a map pixel is %g of the screen's", s, pixels)
		}
	}
}

func TestTheLobby(t *testing.T) {
	v := start(t, drowsetest.Options{Size: geom.V(480, 320)})
	v.standAt(12, 8)
	v.Hold(drowse.KeyUp, time.Second) // into the reception desk
	v.Settle()
	v.camera.reset(v.room.Bounds())
	v.updateView()
	v.Settle()
	v.AssertPicture("lobby")
}

func TestDrawCalls(t *testing.T) {
	for _, off := range []string{"caches,partial,opaque", ""} {
		v := start(t, drowsetest.Options{URL: "?off=" + off})
		if off != "" && v.redraw().DrawCalls > 2 {
			t.Errorf("a full redraw takes %d draw calls", v.redraw().DrawCalls)
		}
		v.Hold(drowse.KeyRight, time.Second/2)
		v.Press(drowse.KeyRight)
		// The frames that add a strip to a cache take more.
		few := 0
		for range 60 {
			if c := v.Count(v.Step); c.Frames == 1 && c.DrawCalls <= 2 {
				few++
			}
		}
		if few < 45 {
			t.Errorf("?off=%s: only %d of 60 frames of a walk took at most 2 draw calls", off, few)
		}
	}
}

func TestASteadyWalkAllocatesNothing(t *testing.T) {
	v := start(t, drowsetest.Options{Size: geom.V(320, 240), URL: "?off=caches"})
	v.Hold(drowse.KeyRight, 2*time.Second)
	v.Hold(drowse.KeyLeft, 2*time.Second)
	v.Press(drowse.KeyRight)
	if allocations := testing.AllocsPerRun(60, v.Step); allocations > 0 {
		t.Errorf("%g allocations a frame", allocations)
	}
}

func TestLostContextsAndAResizeInSleep(t *testing.T) {
	size := geom.V(400, 300)
	v := start(t, drowsetest.Options{Size: size, DrawAll: true})
	v.Hold(drowse.KeyRight, time.Second/4)
	v.Settle()
	before := v.Picture()
	for range 3 {
		v.LoseContext()
		v.Resize(geom.V(300, 200), 2)
		v.Settle()
		v.Resize(size, 1)
		v.AssertAsleep()
	}
	if d := picture.Compare(v.Picture(), before, 0); d.Off > 0 {
		t.Error(d)
	}
}

func TestAClickWalksAroundWalls(t *testing.T) {
	plan := officetest.Plan("s.#..", "..#..", "..#..", ".....")
	v := start(t, drowsetest.Options{Assets: files("a b/m.tmj", string(plan)), URL: "?map=./a%20b/m.tmj"})
	v.Hold(drowse.KeyRight, time.Second)
	if v.me.Pos.X != 64-floor.BodySize/2 {
		t.Fatalf("the wall stopped it at %v", v.me.Pos)
	}
	v.Click(v.camera.ToScreen(cell(4, 0)))
	v.AssertAsleep()
	if v.me.Pos.Dist(cell(4, 0)) > 1 || v.me.goal.Visible() {
		t.Errorf("the click led to %v", v.me.Pos)
	}
}

func TestWheelPinchAndTap(t *testing.T) {
	v := start(t, drowsetest.Options{})
	from := v.me.Pos
	v.Touch(1, geom.V(500, 300))
	v.Step()
	v.Touch(2, geom.V(600, 300))
	v.Step()
	v.Touch(2, geom.V(700, 300))
	v.Step()
	v.Lift(2)
	v.Step()
	v.Lift(1)
	v.AssertAsleep()
	if v.camera.Zoom() != 4 || v.me.Pos != from {
		t.Errorf("a pinch gave zoom %g, and a walk to %v", v.camera.Zoom(), v.me.Pos)
	}
	v.Touch(1, v.camera.ToScreen(cell(14, 9)))
	v.Lift(1)
	v.AssertAsleep()
	if v.me.Pos.Dist(cell(14, 9)) > 1 {
		t.Errorf("a tap led to %v", v.me.Pos)
	}
	v.Wheel(geom.V(0, 1e6))
	v.Step()
	if v.camera.Zoom() != minZoom {
		t.Errorf("the wheel gave zoom %g", v.camera.Zoom())
	}
}

func TestBrokenMapsAreNamed(t *testing.T) {
	assets := files("cut.tmj", `{"width": 3, "layers": [`, "full.tmj", string(officetest.Plan("##")),
		protocol.ConfigFile, `{"map":"first.tmj"}`,
		"iso.tmj", strings.Replace(string(officetest.Plan("s")), "orthogonal", "isometric", 1))
	for query, want := range map[string]string{
		"map=cut.tmj": "cut.tmj", "map=missing.tmj": "first.tmj", "map=client/shadow.png": "shadow.png",
		"map=full.tmj": "nowhere to stand", "map=iso.tmj": "orthogonal", "map=https://example.invalid/m.tmj": "relative", "off=speed": "caches",
	} {
		err := errors.New("no set-up")
		drowsetest.Run(t, config, func(app *drowse.App) error { err = setup(app); return nil }, drowsetest.Options{Assets: assets, URL: "?" + query})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("?%s: %v", query, err)
		}
	}
}
