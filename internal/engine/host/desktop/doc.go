// Package desktop is the host that runs a game in a window of its own, on Linux, Windows and macOS.
//
// It is plain Go, and sees the system only as a [Window]. Package window supplies the real one, and needs a C
// compiler, so package drowse links both only under the build tag drowse_desktop. The other sub-packages are
// drivers. Each calls [Plug] as it is initialized, so a game links only the devices that it uses.
package desktop
