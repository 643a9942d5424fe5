//go:build !js

package devices_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/fetch"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestRequestsAreAnsweredRefusedAndCanceled(t *testing.T) {
	arrived, abandoned := make(chan bool, 2), make(chan bool, 2)
	echo := func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header()["X-Seen"] = []string{r.Method, r.Header.Get("X-Token")}
		w.WriteHeader(http.StatusTeapot)
		_, _ = w.Write(body)
	}
	p := open(t, "test=fetch", "", map[string]http.HandlerFunc{
		"echo":  echo,
		"moved": http.RedirectHandler("echo", http.StatusTemporaryRedirect).ServeHTTP,
		"large": func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "5000") },
		"endless": func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, strings.Repeat("x", 2000))
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
			abandoned <- true
		},
		"cut": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, "short")
		},
		"slow": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"held": func(_ http.ResponseWriter, r *http.Request) {
			arrived <- true
			<-r.Context().Done()
			abandoned <- true
		},
	})
	withoutCORS := browsertest.Serve(t, http.HandlerFunc(echo))
	for _, c := range [][2]string{
		{"patch moved", `418 /echo PATCH, abc "\x00\xff"`},
		{"HEAD large", `200 /large  ""`},
		{"GET endless", "fetch: GET endless: the response is too large: MaxSize is 1000 bytes"},
		{"GET cut", "fetch: GET cut: " + fetch.ErrNetwork.Error()},
		{"GET " + withoutCORS, "fetch: GET " + withoutCORS + ": " + fetch.ErrNetwork.Error()},
		{"GET slow?token=1 50ms", "fetch: GET slow: timed out after 50ms"},
		{"GET http://[", "fetch: GET http://[: invalid request: the URL is malformed"},
		{"GET data:,x", "fetch: GET data:,x: invalid request: the URL's scheme must be http or https"},
	} {
		p.send("fetch", c[0])
		p.expect(c[1])
	}
	<-abandoned

	p.send("fetch", "GET held")
	<-arrived
	p.WaitQuiet()
	p.send("close", "")
	p.expect("closed")
	<-abandoned
	p.AssertAsleep()
	p.Errors() // the failed requests
}
