//go:build !js

package drowse_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func TestScenesDrawUpwardsAndGetInputDownwards(t *testing.T) {
	g := start(t)
	var calls journal
	menu := g.app.NewScene()
	box(menu.NewLayer(), 10, green, 50, 50)
	box(g.app.NewLayer(), 20, red, 50, 50)
	for name, s := range map[string]*drowse.Scene{"game": g.app.Scene, "menu": menu} {
		s.OnUpdate(func(t drowse.Tick) {
			for _, key := range []drowse.Key{drowse.KeyA, drowse.KeyEscape, drowse.MouseLeft} {
				if t.Input.Pressed(key) {
					calls.add(name)
				}
			}
			t.Input.Consume(drowse.KeyEscape)
			t.Input.Consume(drowse.MouseLeft)
		})
	}
	g.wantPixel(50, 50, green)
	g.Tap(drowse.KeyA)
	calls.want(t, "menu game")
	g.Tap(drowse.KeyEscape)
	g.Tap(drowse.MouseLeft)
	calls.want(t, "menu menu")
	menu.SetModal(true)
	g.Tap(drowse.KeyA)
	calls.want(t, "menu")
	menu.SetVisible(false)
	g.wantPixel(50, 50, red)
	menu.Close()
	g.Tap(drowse.KeyA)
	calls.want(t, "game")
}

func TestAClockPausesAndScalesAllThatItDrives(t *testing.T) {
	g := start(t)
	var calls journal
	var played float32
	level := g.app.NewScene()
	box(level.NewLayer(), 10, red, 50, 50).Play(traffic(level).Animation(1))
	level.After(2*time.Second, calls.note("timer"))
	level.While("tween", func(t drowse.Tick) bool { played += t.Dt; return true })
	level.SetSpeed(0.5)
	g.Advance(3 * time.Second)
	within(t, "Now", level.Now().Seconds(), 1.499, 1.501)
	within(t, "Dt", played, 1.499, 1.501)

	level.SetPaused(true)
	g.AssertAsleep()
	equal(t, "work in the pause", g.over(time.Hour), drowsetest.Counts{})
	g.wantPixel(50, 50, green)
	level.SetPaused(false)
	level.SetSpeed(2)
	g.Advance(200 * time.Millisecond)
	calls.want(t, "")
	g.Advance(100 * time.Millisecond)
	calls.want(t, "timer")
	g.wantPixel(50, 50, blue)
	within(t, "Dt", played, 2.099, 2.101)
}

func TestATimerThatPausesHoldsBackTheOthers(t *testing.T) {
	g := start(t)
	var calls journal
	g.app.After(0, func() { g.app.SetPaused(true) })
	g.app.After(0, calls.note("first"))
	g.app.After(0, calls.note("second"))
	g.AssertAsleep()
	calls.want(t, "")
	g.app.SetPaused(false)
	g.AssertAsleep()
	calls.want(t, "first second")
}

// furnish gives a scene one of everything.
func furnish(s *drowse.Scene, called func()) (drowse.Sprite, []*drowse.Task) {
	layer := s.NewLayer()
	sprite := box(layer.NewGroup(), 40, red, 50, 50)
	layer.NewBatch(sprite.Image(), 100).SetMotion(0, drowse.Motion{Spin: 1})
	layer.NewSprite(nil).PlayOnce(traffic(s).Animation(1), called)
	texture, _ := s.NewTexture(16, 16)
	box(texture.NewLayer(), 8, blue, 8, 8)
	layer.NewSprite(texture.Image())
	s.NewCamera(geom.XYWH(150, 0, 20, 20)).Follow(sprite.Node, time.Second)
	return sprite, []*drowse.Task{
		s.OnUpdate(func(drowse.Tick) { called() }), s.While("busy", func(drowse.Tick) bool { called(); return true }),
		s.After(time.Second, called), s.Every(refresh, called), s.BeforeDraw(called), s.AfterDraw(called), s.OnResize(called),
		s.OnStatus(called), s.OnMessage("m", func(string) { called() }), sprite.OnPointer(func(drowse.PointerEvent) { called() }),
	}
}

