//go:build !js

package drowse_test

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

func TestAnIdleHourRunsNothing(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 10, red, 50, 50)
	g.app.OnUpdate(func(t drowse.Tick) { hero.Move(t.Input.Arrows()) })
	g.AssertAsleep()
	before := g.app.Now()
	equal(t, "work", g.over(time.Hour), drowsetest.Counts{})
	equal(t, "the clock", g.app.Now()-before, time.Hour)
}

func TestSettingTheSameValuesAgainLetsTheGameSleep(t *testing.T) {
	for _, v := range []float32{0.5, 0, -1, nan, inf, -inf, math.MaxFloat32, math.SmallestNonzeroFloat32} {
		vec, rect := geom.V(v, v), geom.XYWH(1, 1, v, v)
		for name, set := range map[string]func(g game, s drowse.Sprite, b drowse.Batch){
			"pos":      func(_ game, s drowse.Sprite, _ drowse.Batch) { s.SetPos(vec) },
			"rotation": func(_ game, s drowse.Sprite, _ drowse.Batch) { s.SetRotation(v) },
			"scale":    func(_ game, s drowse.Sprite, _ drowse.Batch) { s.SetScale(vec) },
			"origin":   func(_ game, s drowse.Sprite, _ drowse.Batch) { s.SetOrigin(vec); s.SetRepeat(true, false) },
			"look": func(_ game, s drowse.Sprite, _ drowse.Batch) {
				s.SetAlpha(v)
				s.SetZ(v)
				s.SetTint(red.Lerp(blue, v))
				s.SetFlip(true, false)
				s.SetBlend(drowse.BlendOverlay)
				s.SetVisible(true)
				s.SetImage(s.Image())
				s.Image().SetFilter(drowse.FilterLinear)
			},
			"group pos":   func(g game, _ drowse.Sprite, _ drowse.Batch) { g.layer.SetPos(vec) },
			"group turn":  func(g game, _ drowse.Sprite, _ drowse.Batch) { g.layer.SetRotation(v) },
			"group scale": func(g game, _ drowse.Sprite, _ drowse.Batch) { g.layer.SetScale(vec) },
			"clip":        func(g game, _ drowse.Sprite, _ drowse.Batch) { g.layer.SetClip(rect) },
			"layer": func(g game, _ drowse.Sprite, b drowse.Batch) {
				g.layer.SetParallax(vec)
				g.layer.SetFixed(false)
				g.layer.SetSort(drowse.SortByY)
				g.layer.Raise()
				b.Raise()
			},
			"items": func(_ game, s drowse.Sprite, b drowse.Batch) {
				b.Resize(b.Len(), nil)
				b.SetLook(0, drowse.Look{Image: s.Image(), Scale: vec, OriginShift: vec, Z: v})
				b.EditRange(0, 600, func(poses []drowse.Pose) {
					for i := range poses {
						poses[i].Pos, poses[i].Rotation = vec, v
					}
				})
			},
			"motion": func(_ game, _ drowse.Sprite, b drowse.Batch) {
				b.SetMotion(0, drowse.Motion{Velocity: vec.Scale(0), Spin: v * 0})
			},
			"camera pos": func(g game, _ drowse.Sprite, _ drowse.Batch) {
				g.app.Camera().SetPos(vec)
				g.app.Camera().SetOffset(vec)
			},
			"zoom":     func(g game, _ drowse.Sprite, _ drowse.Batch) { g.app.Camera().SetZoom(v) },
			"bounds":   func(g game, _ drowse.Sprite, _ drowse.Batch) { g.app.Camera().SetBounds(rect) },
			"viewport": func(g game, _ drowse.Sprite, _ drowse.Batch) { g.app.Camera().SetViewport(rect) },
			"follow": func(g game, s drowse.Sprite, _ drowse.Batch) {
				s.SetPos(vec)
				g.app.Camera().Follow(s.Node, 50*time.Millisecond)
			},
			"scene": func(g game, _ drowse.Sprite, _ drowse.Batch) {
				g.app.SetSpeed(v)
				g.app.SetModal(true)
				g.app.SetVisible(true)
				g.app.SetBackground(blue)
				g.app.Camera().SetShows(g.layer, true)
			},
			"power": func(g game, _ drowse.Sprite, _ drowse.Batch) {
				g.app.SetPower(drowse.Power{Always: drowse.Limits{MaxPixelRatio: v, RenderScale: v, MotionScale: v}, Unfocused: drowse.Limits{MaxFPS: v}})
			},
		} {
			t.Run(fmt.Sprint(name, "=", v), func(t *testing.T) {
				g := startWith(t, drowse.Config{Filter: drowse.FilterNearest}, drowsetest.Options{Size: geom.V(24, 24), DrawAll: true})
				s := box(g.layer, 4, red, 10, 10)
				b := g.layer.NewBatch(s.Image(), 1100) // enough for a grid
				b.SetSort(drowse.SortByY)
				b.Edit(func(poses []drowse.Pose) {
					for i := range poses {
						poses[i].Pos = geom.V(i%33*9, i/33*9)
					}
				})
				g.Settle()
				g.app.BeforeDraw(func() { set(g, s, b) })
				g.AssertAsleep()
				g.AssertNotStalled(3 * refresh)
				for range 6 {
					g.app.Pick(geom.V(10, 10))
				}
				g.wantFresh()
			})
		}
	}
}

