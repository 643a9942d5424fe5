//go:build !js

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

func TestStairsLeadToTheRoofAndBack(t *testing.T) {
	v := connected(t, "#from-roof")
	v.standAt(25, 22)
	v.peer.Receive()
	v.Hold(drowse.KeyUp, 3*time.Second) // on the roof, the way back is up too
	v.Settle()
	if h := v.welcome(); h.Room != "roof.tmj" || h.Pose.Pos != v.me.Pos || !h.View.Contains(v.me.Pos) {
		t.Errorf("after the stairs, the hello is %+v", h)
	}
	v.assertShown("address", `{"map":"roof.tmj","entry":"entry"}`)

	bounds := v.room.Bounds().Size()
	for i := 0; v.room.path == "roof.tmj" && i < int(bounds.X*bounds.Y)/1024; i++ {
		if p := cell(float32(i%int(bounds.X/32)), float32(i/int(bounds.X/32))); v.room.At(p).Exit.Map != "" {
			v.me.teleport(p)
			v.Advance(time.Second)
		}
	}
	if h := v.welcome(); h.Room != defaultMap || !geom.XYWH(25*32, 22*32, 64, 32).Contains(h.Pose.Pos) {
		t.Errorf("back down, the hello is %+v", h)
	}
}

func TestAnEntryInTheAddress(t *testing.T) {
	v := start(t, drowsetest.Options{URL: "#from%2Droof"})
	if !geom.XYWH(25*32, 22*32, 64, 32).Contains(v.me.Pos) {
		t.Errorf("it starts at %v", v.me.Pos)
	}
}

func TestABrokenExitLeavesOneWalking(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: files("roof.tmj", "{")})
	v.standAt(25, 20)
	if notice := v.shown("notice"); !strings.Contains(notice, "roof.tmj") {
		t.Errorf("the notice is %s", notice)
	}
	v.Hold(drowse.KeyDown, time.Second/2)
	v.Advance(noticeTime)
	v.AssertAsleep()
	v.assertShown("notice", `""`)
	if v.me.Pos.Y < cell(25, 22).Y {
		t.Errorf("it is stuck at %v", v.me.Pos)
	}
}

func TestAWebsiteWaitsForSpace(t *testing.T) {
	v := start(t, drowsetest.Options{})
	v.standAt(15, 7)
	v.assertShown("prompt", `"Open the website"`)
	v.assertShown("site", "")
	v.Tap(drowse.KeySpace)
	v.assertShown("site", `"./welcome.html"`)
	v.standAt(15, 8)
	v.assertShown("site", `""`)
	v.assertShown("prompt", `""`)
}

func TestTheCameraFramesTheForum(t *testing.T) {
	v := start(t, drowsetest.Options{})
	v.standAt(33, 24)
	if forum := geom.XYWH(28*32, 20*32, 11*32, 9*32); !forum.In(v.camera.View()) || v.camera.Pos() != forum.Center() {
		t.Errorf("the view is %v", v.camera.View())
	}
	v.AssertAsleep()
	v.standAt(24, 24)
	if v.camera.Zoom() != 2 || v.camera.Pos() != v.me.Pos {
		t.Errorf("outside, the view is %v", v.camera.View())
	}
}

func TestTheFountainIsHeardBesideIt(t *testing.T) {
	v := start(t, drowsetest.Options{Size: geom.V(320, 240)})
	v.standAt(47, 35)
	if s := v.Sounds(); len(s) != 1 || !s[0].Loop || !s[0].Active {
		t.Fatalf("beside it: %+v", s)
	}
	v.standAt(50, 9)
	if v.Sounds()[0].Active {
		t.Error("it plays on in the library")
	}
	v.assertShown("place", `"Silent zone"`)
	v.AssertAsleep()
}

func TestAMeetingThatWaitsForSpace(t *testing.T) {
	v := connected(t, "")
	v.standAt(19, 21)
	v.assertShown("prompt", `"Join Ember"`)
	v.Send("act", "")
	v.Step()
	if joins := sent[*protocol.Join](v); len(joins) != 1 || joins[0].Leave {
		t.Errorf("joins: %v", joins)
	}
	v.tell(&protocol.Person{ID: myID, Name: "Test", Meeting: "Ember"})
	v.assertShown("talk", `"Meeting: Ember"`)

	v.peer.Drop()
	v.Advance(time.Second)
	v.peer = v.Accept()
	if len(sent[*protocol.Join](v)) != 1 {
		t.Error("it did not join again after a reconnection")
	}
}

func TestTheVisitorStaysClearOfPanels(t *testing.T) {
	v := start(t, drowsetest.Options{Size: geom.V(800, 600)})
	v.standAt(24, 24)
	v.Send("cover", `{"right":500}`)
	v.Advance(time.Second)
	view := v.camera.View()
	if onScreen := (v.me.Pos.X - view.Min.X) * v.camera.Zoom(); onScreen < 0 || onScreen > 300 {
		t.Errorf("the visitor is %v from the left, and the panel starts at 300", onScreen)
	}
	v.AssertAsleep()
	v.Send("cover", `{}`)
	v.Advance(time.Second)
	if v.camera.Pos() != v.me.Pos {
		t.Errorf("without panels, the view is %v", v.camera.View())
	}
}

func TestEnterSaysWhyThereIsNoChat(t *testing.T) {
	v := connected(t, "")
	v.Tap(drowse.KeyEnter)
	v.assertShown("notice", `"To chat, stand next to someone or join a meeting."`)
	v.standAt(50, 9)
	v.Tap(drowse.KeyEnter)
	v.assertShown("notice", `"Nobody talks in a silent zone."`)
	v.assertShown("type", "")
}
