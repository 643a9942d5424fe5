//go:build js

package web

import (
	"image"
	"syscall/js"
	"time"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/backend/webgl"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// Devices is what this host supplies to its game. Each sub-package adds its device as it is
// initialized, so a game links only the devices of the optional packages that it imports.
var Devices device.Set

// host implements every part of a platform.Host.
type host struct {
	webgl.Renderer
	app    *core.App
	ticks  chan time.Duration
	events [32]rawEvent
}

func (h *host) parts() platform.Host {
	return platform.Host{
		Renderer: &h.Renderer, Loader: h, Scheduler: h, Window: h, Page: h, Devices: Devices,
		Capabilities: platform.Capabilities{MaxTexture: h.MaxSide, SlidingCanvas: true, RealTime: true},
	}
}

func (*host) Wake()          { wake() }
func (*host) Go(fn func())   { go fn() }
func (*host) Fail(err error) { page().Call("fail", err.Error()) }

func (*host) Stopwatch() time.Duration { return time.Duration(milliseconds() * 1e6) }

func (*host) Send(name, data string)   { page().Call("emit", name, data) }
func (*host) Param(name string) string { return page().Call("param", name).String() }
func (*host) URL() string              { return js.Global().Get("location").Get("href").String() }

func (*host) Matrix() frame.Matrix {
	m := page().Call("pageMatrix")
	column := func(i int) geom.Vec { return geom.V(m.Index(i).Float(), m.Index(i+1).Float()) }
	return frame.Matrix{X: column(0), Y: column(2), T: column(4)}
}

func (*host) Set(setting platform.Setting, value string) { page().Call("set", string(setting), value) }

func (*host) EncodePNG(img *image.RGBA) ([]byte, error) {
	return toGo(page().Call("encodePNG", toJS(img.Pix), img.Rect.Dx(), img.Rect.Dy())), nil
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
