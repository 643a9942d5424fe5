package fetch_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/fetch"
)

type game struct {
	*drowsetest.Game
	scene *drowse.Scene
}

type result struct {
	fetch.Response
	err   error
	at    time.Duration
	calls int
	call  *fetch.Call
}

func start(t *testing.T) game {
	g := drowsetest.Run(t, drowse.Config{}, func(*drowse.App) error { return nil }, drowsetest.Options{URL: "https://game.test/play/"})
	return game{g, g.App.NewScene()}
}

func (g game) do(request fetch.Request) *result {
	r := &result{}
	r.call = fetch.Do(g.scene, request, func(response fetch.Response, err error) {
		r.Response, r.err, r.at = response, err, g.App.Now().Round(time.Second)
		r.calls++
	})
	return r
}

func (g game) await(request fetch.Request) *result {
	r := g.do(request)
	g.Settle()
	return r
}

func TestARequestWaitsAsleepAndIsAnsweredInATick(t *testing.T) {
	g := start(t)
	body := []byte("1200")
	r := g.await(fetch.Request{Method: "put", URL: "scores?name=a b#top", Header: fetch.Header{"x-token": "abc"}, Body: body})
	clear(body)
	if work := g.Count(func() { g.Advance(20 * time.Second) }); work.Ticks != 0 || !r.call.Active() {
		t.Errorf("waiting cost %+v", work)
	}
	sent := g.Requests()[0]
	if sent.Method != "PUT" || sent.URL != "https://game.test/play/scores?name=a%20b" || sent.Header.Get("X-Token") != "abc" || string(sent.Body) != "1200" {
		t.Errorf("sent %+v", sent)
	}
	g.scene.SetPaused(true)
	g.SetHidden(true)
	sent.Respond(http.StatusConflict, "taken")
	sent.Fail()
	if r.calls != 0 {
		t.Error("the callback ran outside a tick")
	}
	g.AssertAsleep()
	if r.calls != 1 || r.err != nil || r.OK() || r.Status != http.StatusConflict || string(r.Body) != "taken" || r.call.Active() {
		t.Errorf("got %+v", r)
	}
}

func TestAHandlerSeesWhatAServerWould(t *testing.T) {
	var text string
	g := drowsetest.Run(t, drowse.Config{}, func(app *drowse.App) error {
		fetch.Post(app.Scene, "/login", "text/plain", []byte("ada"), func(r fetch.Response, _ error) {
			text = strings.Join([]string{r.URL, r.Header.Get("X-User"), r.Header.Get("Set-Cookie"), string(r.Body)}, "|")
		})
		return nil
	}, drowsetest.Options{})
	mux := http.NewServeMux()
	mux.HandleFunc("POST /login", func(w http.ResponseWriter, r *http.Request) {
		name, _ := io.ReadAll(r.Body)
		http.SetCookie(w, &http.Cookie{Name: "user", Value: string(name)})
		http.Redirect(w, r, "/me", http.StatusSeeOther)
	})
	mux.HandleFunc("GET /me", func(w http.ResponseWriter, r *http.Request) {
		w.Header()["X-User"] = []string{r.Header.Get("Cookie"), r.Host}
		http.SetCookie(w, &http.Cookie{Name: "seen", Value: "1"})
		_, _ = io.WriteString(w, r.URL.String())
	})
	g.HandleHTTP(mux)
	g.AssertAsleep()
	if want := "http://localhost/me|user=ada, localhost||/me"; text != want {
		t.Errorf("got %q, want %q", text, want)
	}
}

func TestOtherOriginsGetCookiesOnlyWithCredentials(t *testing.T) {
	g := start(t)
	g.HandleHTTP(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "a", Value: "1"})
		_, _ = io.WriteString(w, r.Header.Get("Cookie"))
	}))
	var got []string
	for _, credentials := range []bool{false, true, true, false} {
		got = append(got, string(g.await(fetch.Request{URL: "https://api.test/", Credentials: credentials}).Body))
	}
	if all := strings.Join(got, ","); all != ",,a=1," {
		t.Errorf("the cookies were %q", all)
	}
}

