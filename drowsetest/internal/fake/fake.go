// Package fake implements the page and the devices that drowsetest gives a game, so that a test can
// script and inspect them.
package fake

import (
	"math/rand/v2"
	"net/url"

	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Devices holds a fake of each device except the storage, which a test may replace.
type Devices struct {
	Speaker  Speaker
	Network  Network
	HTTP     HTTP
	Gamepads Gamepads
	Controls Controls
	Keyboard Keyboard

	PointerLock PointerLock
}

// Install gives an app its fakes, before the setup function runs. Sockets and requests resolve their URLs against page.
func Install(app *core.App, page *url.URL) *Devices {
	d := &Devices{
		Speaker:  Speaker{Volume: 1, app: app},
		Network:  Network{page: page, random: rand.New(rand.NewPCG(1, 2))},
		HTTP:     HTTP{app: app, page: page},
		Gamepads: Gamepads{app: app},
	}
	app.Host.Devices = device.Set{Speaker: &d.Speaker, Storage: &Storage{}, Network: &d.Network, HTTP: &d.HTTP, Gamepads: &d.Gamepads, Controls: &d.Controls}
	app.Host.Devices.Keyboard, app.Host.Devices.PointerLock = &d.Keyboard, &d.PointerLock
	return d
}
