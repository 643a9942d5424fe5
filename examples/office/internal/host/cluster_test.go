//go:build !js

package host_test

import (
	"net"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/drowse-engine/drowse/examples/office/internal/bus"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

func startNATS(tb testing.TB, port int) *server.Server {
	tb.Helper()
	nats, err := server.NewServer(&server.Options{Host: "127.0.0.1", Port: port, NoLog: true, NoSigs: true})
	must(tb, err)
	nats.Start()
	tb.Cleanup(nats.Shutdown)
	if !nats.ReadyForConnections(30 * time.Second) {
		tb.Fatal("NATS did not start")
	}
	return nats
}

// recovery kills one of three nodes and restarts NATS. It returns how long after each everyone agreed again.
func recovery(tb testing.TB, beat time.Duration) (afterKill, afterRestart time.Duration) {
	tb.Helper()
	nats := startNATS(tb, server.RANDOM_PORT)
	port := nats.Addr().(*net.TCPAddr).Port
	join := func() (n node, kill func()) {
		b, err := bus.Dial(nats.ClientURL(), beat, quiet)
		must(tb, err)
		kill = sync.OnceFunc(b.Close) // without its bus, a node says no goodbye
		tb.Cleanup(kill)
		return start(tb, host.Config{Bus: b, Heartbeat: beat}), kill
	}
	a, killA := join()
	b, _ := join()
	c, _ := join()

	annHello := hello("Ann", 100, 100)
	a.enter(tb, annHello).knows("here Ann; sees")
	a.enter(tb, hello("Ghost", 500, 500))
	bob, cy, dee := b.enter(tb, hello("Bob", 130, 100)), c.enter(tb, hello("Cy", 300, 300)), c.enter(tb, hello("Dee", 500, 100))
	bob.knows("here Ann Bob Cy Dee Ghost; sees Ann Cy Dee Ghost; (Ann Bob)")

	killA()
	began := time.Now()
	annHello.Attempt++
	ann := c.enter(tb, annHello)
	ann.knows("here Ann Bob Cy Dee; sees Bob Cy Dee; (Ann Bob)")
	bob.knows("here Ann Bob Cy Dee; sees Ann Cy Dee; (Ann Bob)")
	afterKill = time.Since(began)

	nats.Shutdown()
	must(tb, dee.conn.CloseNow())
	eve := b.enter(tb, hello("Eve", 330, 300))
	bob.knows("here Bob Eve; sees Eve")
	startNATS(tb, port)
	began = time.Now()
	bob.knows("here Ann Bob Cy Eve; sees Ann Cy Eve; (Ann Bob); (Cy Eve)")
	cy.knows("here Ann Bob Cy Eve; sees Ann Bob Eve; (Ann Bob); (Cy Eve)")
	afterRestart = time.Since(began)

	eventually(func() bool { // on a loaded machine a late heartbeat can split the nodes again, and lose a chat line
		must(tb, send(cy.conn, &protocol.Say{Text: "back"}))
		time.Sleep(300 * time.Millisecond)
		eve.mu.Lock()
		defer eve.mu.Unlock()
		return len(eve.Chat) > 0
	})
	eve.await("chat across nodes", func() bool { return len(eve.Chat) > 0 && eve.Chat[0] == "Cy: back" })
	return afterKill, afterRestart
}

func TestRecoveryFromADeadNodeAndARestartOfNATS(t *testing.T) {
	t.Parallel()
	recovery(t, 100*time.Millisecond)
}

// BenchmarkRecovery times the same with the default heartbeat. Each figure must be under 15 s.
func BenchmarkRecovery(b *testing.B) {
	for b.Loop() {
		afterKill, afterRestart := recovery(b, host.DefaultHeartbeat)
		b.ReportMetric(afterKill.Seconds(), "s-after-kill")
		b.ReportMetric(afterRestart.Seconds(), "s-after-restart")
		if max(afterKill, afterRestart) > 15*time.Second {
			b.Errorf("recovery took %v and %v", afterKill, afterRestart)
		}
	}
}
