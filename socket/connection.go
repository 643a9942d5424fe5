package socket

import (
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// eventSize is about the memory that a queued event takes besides its data. Counting it limits a
// flood of empty messages.
const eventSize = 48

// connection is one connection attempt and, if that succeeds, its connection. It queues events
// until the next tick.
type connection struct {
	socket *Socket
	conn   device.Conn
	post   func() // deliver, bound once

	mu    sync.Mutex
	queue []device.SocketEvent
	bytes int
	ended bool
}

func newConnection(s *Socket) *connection {
	l := &connection{socket: s}
	l.post = l.deliver
	return l
}

// receive runs outside ticks.
func (l *connection) receive(e device.SocketEvent) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ended {
		return
	}
	if e.Kind == device.GotBinary || e.Kind == device.GotText {
		if l.bytes+len(e.Data) > l.socket.options.Buffer {
			e = device.SocketEvent{Kind: device.Closed, Code: device.CodeTooBig, Data: []byte("more arrived at once than Options.Buffer holds")}
		}
		l.bytes += len(e.Data) + eventSize
	}
	l.ended = e.Kind == device.Closed
	l.queue = append(l.queue, e)
	if len(l.queue) == 1 {
		l.socket.app.Post(l.post)
	}
}

func (l *connection) deliver() {
	l.mu.Lock()
	events := l.queue
	l.queue, l.bytes = nil, 0
	l.mu.Unlock()
	for _, e := range events {
		if l.socket.current != l {
			return
		}
		l.socket.handle(e)
	}
}
