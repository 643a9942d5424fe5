//go:build js

package main

import (
	"runtime"
	"strconv"
	"syscall/js"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func (l *lab) serveLoop() {
	post := func() { l.Post(func() { l.hero.Move(geom.V(16, 0)); l.answer("ran") }) }
	l.on("goroutine", func() { go post() })
	l.on("AfterFunc", func() { time.AfterFunc(20*time.Millisecond, post) })
	l.on("Sleep", func() { go func() { time.Sleep(20 * time.Millisecond); post() }() })
	// These forget Post.
	l.on("outside", func() { time.AfterFunc(200*time.Millisecond, func() { l.hero.Move(geom.V(16, 0)); l.answer("ran") }) })
	l.on("After outside", func() { time.AfterFunc(200*time.Millisecond, func() { l.After(time.Millisecond, post) }) })
	l.on("After", func() { l.After(20*time.Millisecond, post) })
	l.on("callback", func() {
		callback := js.FuncOf(func(js.Value, []js.Value) any { post(); return nil })
		defer callback.Release()
		js.Global().Get("Array").Call("of", 1).Call("forEach", callback)
	})
	waiting := make(chan struct{})
	l.on("park", func() {
		go func() {
			for range waiting {
				post()
			}
		}()
		l.answer()
	})
	l.on("channel", func() { waiting <- struct{}{} })
	l.on("timers", func() {
		time.AfterFunc(time.Hour, post)
		l.After(time.Hour, post)
		l.answer()
	})
	l.on("garbage", func() {
		for range 100 {
			runtime.KeepAlive(make([]byte, 256<<10))
		}
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		l.answer(stats.NumGC > 0)
	})
	l.on("collect", func() { runtime.GC(); l.answer() })

	l.on("block on a timer", func() { time.Sleep(time.Hour) })
	l.on("block on a channel", func() { <-make(chan int) })
	l.OnMessage("panic", func(message string) { panic(message) })
	l.OnMessage("panic in a goroutine", func(message string) { go func() { panic(message) }() })

	l.on("animate", func() {
		l.hero.Play(drowse.Sheet{l.square(16, red), l.square(16, drowse.White)}.Animation(4))
		l.answer()
	})
	l.on("spin", func() {
		l.OnUpdate(func(t drowse.Tick) { l.hero.SetRotation(l.hero.Rotation() + t.Dt) })
		l.answer()
	})
	l.on("cap", func() { l.SetPower(drowse.Power{Always: drowse.Limits{MaxFPS: 10}}); l.answer() })
	l.on("save power", func() {
		l.SetPower(drowse.Power{OnBattery: drowse.Limits{RenderScale: 0.5}, ReducedMotion: drowse.Limits{MaxPixelRatio: 1}})
		l.answer()
	})
	l.OnMessage("crowd", l.crowd)
}

// crowd moves sprites, and answers with the allocations of 30 steady frames and the calls into JavaScript of 10.
func (l *lab) crowd(count string) {
	n, _ := strconv.Atoi(count)
	layer, dot := l.NewLayer(), l.square(2, drowse.White)
	sprites := make([]drowse.Sprite, n)
	for i := range sprites {
		sprites[i] = layer.NewSprite(dot)
	}
	var before, after runtime.MemStats
	frame, calls, spy := 0, 0, js.Global().Get("spy")
	l.While("crowd", func(drowse.Tick) bool {
		frame++
		for i, sprite := range sprites {
			sprite.SetPos(geom.V(10+i*29%290+frame%2*5, 10+i*23%220))
		}
		switch frame {
		case 5:
			runtime.GC()
		case 20:
			runtime.ReadMemStats(&before)
		case 50:
			runtime.ReadMemStats(&after)
		case 52:
			calls = spy.Get("calls").Int()
		case 62:
			l.answer(after.Mallocs-before.Mallocs, spy.Get("calls").Int()-calls)
			layer.Remove()
		}
		return frame < 62
	})
}
