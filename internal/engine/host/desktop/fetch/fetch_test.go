//go:build !js

package fetch

import (
	"compress/gzip"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

type request = device.HTTPRequest

// serve starts a server that answers most paths with a summary of the request.
func serve(t *testing.T) (address string, mux *http.ServeMux) {
	mux = http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprint(w, r.Method, " ", string(body))
		for _, name := range []string{"Content-Type", "Authorization", "Cookie", "Origin", "Referer"} {
			if value := r.Header.Get(name); value != "" {
				fmt.Fprint(w, " ", name, "=", value)
			}
		}
	})
	mux.HandleFunc("/redirect/{status}", func(w http.ResponseWriter, r *http.Request) {
		status, _ := strconv.Atoi(r.PathValue("status"))
		w.Header().Set("Location", r.URL.Query().Get("to"))
		w.WriteHeader(status)
	})
	mux.HandleFunc("/login", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "id", Value: r.URL.RawQuery})
		http.Redirect(w, r, "/", http.StatusFound)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL, mux
}

// onPage returns a client whose page is at an address, or that has none for "".
func onPage(t *testing.T, address string) client {
	var page *url.URL
	if address != "" {
		page, _ = url.Parse(address + "/game/")
	}
	c := client{session.New(desktop.NewFiles(nil, page))}
	t.Cleanup(c.Close)
	return c
}

func (c client) ask(t *testing.T, r request) device.HTTPResponse {
	t.Helper()
	if r.MaxSize == 0 {
		r.MaxSize = 1000
	}
	answers := make(chan device.HTTPResponse)
	cancel, err := c.Send(r, func(r device.HTTPResponse) { answers <- r })
	if err != nil {
		t.Fatal(err)
	}
	defer cancel()
	return <-answers
}

func (c client) want(t *testing.T, r request, summary string) {
	t.Helper()
	if got := c.ask(t, r); string(got.Body) != summary {
		t.Errorf("%s %s arrived as %q (%s), want %q", r.Method, r.URL, got.Body, got.Cause, summary)
	}
}

func TestAResponseLooksAsInABrowser(t *testing.T) {
	home, mux := serve(t)
	mux.HandleFunc("/game/api", func(w http.ResponseWriter, r *http.Request) {
		w.Header()["X-Twice"] = []string{"a", "b"}
		w.Header().Set("Set-Cookie", "id=1")
		http.Error(w, r.URL.Query().Get("name"), http.StatusTeapot)
	})
	got := onPage(t, home).ask(t, request{Method: "GET", URL: "/redirect/302?to=" + url.QueryEscape("/game/api?name=Zoë B#f")})
	if got.Outcome != device.Answered || got.Status != 418 || string(got.Body) != "Zoë B\n" || got.URL != home+"/game/api?name=Zo%C3%AB%20B" ||
		got.Header["x-twice"] != "a, b" || got.Header["set-cookie"] != "" {
		t.Errorf("got %+v", got)
	}
}

func TestRedirectsFollowABrowsersRules(t *testing.T) {
	home, mux := serve(t)
	other, _ := serve(t)
	c := onPage(t, "")
	for _, test := range []struct{ method, path, want string }{
		{"POST", "301?to=/", "GET  Authorization=a"},
		{"PUT", "302?to=/", "PUT b Content-Type=t Authorization=a"},
		{"PUT", "303?to=/", "GET  Authorization=a"},
		{"POST", "307?to=/", "POST b Content-Type=t Authorization=a"},
		{"POST", "308?to=" + other, "POST b Content-Type=t"},
	} {
		header := map[string]string{"content-type": " t", "Authorization": "a"}
		c.want(t, request{Method: test.method, URL: home + "/redirect/" + test.path, Body: []byte("b"), Header: header}, test.want)
	}
	if got := c.ask(t, request{Method: "GET", URL: home + "/redirect/302"}); got.Status != 302 {
		t.Errorf("without a Location: %+v", got)
	}
	var visits atomic.Int32
	mux.HandleFunc("/loop", func(w http.ResponseWriter, r *http.Request) {
		visits.Add(1)
		http.Redirect(w, r, "/loop", http.StatusFound)
	})
	for _, path := range []string{"/loop", "/redirect/302?to=file:///save"} {
		if got := c.ask(t, request{Method: "GET", URL: home + path}); got.Outcome != device.Unreachable || !strings.Contains(got.Cause, "redirected") {
			t.Errorf("%s gave %+v", path, got)
		}
	}
	if visits.Load() != 21 {
		t.Errorf("a loop was visited %d times", visits.Load())
	}
}

