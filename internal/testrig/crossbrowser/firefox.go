//go:build !js

package crossbrowser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const firefoxPreferences = `
user_pref("webgl.force-enabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// firefox speaks WebDriver BiDi.
type firefox struct {
	processes
	socket *websocket.Conn
	lastID int
	tab    string
}

// launch starts a headless browser with a new profile in dir.
func (f *firefox) launch(ctx context.Context, path, dir, preferences string) error {
	if err := os.WriteFile(filepath.Join(dir, "user.js"), []byte(firefoxPreferences+preferences), 0o666); err != nil {
		return err
	}
	if err := f.setUp(ctx, dir); err != nil {
		return err
	}
	f.env = append(f.env, "MOZ_CRASHREPORTER_DISABLE=1")
	output, err := f.start(path, "--headless", "--no-remote", "--profile", dir, "--remote-debugging-port=0")
	if err != nil {
		return err
	}
	const announcement = "WebDriver BiDi listening on "
	line, err := awaitLine(ctx, output, func(line string) bool { return strings.HasPrefix(line, announcement) })
	if err != nil {
		return fmt.Errorf("starting %s: %w", path, err)
	}
	if f.socket, _, err = websocket.Dial(ctx, strings.TrimPrefix(line, announcement)+"/session", nil); err != nil { //nolint:bodyclose // the socket owns the body
		return err
	}
	f.socket.SetReadLimit(-1)
	f.stops = append(f.stops, func() { _ = f.socket.CloseNow() })
	if err := f.call(ctx, "session.new", object{"capabilities": object{}}, nil); err != nil {
		return err
	}
	var tab struct{ Context string }
	err = f.call(ctx, "browsingContext.create", object{"type": "tab"}, &tab)
	f.tab = tab.Context
	return err
}

func (f *firefox) call(ctx context.Context, method string, params object, result any) error {
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	for {
		var message struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
		}
		switch err := wsjson.Read(ctx, f.socket, &message); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case message.ID != f.lastID:
		case message.Error != "":
			return fmt.Errorf("%s: %s: %s", method, message.Error, message.Message)
		default:
			return decode(message.Result, result)
		}
	}
}

func (f *firefox) navigate(ctx context.Context, url string) error {
	return f.call(ctx, "browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "interactive"}, nil)
}

func (f *firefox) reload(ctx context.Context) error {
	return f.call(ctx, "browsingContext.reload", object{"context": f.tab, "wait": "interactive"}, nil)
}

func (f *firefox) resize(ctx context.Context, width, height int, ratio float64) error {
	return f.call(ctx, "browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}, "devicePixelRatio": ratio}, nil)
}

func (f *firefox) evaluate(ctx context.Context, expression string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call(ctx, "script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": true}, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(answer.ExceptionDetails.Text)
	}
	return answer.Result.Value, err
}

func (f *firefox) perform(ctx context.Context, source object) error {
	return f.call(ctx, "input.performActions", object{"context": f.tab, "actions": []object{source}}, nil)
}

func (f *firefox) releaseActions(ctx context.Context) error {
	return f.call(ctx, "input.releaseActions", object{"context": f.tab}, nil)
}

func (f *firefox) screenshot(ctx context.Context) ([]byte, error) {
	var shot struct{ Data []byte }
	err := f.call(ctx, "browsingContext.captureScreenshot", object{"context": f.tab}, &shot)
	return shot.Data, err
}
