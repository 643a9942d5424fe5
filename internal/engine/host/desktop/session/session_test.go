//go:build !js

package session_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/session"
)

func TestURLsAreResolvedAsInABrowser(t *testing.T) {
	page, _ := url.Parse("https://Games.Test:443/moon/index.html?level=2#top")
	s := session.New(desktop.NewFiles(nil, page))
	for address, want := range map[string]string{
		"api/scores":                 "https://games.test/moon/api/scores",
		"../a b/é?q=Zoë 1&x=%41#f":   "https://games.test/a%20b/%C3%A9?q=Zo%C3%AB%201&x=%41",
		"\t/a%2F\nb\r":               "https://games.test/a%2Fb",
		"//other.test":               "https://other.test/",
		"WS://Bücher.test:80/a/../b": "ws://xn--bcher-kva.test/b",
		"http://[::1]:8080":          "http://[::1]:8080/",
		"http://my_host:80/":         "http://my_host/",
	} {
		if got, err := s.Resolve(address); err != nil || got.String() != want {
			t.Errorf("%q is %v (error: %v), want %s", address, got, err, want)
		}
	}
	for _, address := range []string{"http://", "http://a b/?secret", "https://x:port/?secret", "ws://:80"} {
		if got, err := s.Resolve(address); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q is %v (error: %v)", address, got, err)
		}
	}
	if got := s.Origin(); got != "https://games.test" {
		t.Errorf("the origin is %s", got)
	}
}

func TestARelativeURLNeedsAPage(t *testing.T) {
	if _, err := session.New(desktop.NewFiles(nil, nil)).Resolve("chat?room=1"); !errors.Is(err, desktop.ErrNoPage) {
		t.Errorf("got %v", err)
	}
}

func TestCloseDoesNotWaitForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := session.New(desktop.NewFiles(nil, nil))
		s.Go(func() { <-s.Ended.Done() })
		s.Close()
		if s.Ended.Err() == nil {
			t.Error("what is stuck was not broken off")
		}
	})
}
