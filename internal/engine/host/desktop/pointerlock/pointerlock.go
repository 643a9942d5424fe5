//go:build !js

// Package pointerlock is the desktop's driver for locking the mouse.
package pointerlock

import (
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

const away = platform.Hidden | platform.Unfocused

func init() {
	desktop.Plug(func(h *desktop.Host) {
		l := &lock{host: h}
		h.Devices.PointerLock = l
		h.Observe(l)
		h.SetEscape(l.release)
	})
}

// lock ends as a browser's does, at Escape or when the focus goes, so a game cannot trap the mouse.
type lock struct {
	host    *desktop.Host
	changed func(locked, refused bool)
	locked  bool
}

func (l *lock) Listen(changed func(locked, refused bool)) { l.changed = changed }

func (l *lock) Set(locked bool) {
	switch {
	case locked == l.locked:
	case locked && l.host.State()&away != 0:
		l.changed(false, true)
	default:
		l.locked = locked
		l.host.Window.LockMouse(locked)
		l.changed(locked, false)
	}
}

func (l *lock) release() bool {
	was := l.locked
	l.Set(false)
	return was
}

func (*lock) Key(desktop.Key) bool { return false }
func (*lock) Text(string) bool     { return false }

func (l *lock) Event(e platform.Event) bool {
	if e.Kind == platform.StateChange && e.State&away != 0 {
		l.release()
	}
	return false
}
