//go:build !js

// Package fetch sends a desktop game's HTTP requests, as a browser's fetch would.
package fetch

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

func init() {
	desktop.Plug(func(h *desktop.Host) { h.Devices.HTTP = client{session.Of(h)} })
}

// client is a device.HTTP.
type client struct{ *session.Session }

func (c client) Send(r device.HTTPRequest, done func(device.HTTPResponse)) (cancel func(), err error) {
	target, err := c.Resolve(r.URL)
	if err == nil {
		err = check(target)
	}
	if err != nil {
		return nil, err
	}
	e := &exchange{
		session: c.Session, method: r.Method, url: target, body: bytes.Clone(r.Body), credentials: r.Credentials,
		header: http.Header{"User-Agent": {session.UserAgent}},
	}
	for name, value := range r.Header {
		e.header.Add(name, strings.TrimSpace(value))
	}
	if e.header["Accept"] == nil {
		e.header.Set("Accept", "*/*")
	}
	ctx, cancel := context.WithCancel(c.Ended)
	c.Go(func() {
		if response := e.run(ctx, r.MaxSize); ctx.Err() == nil {
			done(response)
		}
	})
	return cancel, nil
}

func check(target *url.URL) error {
	switch {
	case target.Scheme != "http" && target.Scheme != "https":
		return errors.New("the URL's scheme must be http or https")
	case target.User != nil:
		return errors.New("the URL cannot hold a user's name or a password")
	}
	return nil
}

func unreachable(err error) device.HTTPResponse {
	return device.HTTPResponse{Outcome: device.Unreachable, Cause: session.Cause(err)}
}

func read(response *http.Response, maxSize int) device.HTTPResponse {
	defer response.Body.Close()
	if response.ContentLength > int64(maxSize) && response.Request.Method != http.MethodHead {
		return device.HTTPResponse{Outcome: device.Oversized}
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, int64(maxSize)+1))
	switch {
	case len(body) > maxSize:
		return device.HTTPResponse{Outcome: device.Oversized}
	case err != nil:
		return unreachable(err)
	}
	header := map[string]string{}
	for name, values := range response.Header {
		header[strings.ToLower(name)] = strings.Join(values, ", ")
	}
	delete(header, "set-cookie") // a page never sees it
	return device.HTTPResponse{Status: response.StatusCode, URL: response.Request.URL.String(), Header: header, Body: body}
}