func TestOnlyChangesThatShowAreDrawn(t *testing.T) {
	g := start(t)
	s, far, hidden := box(g.layer, 10, red, 50, 50), box(g.layer, 10, red, 900, 50), box(g.layer, 10, red, 50, 50)
	hidden.SetVisible(false)
	g.Settle()
	equal(t, "there and back", g.after(func() { s.Move(geom.V(1, 0)); s.Move(geom.V(-1, 0)) }).Frames, 0)
	equal(t, "off the screen", g.after(func() { far.Move(geom.V(1, 0)); far.SetTint(green) }).Frames, 0)
	equal(t, "hidden", g.after(func() { hidden.Move(geom.V(1, 0)) }).Frames, 0)
	equal(t, "a thousand writes", g.after(func() {
		for i := range 1000 {
			s.SetPos(geom.V(i%100, 20))
		}
	}).Frames, 1)
}

func TestSlowChangesDoNotStall(t *testing.T) {
	g := start(t)
	s := box(g.layer, 10, red, 50, 50)
	moving := g.app.OnUpdate(func(t drowse.Tick) { s.SetPos(s.Pos().Toward(geom.V(51, 50), t.Dt)) })
	g.AssertAsleep()
	equal(t, "position", s.Pos(), geom.V(51, 50))
	moving.Stop()
	g.app.OnUpdate(func(t drowse.Tick) { s.SetAlpha(s.Alpha() - t.Dt/20) })
	g.AssertAsleep()
	equal(t, "alpha", s.Alpha(), 0)
}

func TestAChangeFromAnyCallbackShowsUnaided(t *testing.T) {
	for name, provoke := range map[string]func(g game, change func()){
		"Post":       func(g game, change func()) { g.app.Post(change) },
		"Post again": func(g game, change func()) { g.app.Post(func() { g.app.Post(change) }) },
		"goroutine": func(g game, change func()) {
			var wg sync.WaitGroup
			wg.Go(func() { g.app.Post(change) })
			wg.Wait()
		},
		"Async":      func(g game, change func()) { g.app.Async(func() error { return nil }, func(error) { change() }) },
		"After":      func(g game, change func()) { g.app.After(refresh, change) },
		"OnMessage":  func(g game, change func()) { g.app.OnMessage("m", func(string) { change() }); g.Send("m", "") },
		"OnResize":   func(g game, change func()) { g.app.OnResize(change); g.Resize(geom.V(99, 99), 1) },
		"OnStatus":   func(g game, change func()) { g.app.OnStatus(change); g.SetFocused(false) },
		"BeforeDraw": func(g game, change func()) { g.app.BeforeDraw(change) },
		"AfterDraw":  func(g game, change func()) { g.app.AfterDraw(change); g.app.SetBackground(blue) },
		"OnHover":    func(g game, change func()) { g.layer.OnHover(func(bool) { change() }); g.MoveMouse(geom.V(50, 50)) },
		"OnUpdate":   func(g game, change func()) { g.app.Post(func() { g.app.OnUpdate(func(drowse.Tick) { change() }) }) },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			s := box(g.layer, 10, drowse.White, 50, 50)
			g.Advance(time.Hour)
			provoke(g, func() { s.SetTint(green) })
			g.Advance(5 * refresh)
			if name == "OnUpdate" {
				g.Advance(time.Second / 10) // the grace period
			}
			equal(t, "asleep", g.Asleep(), true)
			g.wantPixel(50, 50, green)
		})
	}
}

