//go:build js

// Package fetch is the browser's fetch.
package fetch

import (
	"errors"
	"syscall/js"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

func init() { web.Devices.HTTP = client{} }

// client is a device.HTTP.
type client struct{}

func (client) Send(r device.HTTPRequest, done func(device.HTTPResponse)) (cancel func(), err error) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done(readResponse(args))
		return nil
	})
	body := js.Global().Get("Uint8Array").New(len(r.Body))
	js.CopyBytesToJS(body, r.Body)
	args := []any{r.Method, r.URL, body, r.MaxSize, r.Credentials, listener}
	for name, value := range r.Header {
		args = append(args, name, value)
	}
	result := web.Part("fetch").Call("send", args...)
	if result.Type() == js.TypeString {
		listener.Release()
		return nil, errors.New(result.String())
	}
	return func() {
		result.Call("abort")
		listener.Release()
	}, nil
}

// readResponse takes the arguments of a Listener in part.js.
func readResponse(args []js.Value) device.HTTPResponse {
	r := device.HTTPResponse{Outcome: device.HTTPOutcome(args[0].Int())}
	if r.Outcome != device.Answered {
		return r
	}
	r.Status, r.URL = args[1].Int(), args[2].String()
	r.Body, r.Header = make([]byte, args[3].Length()), map[string]string{}
	js.CopyBytesToGo(r.Body, args[3])
	for header := args[4:]; len(header) > 0; header = header[2:] {
		r.Header[header[0].String()] = header[1].String()
	}
	return r
}
