//go:build js

// Command stuck dies in the way that its parameter "way" names. The test finds the lines
// that it expects by their text.
package main

import (
	"io"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/tween"
)

func main() { drowse.Run(drowse.Config{}, setup) }

func setup(app *drowse.App) error {
	var locked sync.Mutex
	locked.Lock()
	never := make(chan int)
	pipe, _ := io.Pipe()
	fromPage := func(fn func()) {
		js.Global().Call("setTimeout", js.FuncOf(func(js.Value, []js.Value) any { fn(); return nil }), 200)
	}
	if app.Param("goroutines") != "" {
		for range 1000 { // their stacks fill more than a first buffer
			go func() { <-never }()
		}
	}
	map[string]func(){
		"a nap":                    func() { app.OnUpdate(func(drowse.Tick) { time.Sleep(time.Second / 60) }) },
		"a channel":                func() { app.After(time.Millisecond, func() { <-never }) },
		"a mutex":                  func() { app.Post(func() { locked.Lock() }) },
		"a select":                 func() { app.AfterDraw(func() { select {} }) },
		"a library":                func() { app.Async(func() error { return nil }, func(error) { _, _ = io.ReadAll(pipe) }) },
		"a tween":                  func() { tween.Start(app.Scene, tween.Wait(time.Millisecond), tween.Call(func() { never <- 1 })) },
		"a js.Func":                func() { fromPage(func() { <-never }) },
		"a js.Func in a tick":      func() { app.Post(func() { callNow(func() { <-never }) }) },
		"a panic in a library":     func() { app.Post(func() { println(strings.Repeat("x", -1)) }) },
		"recursion in a tick":      func() { app.Post(func() { descend(0) }) },
		"recursion in a goroutine": func() { app.Post(func() { go descend(0) }) },
		"recursion in a set-up":    func() { descend(0) },
		"recursion with garbage":   func() { app.Post(func() { litter(nil) }) },
	}[app.Param("way")]()
	return nil
}

func callNow(fn func()) {
	js.FuncOf(func(js.Value, []js.Value) any { fn(); return nil }).Invoke()
}

func descend(depth int) int { return descend(depth+1) + 1 }

func litter(last *[]any) int { return litter(&[]any{last, map[int]int{1: 2}}) + 1 }
