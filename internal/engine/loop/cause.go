package loop

import (
	"runtime"
	"strconv"
	"strings"
)

// Site is a call stack. It is resolved to a file and line only when someone asks.
type Site [10]uintptr

// Here returns the stack of its caller.
func Here() (site Site) {
	runtime.Callers(2, site[:])
	return site
}

const module = "github.com/drowse-engine/drowse"

// Line returns the innermost call that the game made, and not the engine.
func (s Site) Line() (file string, line int) {
	if s[0] == 0 {
		return "", 0
	}
	for frames, more := runtime.CallersFrames(s[:]), true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		if f.Function != "" && !isEngine(f) {
			return f.File[strings.LastIndexByte(f.File, '/')+1:], f.Line
		}
	}
	return "", 0
}

func isEngine(f runtime.Frame) bool {
	if strings.HasPrefix(f.Function, "runtime.") {
		return true
	}
	rest, ours := strings.CutPrefix(f.Function, module)
	isProgram := strings.HasPrefix(rest, "/examples/") || strings.HasPrefix(rest, "/bench/") || strings.HasSuffix(f.File, "_test.go")
	return ours && !isProgram
}

// Cause is a reason for a tick.
type Cause struct {
	What string
	Site *Site
}

// String returns a phrase such as "tween started at hud.go:41".
func (c Cause) String() string {
	if c.Site != nil {
		if file, line := c.Site.Line(); file != "" {
			return c.What + " at " + file + ":" + strconv.Itoa(line)
		}
	}
	return c.What
}

// CauseHere returns a cause that names the line of the game that led to this call.
func CauseHere(what string) Cause {
	site := Here()
	return Cause{What: what, Site: &site}
}
