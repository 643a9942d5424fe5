#!/bin/sh
# Installs the browsers, the desktop's tools and the second Go that the tests need, and runs go test ./... with any flags that it is given.
#
#	./test.sh             every test
#	./test.sh -short      the tests that need no browser; installs nothing
#	./test.sh --install   installs, and runs no test
set -eu
cd "$(dirname "$0")"
PATH=$PATH:/usr/local/go/bin # sudo resets PATH

has() { for name; do command -v "$name" >/dev/null && return; done; }
has_chrome() { has "${CHROMIUM:-}" "${CHROME:-}" chromium google-chrome google-chrome-stable chromium-browser microsoft-edge; }
has_firefox() { has "${FIREFOX:-}" firefox-esr firefox; }
has_app() { for name; do [ -d "/Applications/$name.app" ] && return; done; }
has_deb() { [ "$(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

# plan CHROMIUM FIREFOX OTHERS lists the packages that are missing. A browser from another source will do.
plan() {
	has_chrome || missing=" $1"
	has_firefox || missing="$missing $2"
	for package in $3; do $query "$package" >/dev/null 2>&1 || missing="$missing $package"; done
}

install_missing() {
	missing='' sudo='' refresh=''
	[ "$(id -u)" = 0 ] || sudo=sudo
	if [ "$(uname)" = Darwin ] && has brew; then
		sudo='' install='brew install --cask'
		has_chrome || has_app Chromium 'Google Chrome' 'Microsoft Edge' || missing=' google-chrome'
		has_firefox || has_app Firefox || missing="$missing firefox"
	elif has apt-get; then
		query=has_deb refresh='apt-get update -qq'
		install='env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends --no-remove -o DPkg::Lock::Timeout=300'
		chromium=chromium firefox=firefox-esr
		if grep -qs ubuntu /etc/os-release; then firefox=firefox; fi
		if grep -qsx ID=ubuntu /etc/os-release; then chromium='chromium-browser'; fi
		plan $chromium $firefox 'webkit2gtk-driver xvfb pulseaudio libgl1 libegl1 libgles2 libgl1-mesa-dri
			fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
			gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
			xdotool openbox x11-xkb-utils wine wine64 gcc-mingw-w64-x86-64-win32'
	elif has dnf; then
		query='rpm -q' install='dnf install -y'
		plan chromium firefox 'xorg-x11-server-Xvfb pulseaudio mesa-dri-drivers'
	elif has zypper; then
		query='rpm -q' install='zypper --non-interactive install'
		plan chromium MozillaFirefox 'xorg-x11-server-Xvfb pulseaudio Mesa-dri'
	elif has pacman && [ "$(uname)" = Linux ]; then # MSYS2 has a pacman too
		query='pacman -Q' install='pacman -S --noconfirm --needed'
		plan chromium firefox 'xorg-server-xvfb pulseaudio mesa'
	elif has apk; then
		query='apk info -e' install='apk add'
		plan 'chromium chromium-swiftshader' firefox-esr 'xvfb pulseaudio mesa-dri-gallium mesa-gl mesa-egl'
	else
		echo 'Nothing is installed for you on this system. The tests need Chromium, Chrome or Edge, and Firefox.'
		echo 'On Windows: winget install Mozilla.Firefox. On Linux they also need WebKitWebDriver, Xvfb, PulseAudio and Mesa.'
		return
	fi
	if [ "$(uname)" = Linux ] && ! has apt-get WebKitWebDriver "${WEBKIT_DRIVER:-}"; then
		echo "Install by hand: WebKitWebDriver, which is part of WebKitGTK, and the Noto fonts with CJK and emoji."
	fi
	if [ "$(uname)" = Linux ] && ! has apt-get wine; then
		echo "Install by hand for the desktop's tests: what drowse run asks for, xdotool, Openbox, setxkbmap, Wine and mingw-w64."
	fi
	[ -n "$missing" ] || return 0
	echo "Installing$missing, with: ${sudo:+sudo }$install$missing"
	# One stale source fails a refresh, yet the packages may still install.
	# shellcheck disable=SC2086 # these are lists of words
	{ [ -z "$refresh" ] || $sudo $refresh || true; } && $sudo $install $missing
}

# Some tests build with a second version of Go, which has vector instructions.
fetch_go() {
	read -r version <internal/engine/host/web/testdata/goruntime/toolchain.txt
	echo "Fetching $version into Go's module cache, unless it is there."
	GOTOOLCHAIN=$version go version >/dev/null
}

case " $* " in
' --install ') install_missing && fetch_go; exit ;;
*' -short '*) ;;
*) { install_missing && fetch_go; } || echo 'That failed, so the tests that need it will fail too.' >&2 ;;
esac
exec go test -timeout 18m ./... "$@" # the browsers share two cores with every other package
