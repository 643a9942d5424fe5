//go:build !js

package desktopbuild

const (
	installOnLinux = `Install what it needs with:

  Debian, Ubuntu   sudo apt install gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
  Fedora           sudo dnf install gcc pkgconf-pkg-config libglvnd-devel libX11-devel libXcursor-devel libXi-devel libXinerama-devel libXrandr-devel libXxf86vm-devel
  Arch             sudo pacman -S --needed gcc pkgconf libglvnd libx11 libxcursor libxi libxinerama libxrandr libxxf86vm xorgproto`

	installOnMacOS = `Install Xcode's command line tools with:

  xcode-select --install`

	installOnWindows = `Install MinGW-w64 from one of these, and open a new terminal:

  WinLibs   winget install BrechtSanders.WinLibs.POSIX.UCRT
  MSYS2     pacman -S mingw-w64-ucrt-x86_64-gcc, and add C:\msys64\ucrt64\bin to PATH`

	installMinGW = `Install MinGW-w64 with:

  Debian, Ubuntu   sudo apt install gcc-mingw-w64-x86-64-win32
  Fedora           sudo dnf install mingw64-gcc
  Arch             sudo pacman -S mingw-w64-gcc
  macOS            brew install mingw-w64`

	installLLVMMinGW = "Install llvm-mingw from https://github.com/mstorsjo/llvm-mingw, and add its folder bin to PATH. " +
		"Or build for windows/amd64, which Windows on ARM runs too"

	buildOnAMac = "A game for macOS needs Apple's SDK, so build it on a Mac, such as a macOS runner of your CI"

	buildOnLinux = "A game for Linux needs that system's X11 and OpenGL libraries, so build it on Linux with the same kind of processor: " +
		"in a container, WSL or your CI. Or set CC to a cross compiler that has them"
)

// advice says how to get a C compiler and the libraries for the target.
func (e *goEnv) advice() string {
	native := e.GOOS == e.GOHOSTOS
	switch {
	case e.GOOS == "darwin" && native:
		return installOnMacOS
	case e.GOOS == "darwin":
		return buildOnAMac
	case e.GOOS == "windows" && e.GOARCH != "amd64":
		return installLLVMMinGW
	case e.GOOS == "windows" && native:
		return installOnWindows
	case e.GOOS == "windows":
		return installMinGW
	case e.isNative():
		return installOnLinux
	}
	return buildOnLinux
}
