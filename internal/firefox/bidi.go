//go:build !js

package firefox

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Params is a command's parameters, or an object in them.
type Params = map[string]any

// Browser is a running Firefox, for one goroutine.
type Browser struct {
	// Errors is the console errors and uncaught exceptions of all pages, up to the last Call.
	Errors []string

	socket *websocket.Conn
	lastID int
	stops  []func()
}

func (b *Browser) connect(ctx context.Context, address string) (err error) {
	if b.socket, _, err = websocket.Dial(ctx, address+"/session", nil); err != nil { //nolint:bodyclose // the socket owns the body
		return err
	}
	b.socket.SetReadLimit(-1)
	b.stops = append(b.stops, func() { _ = b.socket.CloseNow() })
	if err := b.Call(ctx, "session.new", Params{"capabilities": Params{}}, nil); err != nil {
		return err
	}
	return b.Call(ctx, "session.subscribe", Params{"events": []string{"log.entryAdded"}}, nil)
}

// Call sends a WebDriver BiDi command, and decodes its answer into result unless that is nil.
func (b *Browser) Call(ctx context.Context, method string, params Params, result any) error {
	b.lastID++
	if err := wsjson.Write(ctx, b.socket, Params{"id": b.lastID, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	for {
		var message struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Level, Text string }
		}
		switch err := wsjson.Read(ctx, b.socket, &message); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case message.Params.Level == "error":
			b.Errors = append(b.Errors, message.Params.Text)
		case message.ID != b.lastID:
		case message.Error != "":
			return fmt.Errorf("%s: %s: %s", method, message.Error, message.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(message.Result, result)
		}
	}
}

// Close ends the browser and waits for it.
func (b *Browser) Close() {
	for _, stop := range slices.Backward(b.stops) {
		stop()
	}
	b.stops = nil
}
