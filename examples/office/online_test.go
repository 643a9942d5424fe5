//go:build !js

package main

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

func TestConnectedAndStillItSleeps(t *testing.T) {
	v := connected(t, "")
	v.tell(person(2, "Ann", cell(13, 8))...)
	v.tell(&protocol.Bubble{ID: 9, Center: cell(12.5, 8), Members: []protocol.ID{myID, 2}},
		&protocol.Said{From: 2, Name: "Ann", Text: "<b>Hi</b>"}, &protocol.Emoted{ID: 2, Emote: 1})
	v.assertShown("talk", `"With Ann"`)
	v.assertShown("said", `{"name":"Ann","text":"\u003cb\u003eHi\u003c/b\u003e"}`)
	v.Advance(speechTime)
	v.AssertAsleep()
	v.peer.Receive()
	if c := v.Count(func() { v.Advance(time.Hour) }); c.Ticks > 0 || len(v.peer.Receive()) > 0 {
		t.Errorf("an idle hour: %+v", c)
	}
	v.tell(&protocol.Hidden{ID: 9}, &protocol.Gone{ID: 2})
	v.assertShown("talk", `""`)
	v.assertShown("gone", `"2"`)
}

func TestAWalkIsReported(t *testing.T) {
	v := connected(t, "")
	v.Hold(drowse.KeyRight, 2*time.Second)
	v.Settle()
	moves := sent[*protocol.Move](v)
	if n := len(moves); n < 10 || n > 12 || !moves[0].Pose.Walking || moves[n-1].Pose != v.me.Pose || v.me.Walking {
		t.Errorf("two seconds of walking sent %d moves", n)
	}
	v.Hold(drowse.KeyRight, 2*time.Second)
	if views := sent[*protocol.View](v); len(views) == 0 || protocol.Zones(views[len(views)-1].Rect) != protocol.Zones(v.camera.View()) {
		t.Errorf("views: %v", views)
	}
	v.tell(&protocol.Correction{Pos: cell(12, 9), Epoch: 1})
	v.Tap(drowse.KeyLeft)
	if moves := sent[*protocol.Move](v); len(moves) == 0 || moves[0].Epoch != 1 || moves[0].Pose.Pos.Dist(cell(12, 9)) > 4 {
		t.Errorf("after a correction: %v", moves)
	}
}

func TestTheServerWouldAcceptEveryMoveOfARun(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays for 80 seconds")
	}
	v := start(t, drowsetest.Options{Assets: withServer, URL: "?name=Test", Size: geom.V(64, 64), RefreshRate: 15})
	v.standAt(12, 8)
	v.peer = v.Accept()
	at := v.welcome().Pose.Pos
	random := rand.New(rand.NewPCG(3, 4))
	v.Press(drowse.KeyShiftLeft)
	for range 40 {
		v.me.setPath(v.room.Path(v.me.Pos, geom.V(64+random.IntN(1700), 160+random.IntN(380))))
		v.Advance(2 * time.Second)
	}
	moves := sent[*protocol.Move](v)
	for _, m := range moves {
		if at.Dist(m.Pose.Pos) > protocol.MaxStep || !v.room.CanStep(at, m.Pose.Pos) {
			t.Errorf("from %v to %v", at, m.Pose.Pos)
		}
		at = m.Pose.Pos
	}
	if len(moves) < 200 {
		t.Errorf("only %d moves", len(moves))
	}
}

func TestOthersWalkSmoothlyThoughBatchesAreLate(t *testing.T) {
	v := connected(t, "")
	at := cell(5, 9)
	v.tell(person(2, "Ann", at)...)
	ann := v.crowd.near[2]
	for i, frames := range []int{12, 12, 12, 14, 10, 12, 14, 10} {
		at.X += 36
		v.peer.Send(protocol.Append(nil, &protocol.Moved{ID: 2, Pose: protocol.Pose{Pos: at, Facing: protocol.Right, Walking: true}}))
		for range frames {
			before := ann.body.Pos()
			v.Step()
			if step := ann.body.Pos().X - before.X; i > 0 && (step < 2 || step > 4) {
				t.Fatalf("in move %d, a frame's step is %g pixels, not about 3", i, step)
			}
		}
	}
	v.tell(&protocol.Moved{ID: 2, Pose: protocol.Pose{Pos: at, Facing: protocol.Up}})
	v.AssertAsleep()
	if ann.body.Pos() != at || ann.sprite.Image() != ann.look.stand[protocol.Up] {
		t.Errorf("she stopped at %v", ann.body.Pos())
	}
}

