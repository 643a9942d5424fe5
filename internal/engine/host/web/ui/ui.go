//go:build js

// Package ui lays elements of the page, such as buttons and inputs, over the canvas.
package ui

import (
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func init() { web.Devices.Controls = &controls{} }

// controls is a device.Controls.
type controls struct{ part js.Value }

func (c *controls) Listen(deliver func(event device.ControlEvent, id int, text string)) {
	c.part = web.Part("ui")
	c.part.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		deliver(device.ControlEvent(args[0].Int()), args[1].Int(), args[2].String())
		return nil
	}))
}

func (*controls) DrawsText() bool { return true }

func (c *controls) Insert(id, after int, t *device.Traits) {
	c.part.Call("insert", id, after, string(t.Role), t.Multiline)
}

func (c *controls) Remove(id int) { c.part.Call("remove", id) }

func (c *controls) Describe(id int, t *device.Traits) {
	traits := map[string]any{"name": t.Name, "description": t.Description, "disabled": t.Disabled, "explained": t.Explained, "outlined": t.Outlined}
	switch t.Role {
	case device.Textbox:
		traits["text"] = map[string]any{
			"editing": t.Editing, "placeholder": t.Placeholder, "inputMode": t.InputMode, "maxLength": t.MaxLength, "secret": t.Secret,
			"family": t.Family, "fontSize": t.FontSize, "lineHeight": device.LineHeight, "padding": t.Padding,
			"color": uint32(t.Color<<8 | ^t.Color>>24),
		}
	case device.Checkbox:
		traits["checked"] = t.Checked
	case device.Slider:
		traits["range"] = map[string]any{"value": t.Value, "min": t.Min, "max": t.Max, "step": t.Step, "text": t.ValueText}
	case device.TabList:
		var tabs []any
		for i, tab := range *t.Tabs {
			tabs = append(tabs, map[string]any{"name": tab.Name, "from": tab.From, "to": tab.To, "chosen": i == int(t.Value)})
		}
		traits["tabs"] = tabs
	default:
	}
	c.part.Call("describe", id, traits)
}

func (c *controls) Announce(text string) { c.part.Call("announce", text) }

func (c *controls) SetText(id int, text string) { c.part.Call("setText", id, text) }

func (c *controls) Focus(id int) { c.part.Call("focus", id) }

func (c *controls) SetHand(on bool) { c.part.Call("setHand", on) }

// Place and SetPercent may be called in every frame, so they use wasm imports, which allocate nothing.

func (*controls) Place(id int, p device.Place) {
	place(int32(id), p.Rect.Min.X, p.Rect.Min.Y, p.Rect.Size().X, p.Rect.Size().Y, p.Scale)
}

func (*controls) SetPercent(id, percent int) { setPercent(int32(id), int32(percent)) }

//go:wasmimport drowse/ui place
func place(id int32, x, y, width, height, scale float32)

//go:wasmimport drowse/ui setPercent
func setPercent(id, percent int32)
