package fake

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// exchange sends the request through client, and returns what a browser would show of the response.
func (e *Exchange) exchange(client *http.Client) device.HTTPResponse {
	request, err := http.NewRequest(e.Method, e.URL.String(), bytes.NewReader(e.Body))
	if err != nil {
		return device.HTTPResponse{Outcome: device.Unreachable}
	}
	request.Header = e.Header.Clone()
	response, err := client.Do(request)
	if err != nil {
		return device.HTTPResponse{Outcome: device.Unreachable}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // it is in memory
	if e.Method == http.MethodHead || response.StatusCode == http.StatusNoContent {
		body = body[:0]
	}
	if len(body) > e.maxSize {
		return device.HTTPResponse{Outcome: device.Oversized}
	}
	header := map[string]string{}
	for name, values := range response.Header {
		header[strings.ToLower(name)] = strings.Join(values, ", ")
	}
	delete(header, "set-cookie")
	return device.HTTPResponse{Status: response.StatusCode, URL: response.Request.URL.String(), Header: header, Body: body}
}

// handlerTransport gives every request to a handler, whatever its host.
type handlerTransport struct{ handler http.Handler }

func (t handlerTransport) RoundTrip(sent *http.Request) (response *http.Response, err error) {
	defer func() {
		switch cause := recover(); cause {
		case nil:
		case http.ErrAbortHandler: //nolint:errorlint // net/http compares it in the same way
			err = http.ErrAbortHandler
		default:
			panic(cause)
		}
	}()
	received := sent.Clone(sent.Context())
	received.URL = &url.URL{Path: sent.URL.Path, RawPath: sent.URL.RawPath, RawQuery: sent.URL.RawQuery}
	received.Host, received.RequestURI, received.RemoteAddr = sent.URL.Host, sent.URL.RequestURI(), "192.0.2.1:1234"
	if received.Body == nil {
		received.Body = http.NoBody
	}
	recorder := httptest.NewRecorder()
	t.handler.ServeHTTP(recorder, received)
	response = recorder.Result()
	response.Request = sent
	return response, nil
}
