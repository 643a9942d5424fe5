//go:build !386

package output

import (
	"fmt"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var coCreateInstance = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")

// object is a COM interface.
type object struct{ methods *[16]uintptr }

// method is a function of an interface, by its place in the table.
type method struct {
	index int
	name  string
}

// hresult is a failed call.
type hresult struct {
	call string
	code uint32
}

func (e hresult) Error() string { return fmt.Sprintf("%s failed with 0x%08X", e.call, e.code) }

func check(call string, result uintptr) error {
	if int32(result) < 0 {
		return hresult{call, uint32(result)}
	}
	return nil
}

//go:uintptrescapes
func (o *object) call(m method, args ...uintptr) error {
	all := [8]uintptr{uintptr(unsafe.Pointer(o))}
	result, _, _ := syscall.SyscallN(o.methods[m.index], all[:1+copy(all[1:], args)]...)
	return check(m.name, result)
}

func (o *object) release() {
	if o != nil {
		_ = o.call(method{2, "Release"}) // which returns a count
	}
}

func createObject(class, kind *windows.GUID) (o *object, err error) {
	result, _, _ := coCreateInstance.Call(uintptr(unsafe.Pointer(class)), 0, windows.CLSCTX_INPROC_SERVER, uintptr(unsafe.Pointer(kind)), uintptr(unsafe.Pointer(&o)))
	return o, check("CoCreateInstance", result)
}
