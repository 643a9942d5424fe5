//go:build !js

package devserver

import (
	"bytes"
	"context"
	"crypto/rand"
	_ "embed" // for the client
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

var (
	//go:embed client.js
	clientScript string
	//go:embed notices.js
	noticesScript string
)

// pageScript joins both scripts into one module.
var pageScript = noticesScript + strings.Replace(clientScript, `import { Notices, showError } from "./notices.js";`, "", 1)

// Live keeps open pages in step with what a server has. The zero value is ready to use.
type Live struct {
	onReport func(report) // set before serving, if at all

	mu    sync.Mutex
	state state
	pages map[chan state]bool
}

// state is what the server sends to pages. A page reloads if it has another version, or has missed a swap.
type state struct {
	Version string         `json:"version"`
	Error   string         `json:"error"`
	Missing []missingAsset `json:"missing,omitempty"`
	Swaps   int            `json:"swaps"`
	Assets  []string       `json:"assets,omitempty"` // of the latest swap, for the pages that are listening
}

// report is what a page passes on from its game: a warning, or why it has died.
type report struct {
	Text  string `json:"text"`
	Fatal bool   `json:"fatal"`
}

// Reload makes every page reload.
func (l *Live) Reload() { l.update(func(s *state) { s.Version = rand.Text() }) }

// swap makes every game load these assets again, by their paths in the site.
func (l *Live) swap(names []string) {
	l.update(func(s *state) { s.Swaps, s.Assets = s.Swaps+1, names })
}

// SetError shows text over every page, also those opened later, until it is set to "".
func (l *Live) SetError(text string) { l.update(func(s *state) { s.Error = text }) }

func (l *Live) update(change func(*state)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.initialize()
	change(&l.state)
	for page := range l.pages {
		select {
		case page <- l.state:
		default: // too far behind; it catches up when it reconnects
			close(page)
			delete(l.pages, page)
		}
	}
	l.state.Assets = nil
}

func (l *Live) initialize() {
	if l.pages == nil {
		l.pages = map[chan state]bool{}
		l.state.Version = rand.Text()
	}
}

func (l *Live) current() state {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.initialize()
	return l.state
}

func (l *Live) subscribe() (states chan state, cancel func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.initialize()
	states = make(chan state, 2*maxWarnings)
	states <- l.state
	l.pages[states] = true
	return states, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.pages, states)
	}
}

// Wrap adds the client script to the HTML pages of next, and answers its socket.
func (l *Live) Wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := r.URL.Path; {
		case path.Base(name) == site.LiveSocket: // in every folder, so that it works below any prefix
			l.serveSocket(w, r)
		case r.Method == http.MethodGet && (name == "" || strings.HasSuffix(name, "/") || path.Ext(name) == ".html"):
			l.servePage(w, r, next)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// serveSocket sends no pings, so an idle page receives nothing.
func (l *Live) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = socket.CloseNow() }()
	states, cancel := l.subscribe()
	defer cancel()
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	go func() {
		defer stop()
		for {
			var next report
			if wsjson.Read(ctx, socket, &next) != nil {
				return
			}
			if l.onReport != nil {
				l.onReport(next)
			}
		}
	}()
	for {
		s, ok := receive(ctx, states)
		if !ok || wsjson.Write(ctx, socket, s) != nil {
			return
		}
	}
}

func receive(ctx context.Context, states <-chan state) (s state, ok bool) {
	select {
	case s, ok = <-states:
	case <-ctx.Done():
	}
	return s, ok
}

func (l *Live) servePage(w http.ResponseWriter, r *http.Request, next http.Handler) {
	// Taken before the page is, so that a change between the two causes a reload.
	seen := l.current()
	r = r.Clone(r.Context())
	for _, name := range []string{"Accept-Encoding", "If-None-Match", "If-Modified-Since", "Range"} {
		r.Header.Del(name)
	}
	page := &bufferedResponse{ResponseWriter: w, status: http.StatusOK}
	next.ServeHTTP(page, r)
	if header := w.Header(); strings.HasPrefix(header.Get("Content-Type"), "text/html") {
		fmt.Fprintf(&page.body, "\n<script type=\"module\">\n%sfollow(%q, %q, %d);\n</script>\n", pageScript, site.LiveSocket, seen.Version, seen.Swaps)
		header.Del("Content-Length")
		header.Del("ETag")
		header.Set("Cache-Control", "no-store")
	}
	w.WriteHeader(page.status)
	w.Write(page.body.Bytes())
}

// bufferedResponse buffers a response's status and body.
type bufferedResponse struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
}

func (h *bufferedResponse) WriteHeader(status int)      { h.status = status }
func (h *bufferedResponse) Write(p []byte) (int, error) { return h.body.Write(p) }
