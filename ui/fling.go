package ui

import (
	"math"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

const (
	// A fling takes its speed from the drag's last moments, unless the pointer had come to rest.
	flingWindow, flingRest = 100 * time.Millisecond, 60 * time.Millisecond
	// Speeds are in CSS pixels a second.
	slowestFling, fastestFling, restingSpeed = 120, 8000, 25
	// friction is how quickly a fling slows: it goes as far as it would in 1/friction seconds at its first speed.
	friction = 2.8
)

// fling scrolls with a drag, and goes on after it.
type fling struct {
	scroller *scroller
	// shield covers the content during a fling, so that the tap which stops it presses nothing.
	shield   hitArea
	task     *drowse.Task
	velocity geom.Vec
	pixel    float32 // the scroller's units in a CSS pixel

	dragged geom.Vec
	samples [32]dragSample // a ring, with one for each tick
	count   int
}

type dragSample struct {
	at      time.Duration
	dragged geom.Vec
}

// clock returns a scene that runs in real time, since a game's slow motion must not slow its menus.
func (f *fling) clock() *drowse.Scene { return ext.RealTime(f.scroller.node.Scene().App()) }

func (f *fling) handlePointer(e drowse.PointerEvent) {
	s := f.scroller
	switch e.Gesture {
	case drowse.GesturePress:
		f.stop()
		f.dragged, f.count = geom.Vec{}, 0
	case drowse.GestureDrag:
		delta, scale := e.Delta.Rotate(-s.node.Rotation()), s.node.Scale()
		delta = geom.Vec{X: -delta.X / scale.X, Y: -delta.Y / scale.Y}
		f.dragged = f.dragged.Add(delta)
		f.record()
		s.scrollBy(delta)
	case drowse.GestureDragEnd:
		if !e.Canceled {
			f.start()
		}
	default:
	}
}

func (f *fling) sample(age int) *dragSample { return &f.samples[(f.count-1-age)%len(f.samples)] }

func (f *fling) record() {
	now := f.clock().Now()
	if f.count == 0 || f.sample(0).at != now {
		f.count++
	}
	*f.sample(0) = dragSample{now, f.dragged}
}

func (f *fling) start() {
	s, now := f.scroller, f.clock().Now()
	if f.count < 2 || now-f.sample(0).at > flingRest {
		return
	}
	last, first := f.sample(0), f.sample(1)
	for age := 2; age < min(f.count, len(f.samples)) && last.at-f.sample(age).at <= flingWindow; age++ {
		first = f.sample(age)
	}
	f.pixel = 1 / ext.PlacementOf(s.node).Matrix.Y.Len()
	f.velocity = last.dragged.Sub(first.dragged).Scale(1 / float32((last.at - first.at).Seconds()))
	f.dropBlockedAxes()
	speed := f.velocity.Len() / f.pixel
	if !(speed >= slowestFling) {
		return
	}
	f.velocity = f.velocity.Scale(min(fastestFling/speed, 1))
	f.shield.cover(s.rect())
	f.task = ext.While(f.clock(), loop.Cause{What: "a fling that scrolls"}, f.glide)
}

func (f *fling) dropBlockedAxes() {
	for _, a := range bothAxes {
		if !f.scroller.canScroll(a, a.of(f.velocity)) {
			f.velocity = a.vec(0, (1 - a).of(f.velocity))
		}
	}
}

func (f *fling) glide(dt float32) (again bool) {
	left := float32(math.Exp(float64(-friction * dt)))
	f.scroller.scrollBy(f.velocity.Scale((1 - left) / friction))
	f.velocity = f.velocity.Scale(left)
	f.dropBlockedAxes()
	switch speed := f.velocity.Len() / f.pixel; {
	case !f.shield.Alive():
	case speed < restingSpeed:
		f.stop()
	case speed < slowestFling: // it looks nearly still, so a tap is meant for what is under it
		f.shield.cover(geom.Rect{})
	}
	return true
}

func (f *fling) stop() {
	f.task.Stop()
	f.shield.cover(geom.Rect{})
}
