//go:build !js

package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// maxWindowSide is the longest side that a window may be asked for, in CSS pixels.
const maxWindowSide = 16384

// usage takes the program's name.
const usage = `Usage: %s [OPTION | NAME=VALUE]...

Each NAME=VALUE is a parameter for the game. The options are:

  --window-size=WxH   the window's first size, such as 1280x720
  --fullscreen        start in full screen; F11 switches
  --pixel-ratio=N     how many times larger everything is drawn, in place of the system's scale
  --page-url=URL      the game's address on the web, where relative URLs start
  --present=whole     hand the system whole frames; with "always", even while nothing changes
`

// params is the command line. As a platform.Page it stands in for the page, and its messages go nowhere.
type params struct {
	values url.Values
	window WindowOptions
	// page is what relative URLs start from, or nil.
	page    *url.URL
	address string
}

var windowSize = regexp.MustCompile(`^([1-9]\d{0,4})x([1-9]\d{0,4})$`)

// parseParams reads name=value, --name=value, --name value, a bare name, and #fragment.
func parseParams(program string, args []string) (p params, err error) {
	p.values = url.Values{}
	fragment := ""
	for i := 0; i < len(args); i++ {
		if rest, ok := strings.CutPrefix(args[i], "#"); ok {
			fragment = rest
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		switch {
		case name == "":
			continue
		case hasValue:
		case args[i][0] == '-' && name != "fullscreen" && i+1 < len(args) && isValue(args[i+1]):
			i++
			value = args[i]
		default:
			value = "true"
		}
		own, err := p.takeOption(name, value)
		if err != nil {
			return p, fmt.Errorf("--%s=%s: %w", name, value, err)
		}
		if !own {
			p.values.Set(name, value)
		}
	}
	p.setAddress(program, fragment)
	return p, nil
}

// isValue reports whether an argument belongs to the --name before it.
func isValue(arg string) bool {
	if _, err := strconv.ParseFloat(arg, 64); err == nil || strings.Contains(arg, "://") && !strings.Contains(strings.Split(arg, "://")[0], "=") {
		return true
	}
	return !strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "#") && !strings.Contains(arg, "=")
}

// takeOption reports whether a parameter is the host's own, and not the game's.
func (p *params) takeOption(name, value string) (own bool, err error) {
	switch name {
	case "window-size":
		sides := windowSize.FindStringSubmatch(value)
		if sides != nil {
			p.window.Size.X, _ = strconv.Atoi(sides[1])
			p.window.Size.Y, _ = strconv.Atoi(sides[2])
		}
		if sides == nil || max(p.window.Size.X, p.window.Size.Y) > maxWindowSide {
			return true, fmt.Errorf("give a width and a height of up to %d, such as 1280x720", maxWindowSide)
		}
	case "pixel-ratio":
		ratio, err := strconv.ParseFloat(value, 32)
		if err != nil || !(ratio >= 0.25 && ratio <= 8) {
			return true, errors.New("give a number from 0.25 to 8")
		}
		p.window.PixelRatio = float32(ratio)
	case "page-url":
		p.page, err = url.Parse(value)
		if err != nil || p.page.Host == "" || p.page.Scheme != "http" && p.page.Scheme != "https" {
			return true, errors.New("give an address that starts with https:// or http://")
		}
	case "present":
		p.window.Presenting = Presenting(value)
		if !slices.Contains([]Presenting{"damage", PresentWhole, PresentAlways}, p.window.Presenting) {
			return true, errors.New("give damage, whole or always")
		}
	case "fullscreen":
		p.window.Fullscreen, _ = strconv.ParseBool(value)
		return false, nil // a game may have such a parameter of its own
	default:
		return false, nil
	}
	return true, nil
}

// setAddress makes the URL that the game would have on a page with the same parameters.
func (p *params) setAddress(program, fragment string) {
	address := url.URL{Scheme: "file", Path: "/" + program + "/"}
	if p.page != nil {
		address = *p.page
		for name, values := range p.page.Query() {
			if !p.values.Has(name) {
				p.values.Set(name, cmp.Or(values[0], "true"))
			}
		}
	}
	address.RawQuery = p.values.Encode()
	if fragment != "" {
		address.Fragment, address.RawFragment = fragment, ""
	}
	p.address = address.String()
}

func (*params) Send(_, _ string)           {}
func (p *params) Param(name string) string { return p.values.Get(name) }
func (p *params) URL() string              { return p.address }
func (*params) Matrix() frame.Matrix       { return frame.Identity }
