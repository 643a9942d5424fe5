package main

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/socket"
	"github.com/drowse-engine/drowse/sound"
)

// welcomeTime is how long the server may take to answer a Hello.
const welcomeTime = 10 * time.Second

// link is the connection to the server. A nil link, as in an office without a server, sends nothing.
type link struct {
	office               *office
	socket               *socket.Socket
	token                string
	chatSound, joinSound *sound.Sound
	chat                 *chat
	outbox               *outbox

	session  [16]byte
	attempt  uint32
	room     string       // that the last Hello named
	watchdog *drowse.Task // while that Hello waits for its answer
	welcomed bool         // the last Hello has been answered
	epoch    uint8
	refusal  string // the server's reason for closing the socket

	reported   protocol.Pose
	reportedAt time.Duration
	zones      geom.Rect
	batch      []byte
}

func newLink(o *office) *link {
	l := &link{office: o}
	l.chat, l.outbox = &chat{link: l}, &outbox{link: l}
	// Go seeds this generator from the browser's secure one, and it is ChaCha8.
	binary.LittleEndian.PutUint64(l.session[:], rand.Uint64())
	binary.LittleEndian.PutUint64(l.session[8:], rand.Uint64())
	if err := o.app.Together(
		func() (err error) { l.chatSound, err = sound.Load(o.app.Scene, clientDir+"chat.wav"); return err },
		func() (err error) { l.joinSound, err = sound.Load(o.app.Scene, clientDir+"join.wav"); return err },
	); err != nil {
		println("office:", err.Error()) // a nil sound is silent
	}
	return l
}

// connect dials, or says hello again on the socket that it has.
func (l *link) connect() (err error) {
	if l.socket != nil {
		l.hello()
		return nil
	}
	l.office.page.update("status", "Connecting…")
	l.socket, err = socket.Dial(l.office.app.Scene, l.office.server.Socket, socket.Options{
		OnOpen: l.hello, OnMessage: l.receive, OnClose: l.onClose,
	})
	return err
}

func (l *link) hello() {
	if l == nil {
		return
	}
	o := l.office
	if l.room != o.room.path {
		l.room = o.room.path
		l.chat.setTalk("", nil)
	}
	if l.socket == nil || !l.socket.Connected() {
		return
	}
	l.reset()
	l.watchdog = o.app.AfterRealTime(welcomeTime, l.redial)
	l.attempt++
	l.epoch, l.reported, l.reportedAt, l.zones = 0, o.me.Pose, o.app.Now(), protocol.Zones(o.camera.View())
	l.send(&protocol.Hello{
		Session: l.session, Attempt: l.attempt, Room: o.room.path, Token: l.token,
		Name: o.profile.Name, Look: o.profile.Look, Pose: o.me.Pose, View: o.camera.View(), Receipts: true,
	})
	l.reportMap()
	if o.place.joined {
		l.send(&protocol.Join{})
	}
}

func (l *link) onClose(socket.Closure) {
	l.reset()
	l.sayOffline()
}

func (l *link) sayOffline() {
	l.office.page.update("status", cmp.Or(l.refusal, "You are offline.")+" Reconnecting…")
}

// redial gives up a socket that looks open but carries no answers. A browser may take minutes to notice that.
func (l *link) redial() {
	l.socket.Close()
	l.socket = nil
	l.reset()
	_ = l.connect() // the address has worked before
	l.sayOffline()
}

// disconnect ends the connection until the next connect.
func (l *link) disconnect(why string) {
	l.socket.Close()
	l.socket = nil
	l.reset()
	l.chat.setTalk("", nil)
	l.office.page.update("status", why)
}

// reset forgets the room. The talk stays, since it may go on after the next Welcome.
func (l *link) reset() {
	l.welcomed = false
	l.watchdog.Stop()
	l.office.crowd.clear()
	l.outbox.interrupt()
}

// send drops a message that cannot be sent. The next Hello carries all the state that matters, and the outbox keeps the chat.
func (l *link) send(m protocol.Message) {
	if l == nil || l.socket == nil {
		return
	}
	l.batch = protocol.Append(l.batch[:0], m)
	_ = l.socket.Send(l.batch)
}

// report sends the visitor's pose periodically while they walk, and at once when they start, stop or turn.
func (l *link) report() {
	if l == nil {
		return
	}
	pose, now := l.office.me.Pose, l.office.app.Now()
	midWalk := pose.Walking && l.reported.Walking && pose.Facing == l.reported.Facing
	if pose != l.reported && (!midWalk || now-l.reportedAt >= protocol.MoveEvery) {
		l.reportNow()
	}
}

func (l *link) reportNow() {
	l.reported, l.reportedAt = l.office.me.Pose, l.office.app.Now()
	l.send(&protocol.Move{Pose: l.reported, Epoch: l.epoch})
}

// reportView tells the server when the view touches other zones.
func (l *link) reportView() {
	if l == nil {
		return
	}
	view := l.office.camera.View()
	if zones := protocol.Zones(view); zones != l.zones {
		l.zones = zones
		l.send(&protocol.View{Rect: view})
	}
}
