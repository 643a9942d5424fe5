//go:build !js

// Package bus connects the office's nodes through NATS.
package bus

import (
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// maxQueued bounds the messages that wait in each direction. More are dropped, and the nodes'
// heartbeats repair the gap.
const maxQueued = 16 << 10

// NATS is a hub.Bus. Calls only queue their work, so a stalled NATS server never holds up a room.
type NATS struct {
	conn     *nats.Conn
	embedded *server.Server
	log      *slog.Logger

	// All subscriptions share one channel, which keeps a node's messages in order across subjects.
	inbox         chan *nats.Msg
	subscriptions map[string]*nats.Subscription // used by the working goroutine alone
	stop          chan struct{}
	running       sync.WaitGroup

	mu    sync.Mutex
	queue []func() error
	wake  chan struct{}
}

// Embed starts a NATS server inside this process. It opens no port.
func Embed(log *slog.Logger) (*NATS, error) {
	embedded, err := server.NewServer(&server.Options{DontListen: true, NoLog: true, NoSigs: true})
	if err != nil {
		return nil, fmt.Errorf("start the embedded NATS server: %w", err)
	}
	embedded.Start()
	if !embedded.ReadyForConnections(30 * time.Second) {
		embedded.Shutdown()
		return nil, errors.New("the embedded NATS server did not start")
	}
	b, err := connect("", log, nats.InProcessServer(embedded))
	if err != nil {
		embedded.Shutdown()
		return nil, err
	}
	b.embedded = embedded
	return b, nil
}

// Dial connects to the NATS servers at urls, which commas separate. Once connected, it never gives
// up: heartbeat sets how soon it notices a dead connection and how often it tries again. Check urls with
// [ParseURLs] first, or an error may quote their secrets.
func Dial(urls string, heartbeat time.Duration, log *slog.Logger, access ...nats.Option) (*NATS, error) {
	return connect(urls, log, append(access,
		nats.MaxReconnects(-1),
		nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(heartbeat/2),
		nats.ReconnectJitter(heartbeat/4, heartbeat/4),
		nats.ReconnectBufSize(-1), // a stale update is worse than none
		nats.PingInterval(max(heartbeat, time.Second)),
		nats.FlusherTimeout(5*time.Second),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("lost NATS", "error", err)
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("reconnected to NATS") }),
	)...)
}

func connect(urls string, log *slog.Logger, options ...nats.Option) (*NATS, error) {
	conn, err := nats.Connect(urls, append(options,
		nats.Name("drowse office"),
		nats.NoEcho(),
		nats.Timeout(5*time.Second),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS error", "error", err) }),
	)...)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	b := &NATS{
		conn:          conn,
		log:           log,
		inbox:         make(chan *nats.Msg, maxQueued),
		subscriptions: map[string]*nats.Subscription{},
		stop:          make(chan struct{}),
		wake:          make(chan struct{}, 1),
	}
	b.running.Go(b.work)
	return b, nil
}

// Connected reports whether the connection to NATS is up.
func (b *NATS) Connected() bool { return b.conn.IsConnected() }

// Close sends what is queued and disconnects.
func (b *NATS) Close() {
	close(b.stop)
	b.running.Wait()
	b.conn.Close()
	if b.embedded != nil {
		b.embedded.Shutdown()
	}
}

// Listen passes every message to handle, one at a time. Call it once.
func (b *NATS) Listen(handle func(subject string, data []byte)) {
	b.running.Go(func() {
		for {
			select {
			case m := <-b.inbox:
				handle(m.Subject, m.Data)
			case <-b.stop:
				return
			}
		}
	})
}

// Subscribe starts receiving a subject's messages.
func (b *NATS) Subscribe(subject string) {
	b.enqueue(false, func() (err error) {
		b.subscriptions[subject], err = b.conn.ChanSubscribe(subject, b.inbox)
		return err
	})
}

// Unsubscribe stops receiving a subject's messages.
func (b *NATS) Unsubscribe(subject string) {
	b.enqueue(false, func() error {
		defer delete(b.subscriptions, subject)
		return b.subscriptions[subject].Unsubscribe()
	})
}

// Publish sends a message, unless NATS is unreachable or far behind.
func (b *NATS) Publish(subject string, data []byte) {
	b.enqueue(true, func() error { return b.conn.Publish(subject, data) })
}

func (b *NATS) enqueue(mayDrop bool, job func() error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if mayDrop && len(b.queue) >= maxQueued {
		return
	}
	b.queue = append(b.queue, job)
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

func (b *NATS) work() {
	for stopped := false; !stopped; {
		select {
		case <-b.wake:
		case <-b.stop:
			stopped = true
		}
		b.mu.Lock()
		jobs := b.queue
		b.queue = nil
		b.mu.Unlock()
		for _, job := range jobs {
			if err := job(); err != nil && b.Connected() {
				b.log.Warn("NATS error", "error", err)
			}
		}
	}
}
