//go:build !js

// Package socket opens a desktop game's WebSockets, as a browser would.
package socket

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/coder/websocket"
	"golang.org/x/net/http/httpguts"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

func init() {
	desktop.Plug(func(h *desktop.Host) { h.Devices.Network = network{session.Of(h)} })
}

// network is a device.Network.
type network struct{ *session.Session }

func (n network) Dial(address string, protocols []string, maxMessage int, receive func(device.SocketEvent)) (device.Conn, error) {
	target, err := n.Resolve(address)
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]string{"ws", "wss", "http", "https"}, target.Scheme) {
		return nil, errors.New("the URL's scheme must be ws, wss, http or https")
	}
	for i, protocol := range protocols {
		if !httpguts.ValidHeaderFieldName(protocol) || slices.Contains(protocols[:i], protocol) {
			return nil, fmt.Errorf("the subprotocol %q is invalid, or is listed twice", protocol)
		}
	}
	protocols = slices.Clone(protocols)
	c := &conn{receive: receive, maxMessage: maxMessage, queued: make(chan struct{}, 1)}
	c.closing, c.beginClose = context.WithCancel(n.Ending)
	n.Go(func() {
		defer c.beginClose()
		ws, err := n.connect(c.closing, target.String(), protocols)
		if err != nil {
			c.deliver(closure(err))
			return
		}
		c.run(n.Ended, ws)
	})
	return c, nil
}

func (n network) connect(ctx context.Context, address string, protocols []string) (*websocket.Conn, error) {
	header := http.Header{"User-Agent": {session.UserAgent}}
	if origin := n.Origin(); origin != "" {
		header.Set("Origin", origin)
	}
	noRedirects := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	ws, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: n.Transport, Jar: n.Cookies, CheckRedirect: noRedirects}, HTTPHeader: header, Subprotocols: protocols,
	})
	switch {
	case err != nil && response != nil && response.StatusCode != http.StatusSwitchingProtocols:
		return nil, errors.New("the server answered " + response.Status)
	case err == nil && len(protocols) > 0 && ws.Subprotocol() == "":
		_ = ws.CloseNow() // it has failed already
		return nil, errors.New("the server chose none of the subprotocols")
	}
	return ws, err
}

// OnOnline never calls fn. Learning that the network is back would take a watcher for each system, and a socket
// retries by itself.
func (network) OnOnline(func()) {}

func (network) Random() float64 { return rand.Float64() }
