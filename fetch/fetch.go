// Package fetch sends HTTP requests through the browser, at a small fraction of the download that
// net/http costs. A desktop build sends them itself, in the same way.
//
// A request does not block, and the game sleeps while it waits. The callback runs in a later tick, even
// in a hidden tab or a paused scene, so it may change the scene. Call this package from the setup
// function or from a callback, not from another goroutine.
//
// Under go test there is no network, and the test acts as the server: see drowsetest.Game.Requests.
package fetch

import (
	"errors"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	"github.com/drowse-engine/drowse/internal/engine/loop"
)

// The causes of a request's error, for errors.Is. A status such as 404 or 500 is not an error.
var (
	// ErrInvalid means that the request was not sent, because of its URL, method, headers or body.
	ErrInvalid = errors.New("invalid request")
	// ErrNetwork means that no whole response arrived. Browsers do not tell a page why.
	ErrNetwork = errors.New("no answer: the network or the server is down, or the server does not allow this page to ask (CORS)")
	// ErrTimeout means that the request's Timeout has passed. The server may still have acted on it.
	ErrTimeout = errors.New("timed out")
	// ErrTooLarge means that the response's body is larger than the request's MaxSize.
	ErrTooLarge = errors.New("the response is too large")
)

// Response is a server's whole answer.
type Response struct {
	Status int
	// Header has names in lower case. From another origin, it has only the headers that CORS exposes.
	Header Header
	Body   []byte
	// URL is the absolute address that answered, after any redirects.
	URL string
}

// OK reports whether the status is from 200 to 299.
func (r Response) OK() bool { return r.Status >= 200 && r.Status <= 299 }

// Call is a request that was started. It goes on even if the Call is not kept.
type Call struct {
	active         bool
	name           string
	done           func(Response, error)
	abort          func()
	onClose, timer *drowse.Task
}

// Get is [Do] for a GET request.
func Get(scene *drowse.Scene, url string, done func(Response, error)) *Call {
	return Do(scene, Request{URL: url}, done)
}

// Post is [Do] for a POST request.
func Post(scene *drowse.Scene, url, contentType string, body []byte, done func(Response, error)) *Call {
	return Do(scene, Request{Method: "POST", URL: url, Header: Header{"Content-Type": contentType}, Body: body}, done)
}

// Do starts a request, and returns at once. It calls done once, in a later tick, with the response or
// an error. Closing the scene cancels the request. Done may be nil.
func Do(scene *drowse.Scene, request Request, done func(Response, error)) *Call {
	if ext.StateOf(scene).Closed {
		return &Call{}
	}
	app, request := scene.App(), request.withDefaults()
	address, _, _ := strings.Cut(request.URL, "?") // a query may hold a token, and errors are logged
	c := &Call{active: true, name: "fetch: " + request.Method + " " + address, done: done}
	c.onClose = scene.OnClose(c.Cancel)
	if err := c.send(app, request); err != nil {
		app.Post(func() { c.finish(Response{}, err) })
		return c
	}
	c.timer = ext.After(ext.RealTime(app), loop.CauseHere("a request's time limit set"), request.Timeout, func() {
		c.finish(Response{}, detailed{ErrTimeout, " after " + request.Timeout.String()})
	})
	return c
}

func (c *Call) send(app *drowse.App, request Request) (err error) {
	http := ext.Devices(app).HTTP
	if http == nil {
		return device.ErrMissing
	}
	if problem := request.problem(); problem != "" {
		return detailed{ErrInvalid, ": " + problem}
	}
	c.abort, err = http.Send(device.HTTPRequest{
		Method: request.Method, URL: request.URL, Header: request.Header, Body: request.Body,
		MaxSize: request.MaxSize, Credentials: request.Credentials,
	}, func(r device.HTTPResponse) {
		app.Post(func() { c.receive(r, request.MaxSize) })
	})
	if err != nil {
		return detailed{ErrInvalid, ": " + err.Error()}
	}
	return nil
}

func (c *Call) receive(r device.HTTPResponse, maxSize int) {
	switch r.Outcome {
	case device.Answered:
		c.finish(Response{Status: r.Status, Header: r.Header, Body: r.Body, URL: r.URL}, nil)
	case device.Oversized:
		c.finish(Response{}, detailed{ErrTooLarge, ": MaxSize is " + strconv.Itoa(maxSize) + " bytes"})
	default:
		c.finish(Response{}, networkError(r))
	}
}

func (c *Call) finish(response Response, err error) {
	done := c.done
	c.Cancel()
	if err != nil {
		err = &ext.NamedError{Name: c.name, Err: err}
	}
	if done != nil {
		done(response, err)
	}
}

// Active reports whether the request has neither ended nor been canceled.
func (c *Call) Active() bool { return c != nil && c.active }

// Cancel abandons the request, and its callback is not called. The server may still act on it. Cancel
// does nothing for nil, or for a request that has ended.
func (c *Call) Cancel() {
	if !c.Active() {
		return
	}
	c.active, c.done = false, nil
	c.onClose.Stop()
	c.timer.Stop()
	if c.abort != nil {
		c.abort()
	}
}

// detailed is one of the package's errors, with more text after it.
type detailed struct {
	cause  error
	detail string
}

func (e detailed) Error() string { return e.cause.Error() + e.detail }
func (e detailed) Unwrap() error { return e.cause }
