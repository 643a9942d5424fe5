package system

import (
	"sync"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

// framework returns 0 for one that cannot be loaded.
func framework(name string) uintptr {
	library, _ := purego.Dlopen("/System/Library/Frameworks/"+name+".framework/"+name, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	return library
}

var timeRemaining = sync.OnceValue(func() (estimate func() float64) {
	if library := framework("IOKit"); library != 0 {
		if address, err := purego.Dlsym(library, "IOPSGetTimeRemainingEstimate"); err == nil {
			purego.RegisterFunc(&estimate, address)
		}
	}
	return estimate
})

var workspace = sync.OnceValue(func() objc.ID {
	framework("AppKit")
	return objc.ID(objc.GetClass("NSWorkspace")).Send(objc.RegisterName("sharedWorkspace"))
})

// OnBattery reports whether the machine runs on its battery.
func OnBattery() bool {
	const unlimited = -2 // kIOPSTimeRemainingUnlimited
	estimate := timeRemaining()
	return estimate != nil && estimate() != unlimited
}

// ReducedMotion reports whether the user has asked for less motion.
func ReducedMotion() bool {
	return objc.Send[bool](workspace(), objc.RegisterName("accessibilityDisplayShouldReduceMotion"))
}
