//go:build drowse_desktop && !js

// Package window is the desktop host's window, on GLFW and OpenGL 3.3. It needs a C compiler.
package window

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"log"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/drowse-engine/drowse/internal/engine/backend/opengl"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

// Windows must be handled on the thread that the process starts on.
func init() { runtime.LockOSThread() }

// Open is a desktop.Opener.
func Open(options desktop.WindowOptions, listener desktop.Listener) (desktop.Window, error) {
	err := attempt(func() error {
		glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
		if err := initGLFW(); err != nil {
			return err
		}
		glfw.DefaultWindowHints() // this fails if Init has, which only logs most errors
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w%s", err, displayAdvice)
	}
	w := &window{listener: listener, options: options, cursors: map[*desktop.Cursor]*glfw.Cursor{}}
	if err := attempt(w.create); err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("this game needs OpenGL 3.3, which this computer does not provide. %s\n(%w)", driverAdvice, err)
	}
	w.presenter = newPresenter(options.Presenting)
	w.setIcon(options.Icon)
	w.takeFirstSize()
	w.listen()
	w.SetFullscreen(options.Fullscreen)
	w.measure()
	w.reportSize()
	return w, nil
}

// attempt returns the first error of some calls, however GLFW's binding reports it: it returns some, logs some and panics for the rest.
func attempt(calls func() error) (err error) {
	var logged strings.Builder
	output, flags := log.Writer(), log.Flags()
	log.SetOutput(&logged)
	log.SetFlags(0)
	defer func() {
		log.SetOutput(output)
		log.SetFlags(flags)
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if first, _, _ := strings.Cut(logged.String(), "\n"); err != nil && first != "" {
			err = errors.New(strings.TrimPrefix(first, "PlatformError: "))
		}
	}()
	return calls()
}

func (w *window) create() (err error) {
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor: 3, glfw.ContextVersionMinor: 3,
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
		glfw.AlphaBits: 0, glfw.DepthBits: 0, glfw.StencilBits: 0,
		glfw.Visible:                glfw.False, // until there is a picture
		glfw.ScaleToMonitor:         glfw.True,  // so that it keeps its size in CSS pixels on another monitor
		glfw.CocoaGraphicsSwitching: glfw.True,  // so that a Mac need not wake its second GPU
	} {
		glfw.WindowHint(hint, value)
	}
	if runtime.GOOS == "linux" { // elsewhere full screen would stay above the window that the player has switched to
		glfw.WindowHint(glfw.AutoIconify, glfw.False)
	}
	glfw.WindowHintString(glfw.X11ClassName, w.options.Class)
	glfw.WindowHintString(glfw.X11InstanceName, w.options.Class)
	w.glfw, err = glfw.CreateWindow(usualSize.X, usualSize.Y, w.options.Title, nil, nil)
	if w.glfw == nil {
		return cmp.Or(err, errors.New("no context could be made"))
	}
	w.glfw.MakeContextCurrent()
	glfw.SwapInterval(1)
	w.Renderer, err = opengl.New(glfw.GetProcAddress, w.listener.Fail)
	return err
}

func (w *window) setIcon(icon image.Image) {
	if icon != nil && runtime.GOOS != "darwin" { // a Mac takes the icon of the bundle
		w.glfw.SetIcon([]image.Image{icon})
	}
}
