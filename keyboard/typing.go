package keyboard

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// typing passes an app's typed text to its scenes.
type typing struct {
	app       *drowse.App
	device    device.Keyboard
	listeners loop.List[*typist]
	watching  bool
}

type typist struct {
	scene     *drowse.Scene
	fn        func(rune)
	reachable bool
}

// OnType calls fn for each character that the player types, as the layout, Shift, AltGr and auto-repeat
// make it. Backspace arrives as '\b' and Enter as '\n'. Shortcuts, and text that goes into a field, do not
// arrive. Nor does anything while the scene is paused, hidden or below a modal scene.
//
// It needs a physical keyboard and no input method. For names and chat, use ui.NewField.
func OnType(scene *drowse.Scene, fn func(character rune)) *drowse.Task {
	app := scene.App()
	t := ext.PerApp(app, func() *typing { return &typing{app: app, device: ext.Devices(app).Keyboard} })
	task := listen(scene, &t.listeners, &typist{scene: scene, fn: fn}, fn == nil)
	scene.OnClose(t.watch)
	t.watch()
	return task
}

// watch leaves the keys to the browser while nobody listens.
func (t *typing) watch() {
	if t.device == nil || t.watching == t.listeners.Active() {
		return
	}
	t.watching = !t.watching
	if !t.watching {
		t.device.WatchText(nil)
		return
	}
	t.device.WatchText(func(text string) { t.app.Post(func() { t.deliver(text) }) })
}

func (t *typing) deliver(text string) {
	ext.NoteInput(t.app)
	for _, character := range text {
		// Decided first, so that the character which closes a modal scene does not also reach the scene below.
		t.listeners.Each(func(_ *loop.Task, l *typist) { l.reachable = ext.StateOf(l.scene).Reachable })
		t.listeners.Each(func(_ *loop.Task, l *typist) {
			if l.reachable {
				l.fn(character)
			}
		})
	}
	t.watch()
}
