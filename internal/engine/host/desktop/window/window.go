//go:build drowse_desktop && !js

package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/internal/engine/backend/opengl"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

// window implements desktop.Window.
type window struct {
	*opengl.Renderer
	glfw     *glfw.Window
	listener desktop.Listener
	options  desktop.WindowOptions
	state    platform.State
	// focusKnown is false until the system has said whether the window has the focus.
	focusKnown bool

	geometry
	presenter
	mouse
	cursors map[*desktop.Cursor]*glfw.Cursor
	pads    pads
}

func (w *window) MaxTexture() int { return w.MaxSide }

// Now uses GLFW's clock, because Go's is coarse on Windows.
func (*window) Now() time.Duration { return time.Duration(glfw.GetTime() * float64(time.Second)) }

func (w *window) Wait(limit time.Duration) {
	if repeat := w.untilRepeat(); repeat != platform.Never && (limit == platform.Never || repeat < limit) {
		limit = repeat
	}
	switch {
	case limit == platform.Never:
		glfw.WaitEvents()
	case limit > 0:
		// Windows counts whole milliseconds in 32 bits.
		glfw.WaitEventsTimeout(min(max(limit, time.Millisecond), 24*time.Hour).Seconds())
	default:
		glfw.PollEvents()
	}
	w.confirmFocus()
}

func (*window) Sleep(d time.Duration) { sleep(d) }

func (*window) Wake() {
	// The binding keeps one last error for all threads, and would panic here for one that the main thread has caused.
	defer func() { _ = recover() }()
	glfw.PostEmptyEvent()
}

func (w *window) SetTitle(title string)  { w.glfw.SetTitle(title) }
func (*window) Clipboard() string        { return glfw.GetClipboardString() }
func (*window) SetClipboard(text string) { glfw.SetClipboardString(text) }
func (*window) Close()                   { glfw.Terminate() }

func (w *window) setState(flag platform.State, on bool) {
	state := w.state &^ flag
	if on {
		state |= flag
	}
	if state != w.state {
		w.state = state
		w.listener.Event(platform.Event{Kind: platform.StateChange, State: state})
	}
}

func (w *window) listen() {
	w.glfw.SetCloseCallback(func(*glfw.Window) { w.listener.Quit() })
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		w.focusKnown = true
		w.setState(platform.Unfocused, !focused)
	})
	w.glfw.SetIconifyCallback(func(_ *glfw.Window, minimized bool) {
		w.exposed = true
		w.setState(platform.Hidden, minimized)
	})
	w.glfw.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.followSize() })
	w.glfw.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.followSize() })
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) {
		w.refreshRate = 0
		w.refresh()
	})
	w.glfw.SetRefreshCallback(func(*glfw.Window) {
		w.exposed = true
		w.followSize()
		w.refresh()
	})
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) {
		w.refreshRate = 0
		w.setState(platform.Fullscreen, w.glfw.GetMonitor() != nil) // losing its monitor ends that
	})
	w.listenToKeys()
	w.listenToMouse()
}

func (w *window) refresh() {
	if holdsUpEvents {
		w.listener.Refresh()
	}
}

// confirmFocus finds a window that never got the focus, of which no event tells.
func (w *window) confirmFocus() {
	if !w.focusKnown && w.shown && w.Now() > w.shownAt+time.Second {
		w.focusKnown = true
		w.setState(platform.Unfocused, w.glfw.GetAttrib(glfw.Focused) == glfw.False)
	}
}