func TestASceneMayCloseInAnyOfItsCallbacks(t *testing.T) {
	for _, main := range []bool{false, true} {
		for closeAt := 1; closeAt <= 14; closeAt++ {
			g := start(t)
			s, calls, closes := g.app.Scene, 0, 0
			if !main {
				s = g.app.NewScene()
			}
			sprite, tasks := furnish(s, func() {
				calls++
				if calls == closeAt {
					s.Close()
				}
			})
			s.OnClose(func() { closes++; sprite.Move(geom.V(1, 0)); s.Close() })
			g.Send("m", "")
			g.SetOnBattery(true)
			g.Resize(geom.V(100, 100), 1)
			g.Click(geom.V(50, 50))
			g.Advance(5 * time.Second)
			g.AssertAsleep()
			equal(t, "calls and closes", [2]int{calls, closes}, [2]int{closeAt, 1})
			equal(t, "anything alive", sprite.Alive() || slices.ContainsFunc(tasks, (*drowse.Task).Active), false)
			equal(t, "pixels left", picture.Compare(g.Picture(), plain(100, 100, drowse.Black), 0).Off, 0)
		}
	}
}

func TestWorkForAClosedSceneIsDropped(t *testing.T) {
	g := start(t)
	var calls journal
	s := g.app.NewScene()
	s.Post(calls.note("post"))
	s.Async(func() error { return nil }, func(error) { calls.add("done") })
	elsewhere := g.layer.NewSprite(s.NewImage(plain(10, 10, red)))
	s.Close()
	g.AssertAsleep()
	calls.want(t, "")
	g.wantPixel(0, 0, drowse.Black)
	equal(t, "alive", elsewhere.Alive(), true)
}

func TestTheMainSceneAndItsCameraOutliveClose(t *testing.T) {
	g := start(t)
	camera := g.app.Camera()
	camera.SetZoom(3)
	g.app.SetSpeed(2)
	g.app.SetPaused(true)
	g.app.Close()
	equal(t, "running at normal speed", !g.app.Paused() && g.app.Speed() == 1, true)
	box(g.app.NewLayer(), 4, red, 0, 0)
	camera.SetPos(geom.V(50, 0))
	g.wantPixel(50, 50, red)
}

func TestAThousandSceneChangesLevelOff(t *testing.T) {
	g := startLarge(t)
	var heap, textures [2]int
	for i, changes := range [...]int{200, 1000} {
		for range changes {
			s := g.app.NewScene()
			furnish(s, func() {})
			g.Click(geom.V(50, 50))
			g.Step()
			s.Close()
		}
		g.AssertAsleep()
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		heap[i], textures[i] = int(stats.HeapAlloc), g.TextureBytes()
	}
	equal(t, "texture bytes", textures[1], textures[0])
	if grown := heap[1] - heap[0]; grown > 32_000 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
}

func TestARaisedSceneIsOnTop(t *testing.T) {
	g := start(t)
	var calls journal
	box(g.layer, 10, red, 50, 50).OnClick(calls.note("hud"))
	box(g.app.NewScene().NewLayer(), 10, green, 50, 50).OnClick(calls.note("level"))
	g.wantPixel(50, 50, green)
	g.app.BeforeDraw(g.app.Raise)
	g.AssertAsleep()
	g.Click(geom.V(50, 50))
	g.wantPixel(50, 50, red)
	calls.want(t, "hud")
}

func TestTheKeyThatEndsAPauseDoesNotBeginAnother(t *testing.T) {
	for _, modal := range []bool{false, true} {
		g := start(t)
		onEscape := func(s *drowse.Scene, fn func()) {
			s.OnUpdate(func(t drowse.Tick) {
				if t.Input.Pressed(drowse.KeyEscape) {
					fn()
				}
			})
		}
		onEscape(g.app.Scene, func() {
			menu := g.app.NewScene()
			menu.SetModal(modal)
			g.app.SetPaused(true)
			onEscape(menu, func() { menu.Close(); g.app.SetPaused(false) })
		})
		for _, want := range []bool{true, false, true} {
			g.Tap(drowse.KeyEscape)
			equal(t, "paused", g.app.Paused(), want)
		}
	}
}
