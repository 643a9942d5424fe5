//go:build !js

package host_test

import (
	"context"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
)

func (n node) metric(t *testing.T, name string) string {
	t.Helper()
	_, body, _ := n.get(t, "/metrics")
	return regexp.MustCompile(`\noffice_` + name + ` (\d+)\n`).FindStringSubmatch(body)[1]
}

// expectSlowDrops waits until all who came have gone. A timeout may be counted just after its socket has closed.
func (n node) expectSlowDrops(t *testing.T, want string) {
	t.Helper()
	if !eventually(func() bool { return n.metric(t, "sent_batches_total") != "0" && n.metric(t, "clients") == "0" }) {
		t.Fatal("the page was not dropped")
	}
	eventually(func() bool { return n.metric(t, "slow_clients_total") == want })
	if got := n.metric(t, "slow_clients_total"); got != want {
		t.Errorf("%s slow clients were counted, not %s", got, want)
	}
}

func TestASlowReaderIsCountedOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for timeouts")
	}
	t.Parallel()
	// Whoever stands in the first cell is sent a meeting's name that no socket's buffers hold.
	plan := strings.Replace(string(officetest.Plan("m...")), "Open", strings.Repeat("x", 8<<20), 1)
	for cause, c := range map[string]struct {
		x       float32
		hellos  uint32
		timeout time.Duration
	}{
		"its backlog is too large":             {16, 2, time.Hour},
		"a write timed out":                    {16, 1, 2 * time.Second},
		"a ping timed out with batches unread": {80, 1, 2 * time.Second},
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			var log officetest.Log
			n := start(t, host.Config{Maps: host.NewMaps(folder(t, map[string]string{"m.tmj": plan})), Timeout: c.timeout, Log: log.Logger()})
			conn, h := n.dial(t), hello("Slow", c.x, 16)
			for ; h.Attempt <= c.hellos; h.Attempt++ {
				must(t, send(conn, h))
				eventually(func() bool { return n.metric(t, "sent_batches_total") != "0" })
			}
			n.expectSlowDrops(t, "1")
			if log.Count(cause) != 1 {
				t.Errorf("the log:\n%s", &log)
			}
		})
	}
}

func TestAPageThatHasReadAllIsNotSlow(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for timeouts")
	}
	t.Parallel()
	n := start(t, host.Config{Timeout: time.Second})
	var pings atomic.Int32                                                           // since the last batch
	conn, _, err := websocket.Dial(t.Context(), n.url+"/ws", &websocket.DialOptions{ //nolint:bodyclose // Dial closes it
		OnPingReceived: func(context.Context, []byte) bool { return pings.Add(1) <= 2 },
	})
	must(t, err)
	must(t, send(conn, hello("Ann", 100, 100)))
	for err == nil {
		pings.Store(0)
		_, _, err = conn.Read(t.Context())
	}
	n.expectSlowDrops(t, "0")
}
