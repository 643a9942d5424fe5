//go:build js

// Command goruntime exercises what goruntime.js assumes about Go. It imports little,
// because a second toolchain compiles it from an empty cache.
package main

import (
	"errors"
	"runtime"
	"strconv"
	"syscall/js"
	"time"

	"github.com/drowse-engine/drowse"
)

func main() { drowse.Run(drowse.Config{}, setup) }

func setup(app *drowse.App) error {
	answer := func(text string) { app.Send("answer", text) }
	post := func() { app.Post(func() { answer("ran") }) }
	// Unlike Post, After does not ask for a tick itself.
	change := func() { app.After(time.Millisecond, func() { answer("ran") }) }
	wake := make(chan struct{})
	for name, fn := range map[string]func(){
		"version":   func() { answer(runtime.Version()) },
		"resumes":   func() { measure(app, resumes) },
		"mallocs":   func() { measure(app, mallocs) },
		"goroutine": func() { go post() },
		"park":      func() { go func() { <-wake; post() }(); answer("") },
		"unpark":    func() { close(wake) },
		"timer":     func() { time.AfterFunc(20*time.Millisecond, change) },
		"js.Func":   func() { later(change) },
		"load":      func() { _, err := app.LoadImage("a"); answer(strconv.FormatBool(errors.Is(err, drowse.ErrLoadInTick))) },
		"loop":      func() { go sleepForever(); later(func() { answer("") }) },

		"sleep":           func() { time.Sleep(time.Hour) },
		"receive":         func() { <-wake },
		"block a js.Func": func() { later(func() { <-wake }) },
		"panic":           func() { panic("café") },
	} {
		app.OnMessage(name, func(string) { fn() })
	}
	if app.Param("fail") != "" {
		go sleepForever()
		return errors.New("the set-up failed")
	}
	return nil
}

// later has the page call fn outside any tick. The test can call it again as window.callback.
func later(fn func()) {
	callback := js.FuncOf(func(js.Value, []js.Value) any { fn(); return nil })
	js.Global().Set("callback", callback)
	js.Global().Call("setTimeout", callback, 20)
}

func sleepForever() {
	for {
		time.Sleep(time.Hour)
	}
}

func resumes() int { return js.Global().Get("spy").Get("resumes").Int() }

var stats runtime.MemStats

func mallocs() int {
	runtime.ReadMemStats(&stats)
	return int(stats.Mallocs)
}

// measure answers with how much a count grows in 10 ticks.
func measure(app *drowse.App, count func() int) {
	tick, before := 0, 0
	app.While("measure", func(drowse.Tick) bool {
		tick++
		switch tick {
		case 1, 5: // the first reading warms up whatever reading needs
			before = count()
		case 15:
			app.Send("answer", strconv.Itoa(count()-before))
		}
		return tick < 15
	})
}
