//go:build !386

package output

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// wasapiLatency is the stream's buffer. Windows takes 10 ms of it at a time.
const wasapiLatency = 40 * time.Millisecond

// From mmdeviceapi.h and audioclient.h.
var (
	classEnumerator = windows.GUID{Data1: 0xbcde0395, Data2: 0xe52f, Data3: 0x467c, Data4: [8]byte{0x8e, 0x3d, 0xc4, 0x57, 0x92, 0x91, 0x69, 0x2e}}
	kindEnumerator  = windows.GUID{Data1: 0xa95664d2, Data2: 0x9614, Data3: 0x4f35, Data4: [8]byte{0xa7, 0x46, 0xde, 0x8d, 0xb6, 0x36, 0x17, 0xe6}}
	kindClient      = windows.GUID{Data1: 0x1cb9ad4c, Data2: 0xdbfa, Data3: 0x4c32, Data4: [8]byte{0xb1, 0x78, 0xc2, 0xf5, 0x68, 0xa7, 0x03, 0xb2}}
	kindRenderer    = windows.GUID{Data1: 0xf294acfc, Data2: 0x3146, Data3: 0x4483, Data4: [8]byte{0xa7, 0xbf, 0xad, 0xdc, 0xa7, 0xc2, 0x60, 0xe2}}

	getDefaultEndpoint = method{4, "GetDefaultAudioEndpoint"}
	activate           = method{3, "Activate"}
	getID              = method{5, "GetId"}
	initialize         = method{3, "Initialize"}
	getBufferSize      = method{4, "GetBufferSize"}
	getCurrentPadding  = method{6, "GetCurrentPadding"}
	start              = method{10, "Start"}
	stop               = method{11, "Stop"}
	setEventHandle     = method{13, "SetEventHandle"}
	getService         = method{14, "GetService"}
	getBuffer          = method{3, "GetBuffer"}
	releaseBuffer      = method{4, "ReleaseBuffer"}
)

const (
	eventCallback, convertRate, convertWell = 0x00040000, 0x80000000, 0x08000000
	notFound                                = 0x80070490
)

// stereoFloat is a WAVEFORMATEXTENSIBLE.
var stereoFloat = struct {
	tag, channels                  uint16
	rate, bytesPerSecond           uint32
	align, bits, extra, usefulBits uint16
	speakers                       uint32
	format                         windows.GUID
}{
	0xfffe, 2, Rate, Rate * frameBytes, frameBytes, 32, 22, 32, 3,
	windows.GUID{Data1: 3, Data3: 0x10, Data4: [8]byte{0x80, 0, 0, 0xaa, 0, 0x38, 0x9b, 0x71}},
}

// New returns the system's device, without opening it. The system's mixer shows the window's title.
func New(string) Device {
	return func(fill Fill) error {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		if err := windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED); err != nil && !errors.Is(err, syscall.Errno(windows.S_FALSE)) {
			return fmt.Errorf("CoInitializeEx: %w", err)
		}
		defer windows.CoUninitialize()
		w := &wasapi{}
		defer w.close()
		if err := w.open(); err != nil {
			return err
		}
		return w.play(fill)
	}
}

// wasapi is a stream in shared mode.
type wasapi struct {
	enumerator, client, renderer *object
	event                        windows.Handle
	deviceID                     string
	// Windows writes to these.
	size, queued uint32
	buffer       *float32
}

func (w *wasapi) defaultDevice() (device *object, id string, err error) {
	err = w.enumerator.call(getDefaultEndpoint, 0, 0, uintptr(unsafe.Pointer(&device))) // for output, in the role of games
	if failure, ok := errors.AsType[hresult](err); ok && failure.code == notFound {
		return nil, "", errors.New("no speakers or headphones are connected")
	} else if err != nil {
		return nil, "", err
	}
	var text *uint16
	err = device.call(getID, uintptr(unsafe.Pointer(&text)))
	defer windows.CoTaskMemFree(unsafe.Pointer(text))
	return device, windows.UTF16PtrToString(text), err
}

func (w *wasapi) open() (err error) {
	if w.enumerator, err = createObject(&classEnumerator, &kindEnumerator); err != nil {
		return err
	}
	device, id, err := w.defaultDevice()
	defer device.release()
	if err != nil {
		return err
	}
	w.deviceID = id
	if err := device.call(activate, uintptr(unsafe.Pointer(&kindClient)), windows.CLSCTX_INPROC_SERVER, 0, uintptr(unsafe.Pointer(&w.client))); err != nil {
		return err
	}
	if err := w.client.call(initialize, 0, eventCallback|convertRate|convertWell, uintptr(wasapiLatency/100), 0, uintptr(unsafe.Pointer(&stereoFloat)), 0); err != nil {
		return err
	}
	if w.event, err = windows.CreateEvent(nil, 0, 0, nil); err != nil {
		return fmt.Errorf("CreateEvent: %w", err)
	}
	if err := w.client.call(setEventHandle, uintptr(w.event)); err != nil {
		return err
	}
	if err := w.client.call(getBufferSize, uintptr(unsafe.Pointer(&w.size))); err != nil {
		return err
	}
	return w.client.call(getService, uintptr(unsafe.Pointer(&kindRenderer)), uintptr(unsafe.Pointer(&w.renderer)))
}

func (w *wasapi) play(fill Fill) error {
	if more, err := w.write(fill); !more {
		return err
	}
	if err := w.client.call(start); err != nil {
		return err
	}
	for checked := time.Now(); ; {
		if event, err := windows.WaitForSingleObject(w.event, uint32(stallTime/time.Millisecond)); err != nil || event != windows.WAIT_OBJECT_0 {
			return errStalled
		}
		if more, err := w.write(fill); !more {
			return err
		}
		// A stream stays on its device when the player plugs in headphones.
		if time.Since(checked) > time.Second {
			checked = time.Now()
			device, id, err := w.defaultDevice()
			device.release()
			if err != nil || id != w.deviceID {
				return err
			}
		}
	}
}

// write fills the free part of the buffer. It does without object.call, which allocates.
func (w *wasapi) write(fill Fill) (more bool, err error) {
	result, _, _ := syscall.SyscallN(w.client.methods[getCurrentPadding.index], uintptr(unsafe.Pointer(w.client)), uintptr(unsafe.Pointer(&w.queued)))
	if err := check(getCurrentPadding.name, result); err != nil || w.queued >= w.size {
		return err == nil, err
	}
	frames := uintptr(w.size - w.queued)
	result, _, _ = syscall.SyscallN(w.renderer.methods[getBuffer.index], uintptr(unsafe.Pointer(w.renderer)), frames, uintptr(unsafe.Pointer(&w.buffer)))
	if err := check(getBuffer.name, result); err != nil {
		return false, err
	}
	more = fill(unsafe.Slice(w.buffer, 2*frames))
	result, _, _ = syscall.SyscallN(w.renderer.methods[releaseBuffer.index], uintptr(unsafe.Pointer(w.renderer)), frames, 0)
	err = check(releaseBuffer.name, result)
	return more && err == nil, err
}

func (w *wasapi) close() {
	if w.renderer != nil {
		_ = w.client.call(stop) // the device may be gone
	}
	w.renderer.release()
	w.client.release()
	w.enumerator.release()
	if w.event != 0 {
		_ = windows.CloseHandle(w.event)
	}
}
