//go:build !js

package crossbrowser

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// webkit speaks classic WebDriver to WebKitGTK, the port of Safari's engine that runs on Linux.
type webkit struct {
	processes
	url string // the driver's, and then the session's
}

// launch starts the driver at path, which starts its browser.
func (w *webkit) launch(ctx context.Context, path, dir string) error {
	if err := w.setUp(ctx, dir); err != nil {
		return err
	}
	port, err := freePort()
	if err != nil {
		return err
	}
	output, err := w.start(path, "--host=127.0.0.1", fmt.Sprint("--port=", port))
	if err != nil {
		return err
	}
	go discard(output)
	// The driver does not say when it listens.
	for w.url = fmt.Sprint("http://127.0.0.1:", port); w.call(ctx, "GET", "/status", nil, nil) != nil && ctx.Err() == nil; {
		time.Sleep(20 * time.Millisecond)
	}
	var session struct{ SessionID string }
	capabilities := object{"alwaysMatch": object{"timeouts": object{"script": nil}}}
	if err := w.call(ctx, "POST", "/session", object{"capabilities": capabilities}, &session); err != nil {
		return err
	}
	w.url += "/session/" + session.SessionID
	w.stops = append(w.stops, func() {
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		_ = w.call(ctx, "DELETE", "", nil, nil) // or else the browser ends with its X server
	})
	return nil
}

func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

func (w *webkit) call(ctx context.Context, method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, w.url+path, &body)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	return decode(answer.Value, result)
}

func (w *webkit) navigate(ctx context.Context, url string) error {
	return w.call(ctx, "POST", "/url", object{"url": url}, nil)
}

func (w *webkit) reload(ctx context.Context) error {
	return w.call(ctx, "POST", "/refresh", object{}, nil)
}

// resize can only set the window's size, so it adds what the toolbar takes.
func (w *webkit) resize(ctx context.Context, width, height int, ratio float64) error {
	if ratio != 1 {
		return errors.New("the driver of WebKit cannot set a pixel ratio")
	}
	var frame struct{ Width, Height int }
	if err := w.execute(ctx, "({ width: outerWidth - innerWidth, height: outerHeight - innerHeight })", &frame); err != nil {
		return err
	}
	return w.call(ctx, "POST", "/window/rect", object{"width": width + frame.Width, "height": height + frame.Height}, nil)
}

func (w *webkit) execute(ctx context.Context, expression string, result any) error {
	return w.call(ctx, "POST", "/execute/sync", object{"script": "return " + expression, "args": []any{}}, result)
}

func (w *webkit) evaluate(ctx context.Context, expression string) (string, error) {
	var value *string
	if err := w.execute(ctx, expression, &value); err != nil {
		return "", err
	}
	if value == nil {
		return "", errors.New("the page went away")
	}
	return *value, nil
}

func (w *webkit) perform(ctx context.Context, source object) error {
	return w.call(ctx, "POST", "/actions", object{"actions": []object{source}}, nil)
}

func (w *webkit) releaseActions(ctx context.Context) error {
	return w.call(ctx, "DELETE", "/actions", nil, nil)
}

func (w *webkit) screenshot(ctx context.Context) (png []byte, err error) {
	err = w.call(ctx, "GET", "/screenshot", nil, &png)
	return png, err
}
