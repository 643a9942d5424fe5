//go:build drowse_desktop

package window

/*
static void copyPart(void *copy, void *display, void *drawable, int x, int y, int width, int height) {
	((void (*)(void *, unsigned long, int, int, int, int))copy)(
		((void *(*)(void))display)(), ((unsigned long (*)(void))drawable)(), x, y, width, height);
}

// These are weak, because a build for Wayland has neither.
extern void *XSetErrorHandler(void *) __attribute__((weak));
extern void _glfwReleaseErrorHandlerX11(void) __attribute__((weak));

static void *errorHandler(void) {
	void *handler = XSetErrorHandler ? XSetErrorHandler(0) : 0;
	if (handler) XSetErrorHandler(handler);
	return handler;
}

static void releaseErrorHandler(void) {
	if (_glfwReleaseErrorHandlerX11) _glfwReleaseErrorHandlerX11();
}
*/
import "C"

import (
	"errors"
	"slices"
	"syscall"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	displayAdvice = "\nIt needs a desktop with X11 or XWayland."
	driverAdvice  = "Install or update the graphics driver. On Debian and Ubuntu, Mesa's is in the package libgl1-mesa-dri."
	holdsUpEvents = false
)

// initGLFW mends a fault of GLFW 3.3.10. On a display whose window manager has ended, it leaves its handler for
// errors in place, and aborts when it next wants that.
func initGLFW() error {
	before := C.errorHandler()
	err := glfw.Init()
	if C.errorHandler() != before {
		C.releaseErrorHandler()
	}
	return err
}

// systemPresenter uses an extension of Mesa's, which drives Intel's and AMD's cards. The compositor then learns just what has changed.
func systemPresenter() (p presenter) {
	p.swapWaits = slices.ContainsFunc([]string{"GLX_EXT_swap_control", "GLX_MESA_swap_control", "GLX_SGI_swap_control"}, glfw.ExtensionSupported)
	if glfw.ExtensionSupported("GLX_MESA_copy_sub_buffer") {
		copyPart := glfw.GetProcAddress("glXCopySubBufferMESA")
		display, drawable := glfw.GetProcAddress("glXGetCurrentDisplay"), glfw.GetProcAddress("glXGetCurrentDrawable")
		p.copyPart = func(x, y, width, height int32) {
			C.copyPart(copyPart, display, drawable, C.int(x), C.int(y), C.int(width), C.int(height))
		}
	}
	return p
}

// sleep blocks this thread itself. Go's timers would wake a second one, and up to a millisecond late.
func sleep(d time.Duration) {
	left := syscall.NsecToTimespec(int64(d))
	for interrupted := true; interrupted; {
		interrupted = errors.Is(syscall.Nanosleep(&left, &left), syscall.EINTR)
	}
}
