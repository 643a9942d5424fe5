//go:build !js

// Package session is what a desktop game's requests and sockets share, as those of a page do: cookies, connections
// and an origin.
package session

import (
	"context"
	"net/http"
	"net/http/cookiejar"
	"sync"
	"time"

	"golang.org/x/net/publicsuffix"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

// exitTime is how long what was sent last may hold up the end of the game.
const exitTime = time.Second

// UserAgent is the header that names the client.
const UserAgent = "drowse"

// Session is one game's use of the network.
type Session struct {
	files *desktop.Files
	// Transport takes its proxies from the environment.
	Transport *http.Transport
	// Cookies last until the game ends.
	Cookies http.CookieJar
	// Ending is done when the game ends, and Ended when what it has sent has had its time to leave.
	Ending, Ended context.Context

	beginEnd, end context.CancelFunc
	running       sync.WaitGroup
}

// sessions holds a *Session for each *desktop.Host that has asked for one.
var sessions sync.Map

// Of returns a game's session, which closes when the game ends.
func Of(h *desktop.Host) *Session {
	if s, ok := sessions.Load(h); ok {
		return s.(*Session)
	}
	s := New(h.Files)
	sessions.Store(h, s)
	h.OnExit(func() {
		s.Close()
		sessions.Delete(h)
	})
	return s
}

// New returns a session whose relative URLs start from the page of files.
func New(files *desktop.Files) *Session {
	s := &Session{files: files, Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, IdleConnTimeout: 90 * time.Second}}
	s.Transport.TLSHandshakeTimeout = 30 * time.Second                                    // a handshake outlives a request that is canceled
	s.Cookies, _ = cookiejar.New(&cookiejar.Options{PublicSuffixList: publicsuffix.List}) // it never fails
	s.Ending, s.beginEnd = context.WithCancel(context.Background())
	s.Ended, s.end = context.WithCancel(context.Background())
	return s
}

// Go runs a request or a socket in a goroutine. It must return soon after Ended is done.
func (s *Session) Go(fn func()) { s.running.Go(fn) }

// Close waits briefly for the requests and sockets to finish, and then breaks them off.
func (s *Session) Close() {
	s.beginEnd()
	limit := time.AfterFunc(exitTime, s.end)
	defer limit.Stop()
	go func() {
		s.running.Wait()
		s.end()
	}()
	<-s.Ended.Done()
	s.Transport.CloseIdleConnections()
}
