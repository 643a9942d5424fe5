//go:build !js

package main

import (
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// layered is the office's assets under other files.
type layered struct{ top fs.FS }

func (l layered) Open(name string) (fs.File, error) {
	if file, err := l.top.Open(name); err == nil {
		return file, nil
	}
	return os.DirFS("assets").Open(name)
}

// files takes names and contents in turn.
func files(pairs ...string) layered {
	top := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		top[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return layered{top}
}

var withServer = files(protocol.ConfigFile, `{"socket":"ws"}`)

// visit is the client on the fake clock. The test plays the server.
type visit struct {
	*drowsetest.Game
	*office
	t    *testing.T
	peer *drowsetest.Peer
}

func start(t *testing.T, options drowsetest.Options, storage ...*drowsetest.Storage) *visit {
	t.Helper()
	v := &visit{t: t}
	open := func(app *drowse.App) (err error) {
		if err = inspect.Off(app, app.Param("off")); err == nil {
			v.office, err = openOffice(app)
		}
		return err
	}
	for _, s := range storage {
		open = s.With(open)
	}
	v.Game = drowsetest.Run(t, config, open, options)
	return v
}

const myID protocol.ID = 1

// connected enters the default map as Test, in the middle of its start.
func connected(t *testing.T, query string) *visit {
	t.Helper()
	v := start(t, drowsetest.Options{Assets: withServer, URL: "?name=Test" + query})
	v.standAt(12, 8)
	v.peer = v.Accept()
	v.welcome()
	return v
}

// welcome answers the one Hello that the client must have sent, and returns it.
func (v *visit) welcome(more ...protocol.Message) *protocol.Hello {
	v.t.Helper()
	hellos := sent[*protocol.Hello](v)
	if len(hellos) != 1 {
		v.t.Fatalf("the client sent %d hellos", len(hellos))
	}
	h := hellos[0]
	first := []protocol.Message{&protocol.Welcome{You: myID, Attempt: h.Attempt}, &protocol.Person{ID: myID, Name: h.Name, Look: h.Look}}
	v.tell(append(first, more...)...)
	return h
}

func (v *visit) tell(messages ...protocol.Message) {
	v.peer.Send(protocol.Append(nil, messages...))
	v.Step()
}

// sent takes all that the client has sent, and returns the messages of one kind.
func sent[M protocol.Message](v *visit) (found []M) {
	v.t.Helper()
	for _, batch := range v.peer.Receive() {
		messages, err := protocol.Decode(batch)
		if err != nil {
			v.t.Fatal(err)
		}
		for _, message := range messages {
			if m, ok := message.(M); ok {
				found = append(found, m)
			}
		}
	}
	return found
}

func cell(x, y float32) geom.Vec { return geom.V(32*x+16, 32*y+16) }

// standAt steps onto a cell from nowhere, and lets the place take effect.
func (v *visit) standAt(x, y float32) {
	v.me.teleport(cell(x, y))
	v.camera.reset(v.room.Bounds())
	v.Advance(time.Second)
}

// shown returns the last message of a name that the page has got.
func (v *visit) shown(name string) string {
	all := v.Received(name)
	if len(all) == 0 {
		return ""
	}
	return all[len(all)-1]
}

func (v *visit) assertShown(name, want string) {
	v.t.Helper()
	if got := v.shown(name); got != want {
		v.t.Errorf("the page's %s is %s, not %s", name, got, want)
	}
}

func person(id protocol.ID, name string, at geom.Vec) []protocol.Message {
	return []protocol.Message{&protocol.Person{ID: id, Name: name, Look: uint8(id % protocol.Looks)}, &protocol.Moved{ID: id, Pose: protocol.Pose{Pos: at}}}
}

// redraw returns the cost of painting all of the canvas.
func (v *visit) redraw() drowsetest.Counts {
	v.t.Helper()
	counts := v.Count(func() {
		v.LoseContext()
		v.Step()
	})
	if counts.Frames != 1 {
		v.t.Fatalf("a lost context drew %d frames", counts.Frames)
	}
	return counts
}
