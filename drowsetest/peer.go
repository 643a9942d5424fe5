package drowsetest

import (
	"bytes"
	"slices"

	"github.com/drowse-engine/drowse/drowsetest/internal/fake"
	"github.com/drowse-engine/drowse/internal/engine/device"
)

// Peer is the server side of one connection of package socket. Its actions reach the game in the
// next tick. Any goroutine may use it.
type Peer struct{ conn *fake.Conn }

// Accept opens the oldest connection that the game is waiting for, and runs the tick that
// sees it. It fails the test if the game is not connecting.
func (g *Game) Accept() *Peer {
	g.t.Helper()
	conn := g.devices.Network.Take()
	if conn == nil {
		g.t.Fatal("Accept: the game is not connecting; after a close, Advance past the wait for its retry")
	}
	peer := &Peer{conn}
	peer.Accept()
	g.now, _ = g.nextTickAt()
	g.tick()
	return peer
}

// Serve calls answer for each connection attempt, including those that are already waiting. The
// function should keep the peer and call its Accept, or refuse with Drop; otherwise the attempt
// hangs. A nil function leaves attempts to [Game.Accept].
func (g *Game) Serve(answer func(*Peer)) {
	network := &g.devices.Network
	network.Serve = nil
	if answer == nil {
		return
	}
	network.Serve = func(conn *fake.Conn) { answer(&Peer{conn}) }
	for conn := network.Take(); conn != nil; conn = network.Take() {
		answer(&Peer{conn})
	}
}

// SetOnline disconnects or reconnects the network. Going offline drops every connection and attempt,
// and fails every HTTP request.
func (g *Game) SetOnline(online bool) {
	g.devices.Network.SetOnline(online)
	g.devices.HTTP.SetOnline(online)
}

// URL returns the whole ws or wss address that the game dialed.
func (p *Peer) URL() string { return p.conn.URL }

// Protocols returns the subprotocols that the game offered.
func (p *Peer) Protocols() []string { return slices.Clone(p.conn.Protocols) }

// Accept opens the connection. Sending a message also opens it.
func (p *Peer) Accept() { p.conn.Deliver(device.SocketEvent{Kind: device.Opened}) }

// Send sends the game a binary message.
func (p *Peer) Send(data []byte) {
	p.conn.Deliver(device.SocketEvent{Kind: device.GotBinary, Data: bytes.Clone(data)})
}

// SendText sends the game a text message.
func (p *Peer) SendText(text string) {
	p.conn.Deliver(device.SocketEvent{Kind: device.GotText, Data: []byte(text)})
}

// Receive returns the messages that the game has sent since the last call, oldest first.
func (p *Peer) Receive() [][]byte { return p.conn.TakeSent() }

// SetStalled stops reading, so that the game's send buffer fills, or resumes reading.
func (p *Peer) SetStalled(stalled bool) { p.conn.SetStalled(stalled) }

// Close ends the connection with a close code and a reason.
func (p *Peer) Close(code int, reason string) { p.conn.End(code, reason) }

// Drop breaks the connection or refuses the attempt. The game sees code 1006.
func (p *Peer) Drop() { p.conn.End(device.CodeLost, "") }

// Closed reports whether either end has ended the connection.
func (p *Peer) Closed() bool { return p.conn.Closed() }