func TestTheWakingClickCountsOnceAndSleepIsNotInDt(t *testing.T) {
	g := start(t)
	var calls journal
	g.app.OnUpdate(func(tick drowse.Tick) {
		within(t, "Dt", tick.Dt, 0.016, 0.017)
		if tick.Input.Pressed(drowse.MouseLeft) {
			calls.add("pressed")
			began := g.app.Now()
			g.app.While("tween", func(drowse.Tick) bool { calls.add(g.app.Now()-began == refresh); return false })
		}
	})
	g.Advance(time.Hour)
	g.Click(geom.V(5, 5))
	g.AssertAsleep()
	calls.want(t, "pressed true")
}

func TestHiddenInMidWalk(t *testing.T) {
	g := start(t)
	hero := box(g.layer, 10, red, 50, 50)
	var calls journal
	g.app.OnUpdate(func(t drowse.Tick) { hero.Move(t.Input.Arrows().Scale(60 * t.Dt)) })
	g.app.OnMessage("chat", func(data string) { calls.add(data); box(g.layer, 10, green, 20, 20) })
	g.app.OnStatus(func() { calls.add(g.app.Status().Visible) })
	g.app.After(time.Minute, calls.note("timer"))
	box(g.layer, 10, red, 90, 90).Play(traffic(g.app.Scene).Animation(4))
	g.app.While("endless", func(drowse.Tick) bool { return true })
	g.Press(drowse.KeyRight)
	g.Advance(time.Second)
	at := hero.Pos()
	hidden := g.Count(func() {
		g.SetHidden(true)
		g.Advance(5 * time.Minute)
		g.Send("chat", "hello")
		g.app.Post(calls.note("post"))
		g.Advance(5 * time.Minute)
	})
	equal(t, "work", hidden, drowsetest.Counts{Ticks: 3})
	calls.want(t, "false timer hello post")
	g.SetHidden(false)
	equal(t, "ticks on return", g.over(time.Second).Ticks, 60)
	equal(t, "position", hero.Pos(), at)
	g.wantPixel(20, 20, green)
}

func TestPauseWhileHiddenStopsEverySceneAndLeavesPausedAlone(t *testing.T) {
	for _, hide := range []platform.State{platform.Hidden, platform.Offscreen} {
		g := start(t)
		var calls journal
		g.app.SetPauseWhileHidden(true)
		g.app.SetPaused(true)
		menu, engines := g.app.NewScene(), ext.RealTime(g.app)
		menu.After(time.Second, calls.note("menu"))
		menu.AfterRealTime(time.Minute, calls.note("real"))
		engines.After(2*time.Minute, calls.note("socket"))
		g.engine().Handle(platform.Event{Kind: platform.StateChange, State: hide})
		g.Settle()
		late, before := g.app.NewScene(), menu.Now()
		g.Settle()
		equal(t, "work", g.over(time.Hour), drowsetest.Counts{Ticks: 2})
		calls.want(t, "real socket")
		equal(t, "clocks", [2]time.Duration{menu.Now(), late.Now()}, [2]time.Duration{before, 0})
		equal(t, "paused while hidden", [2]bool{g.app.Paused(), menu.Paused()}, [2]bool{true, false})
		g.SetHidden(false)
		g.Advance(900 * time.Millisecond)
		calls.want(t, "")
		g.Advance(200 * time.Millisecond)
		calls.want(t, "menu")
		equal(t, "paused afterwards", [2]bool{g.app.Paused(), menu.Paused()}, [2]bool{true, false})

		menu.After(time.Second, calls.note("menu"))
		g.SetHidden(true)
		g.Advance(time.Minute)
		g.app.SetPauseWhileHidden(false)
		g.Advance(2 * time.Second)
		calls.want(t, "menu")
	}
}