func TestWalkingOutsideTheViewDrawsNothing(t *testing.T) {
	v := connected(t, "")
	v.Settle()
	edge := v.camera.View().Max
	walk := func(beyond float32) drowsetest.Counts {
		return v.Count(func() {
			v.tell(person(2, "Ann", geom.V(100, edge.Y+beyond))...)
			for i := range 10 {
				v.tell(&protocol.Moved{ID: 2, Pose: protocol.Pose{Pos: geom.V(100+36*i, edge.Y+beyond), Facing: protocol.Right, Walking: true}})
				v.Advance(protocol.MoveEvery)
			}
			v.tell(&protocol.Gone{ID: 2})
			v.Settle()
		})
	}
	if c := walk(50); c.Frames > 0 {
		t.Errorf("just outside: %+v", c)
	}
	if c := walk(150); c.Frames > 0 || c.Ticks > 25 {
		t.Errorf("well outside, 12 messages cost %+v", c)
	}
	if c := walk(-50); c.Frames < 100 {
		t.Errorf("inside: %+v", c)
	}
}

func TestHiddenInMidWalk(t *testing.T) {
	v := connected(t, "")
	v.tell(person(2, "Ann", cell(8, 9))...)
	v.Press(drowse.KeyRight)
	v.tell(&protocol.Moved{ID: 2, Pose: protocol.Pose{Pos: cell(9, 9), Walking: true}})
	v.Advance(time.Second / 8)
	v.SetHidden(true)
	hidden := v.Count(func() {
		v.Advance(5 * time.Minute)
		v.tell(&protocol.Moved{ID: 2, Pose: protocol.Pose{Pos: cell(14, 9)}}, &protocol.Said{From: 2, Name: "Ann", Text: "Hello?"})
		v.Advance(5 * time.Minute)
	})
	moves := sent[*protocol.Move](v)
	last := moves[len(moves)-1].Pose
	if hidden.Frames > 0 || hidden.Ticks > 5 || v.peer.Closed() || last.Walking {
		t.Errorf("hidden: %+v, and the last move is %+v", hidden, last)
	}
	if v.Played(clientDir+"chat.wav") != 1 || v.shown("said") == "" {
		t.Error("the chat was not heard")
	}
	v.SetHidden(false)
	first := v.Picture()
	v.AssertAsleep()
	if v.me.Pose != last || v.crowd.near[2].body.Pos() != cell(14, 9) || picture.Compare(v.Picture(), first, 2).Off > 0 {
		t.Errorf("the first picture was not the right one; the visitor is at %v", v.me.Pos)
	}
}

func TestReconnectsAsTheSamePerson(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: withServer, URL: "?name=Test", Size: geom.V(320, 240)})
	v.peer = v.Accept()
	first := v.welcome(person(2, "Ann", cell(14, 8))...)
	v.tell(&protocol.Refusal{Reason: protocol.ShuttingDown, Text: "Restarting."})
	v.peer.Drop()
	v.Hold(drowse.KeyLeft, time.Second)
	v.assertShown("status", `"Restarting. Reconnecting…"`)
	v.peer = v.Accept()
	v.tell(append(person(3, "Stale", cell(9, 8)), &protocol.Welcome{You: myID, Attempt: first.Attempt})...)
	if h := v.welcome(); h.Session != first.Session || h.Attempt <= first.Attempt || h.Pose.Pos != v.me.Pos {
		t.Errorf("the second hello is %+v", h)
	}
	if len(v.crowd.near) > 0 || len(v.crowd.people) != 1 {
		t.Errorf("ghosts: %v", v.crowd.people)
	}
	v.assertShown("status", `""`)

	v.tell(&protocol.Refusal{Reason: protocol.WrongVersion, Text: "Reload."})
	v.AssertAsleep()
	v.assertShown("status", `"Reload."`)
}

func TestANewcomerStandsAside(t *testing.T) {
	var others []protocol.Message
	var taken []geom.Vec
	for id := range protocol.ID(6) {
		v := start(t, drowsetest.Options{Assets: withServer, URL: "?name=Test", Size: geom.V(64, 64)})
		v.peer = v.Accept()
		told := v.welcome(others...).Pose.Pos
		for _, move := range sent[*protocol.Move](v) {
			told = move.Pose.Pos
		}
		if told != v.me.Pos || slices.ContainsFunc(taken, func(p geom.Vec) bool { return p.Dist(told) < 16 }) {
			t.Fatalf("it stands at %v, has told of %v, and the others are at %v", v.me.Pos, told, taken)
		}
		others, taken = append(others, person(id+2, "Ann", told)...), append(taken, told)
	}
}
