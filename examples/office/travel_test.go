//go:build !js

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

var small = geom.V(320, 240)

// corridor is a map whose exit has the given address.
func corridor(exitURL string) string {
	return strings.Replace(string(officetest.Plan("s...x", ".....")), "other.tmj", exitURL, 1)
}

func (v *visit) assertLedOn(missing string) {
	v.t.Helper()
	if notice := v.shown("notice"); v.room.path != defaultMap || !strings.Contains(notice, missing) {
		v.t.Errorf("the room is %s, and the notice %s", v.room.path, notice)
	}
	v.assertShown("redirect", `{"map":"","entry":""}`)
}

func TestTapsOnTheStairsAndTheDoorLeadUpAndDown(t *testing.T) {
	v := start(t, drowsetest.Options{URL: "#from-roof", Size: geom.V(390, 600)})
	for _, trip := range []struct {
		tap  geom.Vec
		room string
	}{{cell(25, 18), "roof.tmj"}, {cell(3, 1), defaultMap}} {
		v.Touch(1, v.camera.ToScreen(trip.tap))
		v.Lift(1)
		v.Advance(2 * time.Second)
		if v.room.path != trip.room {
			t.Fatalf("a tap at %v led to %v in %s", trip.tap, v.me.Pos, v.room.path)
		}
	}
}

func TestAClickTakesTheExitThatOneStandsOn(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: files("m.tmj", string(officetest.Plan("x")), "other.tmj", corridor("")), URL: "?map=m.tmj", Size: small})
	v.Settle()
	v.assertShown("address", "")
	v.Click(v.camera.ToScreen(cell(0, 0)))
	v.Advance(time.Second)
	v.assertShown("address", `{"map":"other.tmj","entry":""}`)
}

func TestAStaleLinkLeadsToTheFirstRoom(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: withServer, URL: "?map=old/gone.tmj#from-roof", Size: small})
	v.Advance(2 * noticeTime)
	v.fillIn("Your name", "Ann")
	v.SetHidden(true)
	v.Advance(2 * noticeTime)
	v.SetHidden(false)
	v.assertLedOn("old/gone.tmj") // the notice has waited until it can be seen
	v.peer = v.Accept()
	if h := v.welcome(); h.Room != defaultMap || h.Pose.Pos.Dist(cell(12, 8)) > 16 {
		t.Errorf("the hello is %+v", h)
	}
	v.Advance(noticeTime + time.Second)
	v.assertShown("notice", `""`)
	v.AssertAsleep()
}

func TestARoomThatTheServerRefusesLeadsToTheFirstRoom(t *testing.T) {
	v := connected(t, "&map=roof.tmj")
	refusal := &protocol.Refusal{Reason: protocol.NoSuchRoom, Text: "No such map."}
	v.tell(refusal)
	v.Advance(time.Second)
	v.assertLedOn("roof.tmj")
	v.peer = v.Accept()
	if h := v.welcome(); h.Room != defaultMap {
		t.Errorf("the hello is %+v", h)
	}

	v.Serve(func(*drowsetest.Peer) { t.Error("it asks for a refused first room again") })
	v.tell(refusal)
	v.Advance(time.Minute)
	v.assertShown("status", `"No such map."`)
}

func TestAReloadKeepsThePosition(t *testing.T) {
	options := drowsetest.Options{Assets: withServer, URL: "?name=Test#moveTo=500,270", Size: small}
	v := start(t, options)
	v.Settle()
	before := len(v.Received("position"))
	v.Hold(drowse.KeyRight, time.Second)
	v.Advance(time.Minute)
	if writes := len(v.Received("position")) - before; writes != 1 {
		t.Errorf("a walk stored %d positions", writes)
	}

	again := start(t, options)
	again.Send("resume", v.shown("position"))
	again.Settle()
	again.peer = again.Accept()
	if h := again.welcome(person(2, "Ann", v.me.Pos)...); h.Pose != v.me.Pose || again.me.Pose != v.me.Pose {
		t.Errorf("it left at %+v, said %+v and stands at %+v", v.me.Pose, h.Pose, again.me.Pose)
	}
}

func TestAPositionThatDoesNotFitIsIgnored(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: files("m.tmj", string(officetest.Plan("s.#x"))), URL: "?map=m.tmj", Size: small})
	from := v.me.Pos
	for _, stored := range []string{
		`{"map":"m.tmj","pos":{"X":80,"Y":16}}`, `{"map":"m.tmj","pos":{"X":112,"Y":16}}`, `{"map":"m.tmj","pos":{"X":1e9,"Y":16}}`,
		`{"map":"b.tmj","pos":{"X":48,"Y":16}}`, `{"map":"m.tmj","pos":{"X":48,"Y":16},"facing":4}`, `[`,
	} {
		v.Send("resume", stored)
		v.Settle()
		if v.me.Pos != from {
			t.Fatalf("%s led to %v", stored, v.me.Pos)
		}
	}
	v.Send("resume", `{"map":"m.tmj","pos":{"X":48,"Y":16},"facing":3}`)
	v.Settle()
	if v.me.Pose != (protocol.Pose{Pos: cell(1, 0), Facing: protocol.Up}) {
		t.Errorf("a position that fits led to %+v", v.me.Pose)
	}
}

func TestAnExitToTheSameMapAddsNoHistory(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: files("m.tmj", corridor("#start&moveTo=48,48")), URL: "?map=m.tmj", Size: small})
	v.standAt(4, 0)
	v.assertShown("address", "")
	v.assertShown("redirect", `{"map":"m.tmj","entry":"start"}`)
	if kept := parsePosition(v.shown("position")); v.me.Pos != cell(1, 1) || kept.Pos != v.me.Pos {
		t.Errorf("it stands at %v, and has stored %v", v.me.Pos, kept)
	}
}

func TestBackDuringALoadStaysInTheRoom(t *testing.T) {
	v := start(t, drowsetest.Options{Size: small})
	v.goTo(address{Map: "roof.tmj"}, position{}, func(error) { t.Error("the overtaken trip has arrived") })
	v.goTo(address{Map: defaultMap}, position{}, func(error) {})
	v.AssertAsleep()
	if v.room.path != defaultMap || v.traveling {
		t.Errorf("the room is %s", v.room.path)
	}
}

func TestMoveToWalksFromTheEntryAfterTheLogin(t *testing.T) {
	for _, fragment := range []string{"#from-roof&moveTo=forum", "#moveTo=1072,784&from%2Droof"} {
		v := start(t, drowsetest.Options{Assets: withServer, URL: fragment, Size: small})
		v.Advance(time.Second)
		if !geom.XYWH(25*32, 22*32, 64, 32).Contains(v.me.Pos) {
			t.Errorf("%s starts at %v", fragment, v.me.Pos)
		}
		v.fillIn("Your name", "Ann")
		v.peer = v.Accept()
		v.welcome()
		v.AssertAsleep()
		if v.me.Pos != cell(33, 24) {
			t.Errorf("%s leads to %v", fragment, v.me.Pos)
		}
	}
}
