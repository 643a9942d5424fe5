package system

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	getSystemPowerStatus = kernel32.NewProc("GetSystemPowerStatus")
	systemParametersInfo = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
)

// OnBattery reports whether the machine runs on its battery.
func OnBattery() bool {
	var status struct { // SYSTEM_POWER_STATUS
		acLine, _, _, _ uint8
		_, _            uint32
	}
	ok, _, _ := getSystemPowerStatus.Call(uintptr(unsafe.Pointer(&status)))
	return ok != 0 && status.acLine == 0
}

// ReducedMotion reports whether the user has turned animations off.
func ReducedMotion() bool {
	const getClientAreaAnimation = 0x1042
	animates := int32(1)
	ok, _, _ := systemParametersInfo.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animates)), 0)
	return ok != 0 && animates == 0
}
