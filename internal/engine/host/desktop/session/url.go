//go:build !js

package session

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/net/idna"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

var (
	errMalformed = errors.New("the URL is malformed")
	dropBreaks   = strings.NewReplacer("\t", "", "\r", "", "\n", "")
	defaultPorts = map[string]string{"http": ":80", "ws": ":80", "https": ":443", "wss": ":443"}
)

// Resolve returns the URL that a browser would ask for. Its errors do not repeat the address, which may hold a token.
func (s *Session) Resolve(address string) (*url.URL, error) {
	target, err := s.files.Resolve(clean(address))
	if errors.Is(err, desktop.ErrNoPage) {
		return nil, err
	}
	return normalize(target, err)
}

// Follow returns the URL that a redirect leads to.
func Follow(from *url.URL, location string) (*url.URL, error) {
	return normalize(from.Parse(clean(location)))
}

func clean(address string) string {
	address, _, _ = strings.Cut(dropBreaks.Replace(strings.TrimSpace(address)), "#")
	return address
}

func normalize(u *url.URL, parseErr error) (*url.URL, error) {
	if parseErr != nil || u.Hostname() == "" && defaultPorts[u.Scheme] != "" {
		return nil, errMalformed
	}
	u = u.ResolveReference(u) // without "." and ".."
	u.Host, u.Path, u.RawQuery = host(u), cmp.Or(u.Path, "/"), escapeQuery(u.RawQuery)
	u.Fragment, u.RawFragment = "", ""
	return u, nil
}

// escapeQuery escapes what a browser does. Package url would send a space or an accent as it is.
func escapeQuery(query string) string {
	var escaped strings.Builder
	for _, c := range []byte(query) {
		if c <= ' ' || c > '~' || strings.IndexByte(`"'<>`, c) >= 0 {
			fmt.Fprintf(&escaped, "%%%02X", c)
		} else {
			escaped.WriteByte(c)
		}
	}
	return escaped.String()
}

// host returns a URL's host in ASCII and lower case, without its scheme's default port.
func host(u *url.URL) string {
	name := strings.ToLower(u.Hostname())
	port := strings.TrimPrefix(strings.ToLower(u.Host), name)
	if ascii, err := idna.Lookup.ToASCII(name); err == nil {
		return strings.TrimSuffix(ascii+port, defaultPorts[u.Scheme])
	}
	return strings.TrimSuffix(strings.ToLower(u.Host), defaultPorts[u.Scheme]) // such as an IPv6 address
}

// OriginOf returns a URL's origin, as the header Origin has it.
func OriginOf(u *url.URL) string { return u.Scheme + "://" + host(u) }

// Origin returns that of the page, or "" for a game without one.
func (s *Session) Origin() string {
	if page := s.files.Page(); page != nil {
		return OriginOf(page)
	}
	return ""
}

// Cause says why a connection has failed, without its URL.
func Cause(err error) string {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return err.Error()
}
