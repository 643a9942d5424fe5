// Command game reports the files that it reads and the ads that it shows, in the page's variable "lines".
package main

import (
	"syscall/js"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/sound"
)

func main() {
	drowse.Run(drowse.Config{Title: "Zoë's <game>"}, func(app *drowse.App) error {
		report := func(words ...any) { js.Global().Get("lines").Call("push", words...) }
		read := func(name string) string {
			data, err := app.LoadFile(name)
			if err != nil {
				return err.Error()
			}
			return string(data)
		}
		js.Global().Set("lines", []any{})
		report(read("first.txt") + read("maps/é #2.txt"))
		app.OnMessage("read", func(name string) { go func() { report(read(name)) }() })

		level := app.NewScene()
		app.Send("gameplay", "start")
		app.OnMessage("paused", func(string) { report(level.Paused() && sound.Paused(app)) })
		app.OnMessage("show", func(kind string) {
			app.Send("gameplay", "stop")
			showAd(app, level, kind, func(rewarded bool) { report(rewarded, level.Paused() || sound.Paused(app)) })
		})
		return nil
	})
}

func showAd(app *drowse.App, level *drowse.Scene, kind string, done func(rewarded bool)) {
	cover := app.NewScene()
	cover.SetModal(true) // no other scene gets input
	wasPaused := level.Paused()
	level.SetPaused(true)
	cover.OnMessage("ad started", func(string) { sound.SetPaused(app, true) })
	cover.OnMessage("ad ended", func(result string) {
		cover.Close()
		level.SetPaused(wasPaused)
		sound.SetPaused(app, false)
		done(result == "rewarded")
	})
	app.Send("ad", kind)
}