func TestCookiesAndOriginDependOnThePage(t *testing.T) {
	home, _ := serve(t)
	other, _ := serve(t) // cookies do not tell ports apart
	c := onPage(t, home)
	c.want(t, request{Method: "GET", URL: "/login?own"}, "GET  Cookie=id=own")
	c.want(t, request{Method: "GET", URL: other + "/login?other"}, "GET  Origin="+home)
	c.want(t, request{Method: "POST", URL: "x"}, "POST  Cookie=id=own Origin="+home)
	c.want(t, request{Method: "GET", URL: other, Credentials: true}, "GET  Cookie=id=own Origin="+home)
	c.want(t, request{Method: "GET", URL: other + "/redirect/302?to=" + home}, "GET  Origin=null")

	c = onPage(t, "")
	c.want(t, request{Method: "GET", URL: home + "/login?a"}, "GET ")
	c.want(t, request{Method: "GET", URL: home + "/login?b", Credentials: true}, "GET  Cookie=id=b")
}

func TestMaxSizeCountsTheUnpackedBody(t *testing.T) {
	home, mux := serve(t)
	mux.HandleFunc("/plain", func(w http.ResponseWriter, _ *http.Request) { w.Write(make([]byte, 500)) })
	mux.HandleFunc("/packed", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		fmt.Fprintf(packer, "%500s", "")
		packer.Close()
	})
	mux.HandleFunc("/endless", func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			w.Write(make([]byte, 4096))
		}
	})
	c := onPage(t, home)
	for _, path := range []string{"/plain", "/packed", "/endless"} {
		if got := c.ask(t, request{Method: "GET", URL: path, MaxSize: 499}); got.Outcome != device.Oversized {
			t.Errorf("%s over the limit: %+v", path, got)
		}
		if got := c.ask(t, request{Method: "GET", URL: path, MaxSize: 500}); path != "/endless" && len(got.Body) != 500 {
			t.Errorf("%s at the limit: %+v", path, got)
		}
	}
	if got := c.ask(t, request{Method: "HEAD", URL: "/plain", MaxSize: 1}); got.Status != 200 {
		t.Errorf("HEAD: %+v", got)
	}
}

func TestFailuresSayWhy(t *testing.T) {
	home, mux := serve(t)
	mux.HandleFunc("/cut", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") })
	secure := httptest.NewUnstartedServer(mux)
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	c := onPage(t, "")
	for address, cause := range map[string]string{home + "/cut": "EOF", secure.URL + "/?secret": "certificate"} {
		got := c.ask(t, request{Method: "GET", URL: address})
		if got.Outcome != device.Unreachable || !strings.Contains(got.Cause, cause) || strings.Contains(got.Cause, "secret") {
			t.Errorf("%s gave %+v", address, got)
		}
	}
	for address, cause := range map[string]string{"api": "--page-url", "file:///save": "scheme", "http://": "malformed", "http://a:b@" + home[7:]: "password"} {
		if _, err := c.Send(request{Method: "GET", URL: address}, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v", address, err)
		}
	}
}

func TestCancelReachesTheServerAndNotTheGame(t *testing.T) {
	home, mux := serve(t)
	steps := make(chan bool)
	mux.HandleFunc("/wait", func(_ http.ResponseWriter, r *http.Request) {
		steps <- true
		<-r.Context().Done()
		steps <- true
	})
	c := onPage(t, home)
	cancel, _ := c.Send(request{Method: "GET", URL: "/wait"}, func(r device.HTTPResponse) { t.Errorf("got %+v", r) })
	<-steps
	cancel()
	<-steps
}

func TestARequestFromTheLastTickLeaves(t *testing.T) {
	home, mux := serve(t)
	var got atomic.Value
	mux.HandleFunc("/score", func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got.Store(string(body))
	})
	c, body := onPage(t, home), []byte("1200")
	if _, err := c.Send(request{Method: "POST", URL: "/score", Body: body}, func(device.HTTPResponse) {}); err != nil {
		t.Fatal(err)
	}
	clear(body)
	c.Close()
	if got.Load() != "1200" {
		t.Errorf("the server got %q", got.Load())
	}
}
