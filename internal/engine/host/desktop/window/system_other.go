//go:build drowse_desktop && !js && !linux

package window

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	displayAdvice = ""
	driverAdvice  = "Install the graphics driver from the maker of the card. A virtual machine may need its 3D acceleration switched on."
	// holdsUpEvents is true where the system runs a loop of its own while the window is resized or moved.
	holdsUpEvents = runtime.GOOS == "windows" || runtime.GOOS == "darwin"
)

func initGLFW() error { return glfw.Init() }

func systemPresenter() presenter { return presenter{swapWaits: true} }

func sleep(d time.Duration) { time.Sleep(d) }