func TestNothingIsDrawnOutOfView(t *testing.T) {
	g := start(t)
	s := box(g.layer, 10, red, 50, 50)
	g.Settle()
	g.engine().Handle(platform.Event{Kind: platform.StateChange, State: platform.Offscreen})
	equal(t, "frames", g.after(func() { s.Move(geom.V(50, 0)) }).Frames, 0)
	equal(t, "Status", g.app.Status(), drowse.Status{Focused: true})
	g.SetHidden(false)
	g.wantPixel(50, 50, drowse.Black)
	g.wantPixel(100, 50, red)
}

func TestStatusReportsATouchScreen(t *testing.T) {
	g := start(t)
	var seen []bool
	g.app.OnStatus(func() { seen = append(seen, g.app.Status().TouchScreen) })
	for _, on := range []bool{true, false} {
		g.SetTouchScreen(on)
		g.Settle()
	}
	equal(t, "TouchScreen", fmt.Sprint(seen), "[true false]")
}

func TestThreeLostContextsAndAResize(t *testing.T) {
	g := start(t)
	texture, _ := g.app.NewTexture(20, 20)
	box(texture.NewLayer(), 10, green, 10, 10)
	g.layer.NewSprite(texture.Image()).SetPos(geom.V(100, 50))
	box(g.layer, 30, red, 40, 40).SetRotation(1)
	before := g.Picture()
	for i := range 3 {
		g.Advance(time.Minute)
		g.LoseContext()
		if i == 1 {
			g.Resize(geom.V(50, 50), 2)
			g.Step()
			g.Resize(geom.V(200, 100), 1)
		}
		g.AssertAsleep()
		equal(t, "pixels off", picture.Compare(g.Picture(), before, 0).Off, 0)
	}
}

func TestEveryTickNamesItsCause(t *testing.T) {
	g := start(t)
	var causes journal
	g.engine().AfterTick.Add(loop.Cause{}, func() {
		var all []string
		for _, cause := range g.engine().Stats.Causes {
			all = append(all, cause.What)
		}
		causes.add(strings.Join(all, "+") + ";")
	})
	s := box(g.layer, 10, red, 50, 50)
	g.Settle()
	causes.want(t, "woken from outside; scene changed;")
	g.app.After(time.Second, func() {})
	s.Play(traffic(g.app.Scene).Animation(0.75))
	g.Settle()
	causes = nil
	g.app.Post(func() {}) // before either deadline
	g.Advance(1500 * time.Millisecond)
	causes.want(t, "Post; After set; animation started;")
	g.Tap(drowse.KeyA)
	g.Settle()
	g.Send("m", "")
	g.Settle()
	causes.want(t, "input; input; message;")
}

func TestAValueThatIsSetAndSetBackIsNoChange(t *testing.T) {
	for name, flicker := range map[string]func(drowse.Group){
		"alpha": func(g drowse.Group) { g.SetAlpha(0.5); g.SetAlpha(1) },
		"clip":  func(g drowse.Group) { g.SetClip(geom.XYWH(0, 0, 5, 5)); g.SetClip(geom.Rect{}) },
		"sort":  func(g drowse.Group) { g.SetSort(drowse.SortByY); g.SetSort(drowse.SortByInsertion) },
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t)
			box(g.layer, 10, red, 50, 50)
			g.Settle()
			work := g.after(func() { g.app.OnUpdate(func(drowse.Tick) { flicker(g.layer.Group) }) })
			equal(t, "frames", work.Frames, 0)
			g.AssertAsleep()
		})
	}
}

func TestSwappingTwoNearlyEqualAlphasIsAChange(t *testing.T) {
	g := start(t)
	a, b := box(g.layer, 10, red, 50, 50), box(g.layer, 10, red, 70, 50)
	a.SetAlpha(0.9999)
	g.Settle()
	a.SetAlpha(1)
	b.SetAlpha(0.9999)
	equal(t, "asleep", g.Asleep(), false)
}
