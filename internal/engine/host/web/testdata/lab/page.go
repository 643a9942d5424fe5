//go:build js

package main

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"math"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

var keys = []drowse.Key{drowse.KeyW, drowse.KeyZ, drowse.KeyDown, drowse.KeySpace, drowse.MouseLeft, drowse.MouseMiddle, drowse.MouseRight}

func place(p geom.Vec) string {
	round := func(v float32) float64 { return math.Round(float64(v)*100) / 100 }
	return fmt.Sprint(round(p.X), ",", round(p.Y))
}

func (l *lab) logInput() {
	readsWheel := false
	inside, tapFillsScreen := false, l.Param("tap") == "fullscreen"
	l.on("inside", func() { l.answer(inside) })
	l.on("read wheel", func() { readsWheel = true; l.answer() })
	l.OnUpdate(func(t drowse.Tick) {
		inside = t.Input.Pointer().Inside
		for _, key := range keys {
			if t.Input.Pressed(key) {
				l.log("+" + key)
			}
			if t.Input.Released(key) {
				l.log("-" + key)
			}
		}
		if t.Input.Pressed(drowse.MouseLeft) {
			_, hit := l.Pick(t.Input.Pointer().Screen)
			l.Send("press", words([]any{place(t.Input.Pointer().Screen), hit}))
		}
		for finger := range t.Input.Touches() {
			if finger.Pressed {
				l.log("touch", place(finger.Screen))
			}
			if finger.Released {
				l.log("lift", place(finger.Screen))
			}
		}
		if readsWheel && t.Input.Wheel() != (geom.Vec{}) {
			l.log("wheel", place(t.Input.Wheel()))
		}
		if t.Input.Pressed(drowse.KeyF) || tapFillsScreen && t.Input.Pointer().Pressed {
			l.SetFullscreen(!l.Status().Fullscreen)
		}
	})
}

func (l *lab) servePage() {
	l.OnMessage("echo", func(data string) { l.answer(data) })
	l.OnMessage("param", func(name string) { l.answer(l.Param(name)) })
	l.on("screen", func() { l.answer(place(l.Screen().Min), place(l.Screen().Max)) })
	l.on("status", func() { l.answer(fmt.Sprintf("%+v", l.Status())) })
	l.on("move", func() { l.hero.Move(geom.V(32, 0)); l.answer() })
	l.on("follow", func() {
		l.AfterDraw(func() {
			at := l.ScreenToPage(l.hero.ToScreen(geom.Vec{}))
			l.Send("hero", fmt.Sprintf("[%s]", place(at)))
			l.answer(place(l.PageToScreen(at)))
		})
		l.hero.Move(geom.V(32, 0))
	})
}

func (l *lab) serveFiles() {
	report := func(name string, load func(data string) (any, error)) {
		l.OnMessage(name, func(data string) {
			var result any
			l.Async(func() (err error) {
				result, err = load(data)
				return err
			}, func(err error) {
				if err != nil {
					result = fmt.Sprint("missing=", errors.Is(err, fs.ErrNotExist), " ", err)
				} else if img, ok := result.(*drowse.Image); ok {
					l.hero.SetImage(img)
					result = place(img.Size())
				}
				l.answer(result)
			})
		})
	}
	report("file", func(path string) (any, error) {
		data, err := l.LoadFile(path)
		return string(data), err
	})
	report("image", func(path string) (any, error) { return l.LoadImage(path) })
	report("decode", func(digits string) (any, error) {
		data, _ := hex.DecodeString(digits)
		return l.DecodeImage("bytes", data)
	})
	l.OnMessage("file in tick", func(path string) {
		_, err := l.LoadFile(path)
		l.answer(errors.Is(err, drowse.ErrLoadInTick))
	})
}
