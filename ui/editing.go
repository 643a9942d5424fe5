//go:build !js

package ui

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/ext/layout"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/text"
)

// editing shows a field's text, selection and caret while a host without a page edits it. It is a device.TextBox.
type editing struct {
	device.Typesetter
	field   *field
	app     *drowse.App
	picture editPicture
	// follow and timer are nil while the field is not edited.
	follow, timer *drowse.Task
	until         time.Duration // when the timer fires
	// room and style are what the host has laid the text out for.
	room  geom.Vec
	style text.Style
}

func (f *field) editOnCanvas() {
	if !f.control.page.Windowed() {
		return
	}
	e := &editing{Typesetter: layout.OwnerOf(f.label.Node).(device.Typesetter), field: f, app: f.clip.Scene().App()}
	f.control.SetTextBox(e)
	f.label.OnResize(e.relayout)
	f.control.onState.Add(loop.Cause{}, func(s State) {
		if !s.Focused {
			e.stop()
		} else if e.follow == nil && f.clip.Alive() {
			e.picture = newEditPicture(f.clip, e.relayout)
			e.follow = ext.BeforeSync(e.app, e.update)
		}
	})
	f.clip.OnRemove(func() {
		e.stop()
		f.control.SetTextBox(nil)
	})
}

func (e *editing) stop() {
	if e.follow != nil {
		e.follow.Stop()
		e.follow = nil
		e.wakeAt(0, 0)
		e.picture.group.Remove()
		e.picture = editPicture{}
	}
}

func (e *editing) relayout() { e.field.control.SetTextBox(e) }

// area returns the room for the text, in the field's coordinates.
func (e *editing) area() geom.Rect {
	c, r := e.field.control, e.field.rect()
	padding := geom.Vec{X: c.Padding}
	if c.Multiline {
		padding.Y = c.Padding
	}
	corner := r.Min.Add(padding)
	return geom.Rect{Min: corner, Max: corner.Add(clampSize(r.Size().Sub(padding.Scale(2))))}
}

func (e *editing) Room() geom.Vec { return e.area().Size() }

func (e *editing) Locate(p geom.Vec) geom.Vec {
	if !e.field.clip.Alive() {
		return geom.Vec{}
	}
	return e.field.clip.FromScreen(e.app.PageToScreen(p)).Sub(e.area().Min)
}

func (e *editing) Touched() { e.app.Post(func() { ext.NoteInput(e.app) }) }

// update runs before each frame. It changes no node unless the view has changed.
func (e *editing) update() {
	f, area, now := e.field, e.area(), ext.RealTime(e.app).Now()
	style := f.label.Style()
	style.Color = f.theme.Text
	if area.Size() != e.room || style != e.style {
		e.room, e.style = area.Size(), style
		e.relayout()
	}
	view := f.control.View(now)
	e.picture.draw(view, f, area, style)
	e.wakeAt(view.Until, now)
}

// wakeAt asks for a tick at a time, or for none at 0.
func (e *editing) wakeAt(until, now time.Duration) {
	if until == e.until && (e.timer == nil || e.timer.Active()) {
		return
	}
	if e.timer != nil {
		e.timer.Stop()
	}
	e.until, e.timer = until, nil
	if until != 0 {
		e.timer = ext.After(ext.RealTime(e.app), loop.Cause{What: "caret"}, until-now, func() {})
	}
}
