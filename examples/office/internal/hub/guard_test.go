package hub_test

import (
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/hub"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

func TestImpossibleMovesAreCorrected(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		node := w.node(hub.Config{})
		ann := w.enter(node, "Ann", 20, 20)
		for name, to := range map[string]geom.Vec{
			"into a wall": geom.V(20, 1130), "through a wall": geom.V(20, 1170), "off the map": geom.V(-9, 1100), "a leap": geom.V(500, 1100),
		} {
			bob := w.enter(node, "Bob", 20, 1100)
			bob.step(to.X, to.Y, true)
			bob.step(30, 1100, true) // sent before the correction arrived
			w.settle()
			if len(bob.Corrections) != 1 || bob.Corrections[0].Pos != geom.V(20, 1100) || ann.InView[bob.You].Pos != geom.V(20, 1100) {
				t.Fatalf("%s: corrections %v, seen at %v", name, bob.Corrections, ann.InView[bob.You])
			}
			bob.send(&protocol.Move{Pose: protocol.Pose{Pos: geom.V(40, 1100)}, Epoch: bob.Corrections[0].Epoch})
			w.settle()
			if ann.InView[bob.You].Pos != geom.V(40, 1100) {
				t.Fatalf("%s: the move after the correction was lost", name)
			}
			bob.Abort()
		}
		if walled := w.enter(node, "Cy", 20, 1130); len(walled.Corrections) != 1 || !w.floor.Fits(walled.Corrections[0].Pos) {
			t.Errorf("a hello from inside a wall got %v", walled.Corrections)
		}
	})
}

func TestSpeedIsCheckedButLagIsForgiven(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		node := w.node(hub.Config{})
		honest, cheat := w.enter(node, "Ann", 20, 20), w.enter(node, "Bob", 20, 200)
		for i := range 300 {
			// The honest runner's reports arrive in bunches of five seconds.
			for j := 0; i%25 == 0 && j < 25; j++ {
				honest.step(20+90*float32((i+j+1)%2), 20, true)
			}
			cheat.step(20+180*float32((i+1)%2), 200, true)
			w.wait(protocol.MoveEvery)
		}
		if len(honest.Corrections) != 0 || honest.closed || len(cheat.Corrections) != 1 {
			t.Errorf("corrections: %v for running, %v for twice that", honest.Corrections, cheat.Corrections)
		}
	})
}

func TestRefusals(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		node := w.node(hub.Config{Token: "secret"})
		hello := func(room, token string) *protocol.Hello {
			h := w.hello("Ann", 20, 20)
			h.Room, h.Token = room, token
			return &h
		}
		entered := func(m protocol.Message, times int) []byte {
			batch := protocol.Append(nil, hello("m.tmj", "secret"))
			for range times {
				batch = protocol.Append(batch, m)
			}
			return batch
		}
		for _, c := range []struct {
			want  protocol.Reason
			batch []byte
		}{
			{protocol.WrongToken, protocol.Append(nil, hello("m.tmj", ""), hello("m.tmj", "secret"))},
			{protocol.NoSuchRoom, protocol.Append(nil, hello("missing.tmj", "secret"))},
			{protocol.NoSuchRoom, protocol.Append(nil, hello("../m.tmj", "secret"))},
			{protocol.WrongVersion, []byte{1, protocol.Version + 1}},
			{protocol.BadMessage, []byte{200}},
			{protocol.BadMessage, protocol.Append(nil, &protocol.Say{Text: "before hello"})},
			{protocol.BadMessage, entered(&protocol.Gone{ID: 1}, 1)},
			{protocol.Flooding, entered(&protocol.Join{}, 500)},
			{protocol.TooFast, entered(&protocol.Emote{}, 11)},
		} {
			p := &page{world: w}
			p.client = node.Connect(p)
			p.client.Receive(c.batch)
			w.settle()
			p.expectRefusal(c.want)
			p.Abort()
		}
		if stats := node.Stats(); stats.Clients+stats.Rooms != 0 {
			t.Errorf("left behind: %+v", stats)
		}
	})
}

func TestASlowPageIsDroppedAndDelaysNobody(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		node := w.node(hub.Config{})
		ann, slow := w.enter(node, "Ann", 20, 20), w.enter(node, "Slow", 30, 20)
		slow.stall = make(chan struct{})
		for said := 1; said <= 150; said++ {
			ann.send(&protocol.Say{Text: strings.Repeat("🙂", protocol.MaxChat)})
			w.wait(hub.BatchEvery)
			if len(ann.Chat) != said && node.Stats().SlowDrops == 0 {
				t.Fatalf("line %d came late", said)
			}
			w.wait(time.Second)
		}
		ann.expect("here Ann; sees")
	})
}

func TestWhiteSpaceAroundATokenDoesNotCount(t *testing.T) {
	simulate(t, func(t *testing.T, w *world) {
		for _, configured := range []string{"a secret", " a secret\r\n"} {
			for given, admitted := range map[string]bool{"a secret": true, "\ta secret\u00a0": true, "asecret": false, " ": false} {
				hello := w.hello("Ann", 20, 20)
				hello.Token = given
				p := w.dial(w.node(hub.Config{Token: configured}), hello)
				w.settle()
				if p.closed == admitted {
					t.Errorf("%q for %q: %v", given, configured, p.Refusals)
				}
			}
		}
	})
}