func TestTheTimeLimitCountsRealTime(t *testing.T) {
	g := start(t)
	g.scene.SetPaused(true)
	unanswered := g.do(fetch.Request{URL: "a", Timeout: -1})
	g.SetHTTPLatency(5 * time.Second)
	late, inTime := g.do(fetch.Request{URL: "b", Timeout: 2 * time.Second}), g.do(fetch.Request{URL: "c", Timeout: 1<<63 - 1})
	for _, r := range g.Requests()[1:] {
		r.Respond(http.StatusOK, "")
	}
	g.Advance(time.Minute)
	for r, at := range map[*result]time.Duration{unanswered: 30 * time.Second, late: 2 * time.Second, inTime: 5 * time.Second} {
		if r.calls != 1 || r.at != at || errors.Is(r.err, fetch.ErrTimeout) == (r == inTime) {
			t.Errorf("got %+v, want its end at %v", r, at)
		}
	}
	g.AssertAsleep()
}

func TestFailuresHaveTheirCauses(t *testing.T) {
	g := start(t)
	g.HandleHTTP(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/abort":
			panic(http.ErrAbortHandler)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		default:
			_, _ = io.WriteString(w, "12345")
		}
	}))
	for _, c := range []struct {
		request fetch.Request
		want    error
	}{
		{fetch.Request{URL: "/", MaxSize: 5}, nil},
		{fetch.Request{URL: "/", MaxSize: 4, Method: "HEAD"}, nil},
		{fetch.Request{URL: "/", MaxSize: 4}, fetch.ErrTooLarge},
		{fetch.Request{URL: "/abort"}, fetch.ErrNetwork},
		{fetch.Request{URL: "/loop"}, fetch.ErrNetwork},
	} {
		if r := g.await(c.request); r.calls != 1 || !errors.Is(r.err, c.want) {
			t.Errorf("%+v gave %+v", c.request, r)
		}
	}
	g.SetHTTPLatency(time.Second)
	underWay := g.do(fetch.Request{URL: "/"})
	g.SetOnline(false)
	later := g.do(fetch.Request{URL: "/"})
	g.Advance(2 * time.Second)
	if !errors.Is(underWay.err, fetch.ErrNetwork) || !errors.Is(later.err, fetch.ErrNetwork) {
		t.Errorf("offline: %v, and %v", underWay.err, later.err)
	}
}

func TestInvalidRequestsAreNamedAndNotSent(t *testing.T) {
	g := start(t)
	for want, request := range map[string]fetch.Request{
		"URL is empty":      {},
		"malformed":         {URL: "http://["},
		"scheme":            {URL: "ftp://game.test/"},
		"password":          {URL: "https://a:b@game.test/"},
		"TRACE a: ":         {URL: "a?secret", Method: "trace"},
		"this method":       {URL: "a", Method: "GET /"},
		"have a body":       {URL: "a", Body: []byte("x")},
		`"A:" is not`:       {URL: "a", Header: fetch.Header{"A:": "1"}},
		"header COOKIE":     {URL: "a", Header: fetch.Header{"COOKIE": "1"}},
		"header Sec-X":      {URL: "a", Header: fetch.Header{"Sec-X": "1"}},
		"header A has":      {URL: "a", Header: fetch.Header{"A": "1\r\nB: 2"}},
		"header Player has": {URL: "a", Header: fetch.Header{"Player": "Zoë"}},
	} {
		r := g.do(request)
		early := r.calls
		g.AssertAsleep()
		if early != 0 || !errors.Is(r.err, fetch.ErrInvalid) || !strings.Contains(r.err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", request, r.err, want)
		}
	}
	if sent := g.Requests(); len(sent) != 0 {
		t.Errorf("sent %+v", sent)
	}
}

func TestACanceledRequestNeverCallsBack(t *testing.T) {
	for name, cancel := range map[string]func(game, *fetch.Call){
		"call":  func(_ game, c *fetch.Call) { c.Cancel(); c.Cancel() },
		"scene": func(g game, _ *fetch.Call) { g.scene.Close(); g.do(fetch.Request{URL: "late"}) },
	} {
		g := start(t)
		waiting, answered, invalid := g.do(fetch.Request{URL: "a"}), g.do(fetch.Request{URL: "b"}), g.do(fetch.Request{})
		g.Requests()[1].Respond(http.StatusOK, "")
		for _, r := range []*result{waiting, answered, invalid} {
			cancel(g, r.call)
		}
		g.AssertAsleep()
		if sent := g.Requests(); waiting.calls+answered.calls+invalid.calls != 0 || len(sent) != 2 || sent[0].Waiting() {
			t.Errorf("%s: %+v, %+v, %+v after %+v", name, waiting, answered, invalid, sent)
		}
	}
}
