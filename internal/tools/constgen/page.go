//go:build !js

package main

const (
	webDir      = "internal/engine/host/web"
	platformDir = "internal/engine/platform"
	deviceDir   = "internal/engine/device"
	packDir     = "internal/tools/wasm/pack"
)

// pageFiles is what the browser host's JavaScript shares with Go. Each optional part has a
// file of its own, which only a game that links the part downloads.
func pageFiles(src *source) []*file {
	device := src.pkg(deviceDir)

	gamepad := newJS(webDir + "/gamepad/constants.js")
	report := device.layout("PadReport")
	report.require(len(report.numbers("Axes")) == 4, "must have the 4 axes of the standard mapping")
	gamepad.constants(device, "", "PadButtons")
	gamepad.layout(report, 4, "Axes", "Values")

	inspect := newJS(webDir + "/inspect/constants.js")
	inspect.constants(src.pkg(webDir+"/inspect"), "", "CauseEnd", "ListEnd")

	fetch := newJS(webDir + "/fetch/constants.js")
	fetch.constants(device, "", device.enum("HTTPOutcome")...)

	socket := newJS(webDir + "/socket/constants.js")
	socket.constants(device, "", device.enum("SocketEventKind")...)

	text, layout := newJS(webDir+"/text/constants.js"), src.pkg("text/internal/layout")
	text.constants(layout, "Boundary", "Inside", "Grapheme", "Word")

	ui := newJS(webDir + "/ui/constants.js")
	ui.constants(device, "", device.enum("ControlEvent")...)
	ui.constants(device, "Role", device.enum("Role")...)

	return []*file{hostConstants(src), gamepad.file, inspect.file, fetch.file, socket.file, text.file, ui.file}
}

func hostConstants(src *source) *file {
	f, platform := newJS(webDir+"/constants.js"), src.pkg(platformDir)
	states := platform.enum("State")
	platform.require(platform.requireDisjoint(states...) < 1<<31, "State", "has a flag beyond the 31 bits that JavaScript's operators keep positive")
	f.constants(platform, "Event", platform.enum("EventKind")...)
	f.constants(platform, "State", states...)
	f.constants(platform, "Set", platform.enum("Setting")...)
	f.constants(src.pkg("internal/engine/input"), "", "MouseID")
	f.constants(src.pkg(frameDir), "", "MaxPixels")
	pack := src.pkg(packDir)
	f.constants(pack, "Pack", append(pack.enum("Kind"), "Templates", "Tokens", "Lengths", "KindBits", "Escape", "FirstFunction", "SectionName")...)
	f.layout(src.pkg(webDir).layout("rawEvent"), 8, "kind", "id", "detail", "x", "y")
	return f.file
}
