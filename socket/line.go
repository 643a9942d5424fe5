package socket

import (
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// eventSize is about what a waiting event takes beside its data. It bounds a flood of empty messages.
const eventSize = 48

// line is one attempt and its connection. It holds the events until the next tick.
type line struct {
	socket *Socket
	conn   device.Conn
	post   func() // deliver, bound once

	mu      sync.Mutex
	waiting []device.SocketEvent
	bytes   int
	ended   bool
}

func newLine(s *Socket) *line {
	l := &line{socket: s}
	l.post = l.deliver
	return l
}

// receive runs outside ticks.
func (l *line) receive(e device.SocketEvent) {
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
	if l.waiting = append(l.waiting, e); len(l.waiting) == 1 {
		l.socket.app.Post(l.post)
	}
}

func (l *line) deliver() {
	l.mu.Lock()
	events := l.waiting
	l.waiting, l.bytes = nil, 0
	l.mu.Unlock()
	for _, e := range events {
		if l.socket.line != l {
			return
		}
		l.socket.handle(e)
	}
}
