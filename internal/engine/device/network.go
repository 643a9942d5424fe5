package device

// Network opens WebSockets.
type Network interface {
	// Dial starts to connect. It calls receive later, on any goroutine. It may end the
	// connection with CodeTooBig as soon as a message has more than maxMessage bytes.
	Dial(url string, protocols []string, maxMessage int, receive func(SocketEvent)) (Conn, error)
	// OnOnline calls fn, on any goroutine, whenever the network comes back.
	OnOnline(fn func())
	// Random returns a number from 0 up to 1, for the jitter of retries.
	Random() float64
}

// Conn is one WebSocket.
type Conn interface {
	// Send reports false if the connection is not open.
	Send(data []byte, text bool) bool
	// Buffered returns the bytes that were sent and have not left yet.
	Buffered() int
	// Close ends the connection. No event follows.
	Close()
}

// SocketEventKind says what happened to a Conn.
type SocketEventKind int

// The kinds of socket event.
const (
	Opened SocketEventKind = iota
	GotBinary
	GotText
	Closed
)

// SocketEvent is something that happened to a Conn.
type SocketEvent struct {
	Kind SocketEventKind
	Data []byte // a message, or the reason for closing
	Code int
}

// Close codes of the WebSocket protocol.
const (
	CodeLost   = 1006
	CodeTooBig = 1009
)
