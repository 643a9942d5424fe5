//go:build !js && !linux && (!windows || 386)

package output

// New returns the system's device, without opening it. The system's mixer may show the game's name.
func New(name string) Device { return (&otoDevice{name: name}).play }
