//go:build !js

package main

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

const annID, bobID protocol.ID = 2, 3

// bubbleWith puts the visitor in a bubble with some of Ann and Bob.
func bubbleWith(ids ...protocol.ID) []protocol.Message {
	both := append(person(annID, "Ann", cell(13, 8)), person(bobID, "Bob", cell(12, 9))...)
	return append(both, &protocol.Bubble{ID: 9, Center: cell(12, 8), Members: append(ids, myID)})
}

func talkingWith(t *testing.T, ids ...protocol.ID) *visit {
	v := connected(t, "")
	v.tell(bubbleWith(ids...)...)
	return v
}

// write sends a line as the page does, to the listeners that it was last shown.
func (v *visit) write(text string) {
	v.Send("say", `{"text":`+strconv.Quote(text)+`,"to":`+v.shown("listeners")+`}`)
	v.Step()
}

func (v *visit) retry(serial int) {
	v.Send("retry", strconv.Itoa(serial))
	v.Step()
}

// assertLine checks how the page shows a line: as "pending", as "sent", or with a problem.
func (v *visit) assertLine(serial uint32, want string) {
	v.t.Helper()
	got := "not shown"
	for _, data := range v.Received("line") {
		var line lineState
		if err := json.Unmarshal([]byte(data), &line); err != nil {
			v.t.Fatal(err)
		}
		switch {
		case line.Serial != serial:
		case line.Pending:
			got = "pending"
		case line.Problem == "":
			got = "sent"
		default:
			got = line.Problem
		}
	}
	if got != want {
		v.t.Fatalf("line %d is %q, not %q", serial, got, want)
	}
}

// assertPosted checks that the client has sent exactly one Post since it was last asked.
func (v *visit) assertPosted(serial uint32, text string, to ...protocol.ID) {
	v.t.Helper()
	posts := sent[*protocol.Post](v)
	if len(posts) != 1 || posts[0].Serial != serial || posts[0].Text != text || !slices.Equal(posts[0].To, to) {
		v.t.Fatalf("want line %d, %q, for %v; got %d posts: %+v", serial, text, to, len(posts), posts)
	}
}

func (v *visit) assertNothingPosted() {
	v.t.Helper()
	if posts := sent[*protocol.Post](v); len(posts) > 0 {
		v.t.Fatalf("it posted %+v", posts[0])
	}
}

func TestALineIsPendingUntilEveryListenerHasIt(t *testing.T) {
	v := talkingWith(t, annID, bobID)
	v.write(" Hello ")
	v.assertPosted(1, "Hello", annID, bobID)
	v.tell(&protocol.Receipt{Serial: 1}, &protocol.Heard{Serial: 1, By: annID})
	v.assertLine(1, "pending")
	v.tell(&protocol.Heard{Serial: 1, By: bobID})
	v.assertLine(1, "sent")
	v.Advance(speechTime)
	v.AssertAsleep()
	v.assertLine(1, "sent")
}

func TestALineThatMissedSomeoneIsRetriedForThemAlone(t *testing.T) {
	v := talkingWith(t, annID, bobID)
	v.write("Hello")
	v.tell(&protocol.Receipt{Serial: 1})
	v.Advance(deliveryTime)
	v.assertLine(1, "Not sent. No answer came.")
	v.tell(&protocol.Heard{Serial: 1, By: annID})
	v.assertLine(1, "Not sent to Bob.")
	v.assertShown("status", `""`)
	v.Advance(speechTime)
	v.AssertAsleep()

	v.peer.Receive()
	v.retry(1)
	v.retry(1)
	v.assertPosted(1, "Hello", bobID)
	v.tell(&protocol.Receipt{Serial: 1}, &protocol.Heard{Serial: 1, By: bobID})
	v.assertLine(1, "sent")
}

func TestARefusedLineIsMarked(t *testing.T) {
	v := talkingWith(t, annID)
	v.write("one")
	v.write("two")
	v.tell(&protocol.Receipt{Serial: 1, Refused: protocol.TooFast}, &protocol.Receipt{Serial: 2, Refused: protocol.NobodyListens})
	v.assertLine(1, "Not sent. That was too fast.")
	v.assertLine(2, "Not sent. Nobody was listening.")
	v.AssertAsleep()
}

func TestAFrozenServerIsNoticed(t *testing.T) {
	v := talkingWith(t, annID)
	v.write("arrives after all")
	v.write("is lost")
	v.Advance(deliveryTime - time.Second)
	v.assertLine(1, "pending")
	v.Advance(time.Second)
	v.assertLine(1, "Not sent. The server did not answer.")
	v.assertLine(2, "Not sent. You were offline.")
	v.assertShown("status", `"You are offline. Reconnecting…"`)
	v.assertShown("talk", `"With Ann"`)
	if !v.peer.Closed() {
		t.Error("the dead socket is still open")
	}

	v.peer = v.Accept()
	v.welcome(bubbleWith(annID)...)
	if queries := sent[*protocol.Query](v); len(queries) != 2 || !slices.Equal(queries[0].To, []protocol.ID{annID}) {
		t.Fatalf("it should ask about both lines: %+v", queries)
	}
	v.tell(&protocol.Heard{Serial: 1, By: annID})
	v.assertNothingPosted()
	v.assertLine(1, "sent")
	v.assertLine(2, "Not sent. You were offline.")
	v.retry(2)
	v.assertPosted(2, "is lost", annID)
}

func TestAnUnansweredHelloIsNoticed(t *testing.T) {
	v := connected(t, "")
	v.link.hello()
	v.Advance(welcomeTime)
	v.assertShown("status", `"You are offline. Reconnecting…"`)
	v.peer = v.Accept()
	v.welcome()
	v.AssertAsleep()
}

func TestALineWaitsOutARestartAndGoesOnlyToItsListeners(t *testing.T) {
	v := talkingWith(t, annID)
	v.write("in flight")
	v.peer.Drop()
	v.Step()
	v.write("offline")
	v.Advance(time.Second)
	v.peer = v.Accept()
	v.welcome(bubbleWith(bobID)...)
	v.assertNothingPosted()
	v.assertLine(1, "pending")
	v.assertLine(2, "pending")

	v.tell(bubbleWith(annID, bobID)...)
	posts := sent[*protocol.Post](v)
	if len(posts) != 2 || posts[0].Text != "in flight" || !slices.Equal(append(posts[0].To, posts[1].To...), []protocol.ID{annID, annID}) {
		t.Fatalf("it posted %+v", posts)
	}
}

func TestALineForSomeoneWhoHasLeftFails(t *testing.T) {
	v := talkingWith(t, annID)
	seen := v.shown("listeners")
	v.tell(bubbleWith(bobID)...)
	v.Send("say", `{"text":"for Ann","to":`+seen+`}`)
	v.Advance(deliveryTime + time.Second)
	v.assertLine(1, "Not sent. They had left the talk. Use Edit to send it to whoever listens now.")
	v.retry(1)
	v.assertNothingPosted()
}

func TestAListenerWhoIsSoonBackGetsTheLineToo(t *testing.T) {
	v := talkingWith(t, annID, bobID)
	both := v.shown("listeners")
	v.tell(bubbleWith(annID)...)
	v.Send("say", `{"text":"for both","to":`+both+`}`)
	v.Step()
	v.assertPosted(1, "for both", annID)
	v.tell(&protocol.Receipt{Serial: 1}, &protocol.Heard{Serial: 1, By: annID})
	v.assertLine(1, "pending")
	v.tell(bubbleWith(annID, bobID)...)
	v.assertPosted(1, "for both", bobID)
}

func TestADiscardedLineDoesNotComeBack(t *testing.T) {
	v := talkingWith(t, annID)
	v.write("edited")
	v.Send("discard", "1")
	v.Step()
	v.tell(&protocol.Receipt{Serial: 1}, &protocol.Heard{Serial: 1, By: annID})
	v.AssertAsleep()
	if shown := v.Received("line"); len(shown) != 1 {
		t.Errorf("the page was told %v", shown)
	}
}

func TestARefusedTokenDoesNotInterruptATalk(t *testing.T) {
	v := talkingWith(t, annID)
	v.tell(&protocol.Refusal{Reason: protocol.WrongToken, Text: "Wrong."})
	v.assertShown("status", `"Wrong."`)
	v.assertShown("prompt", `"Enter the access token"`)
	if v.login != nil {
		t.Fatal("the login has taken the keyboard")
	}
	v.Tap(drowse.KeySpace)
	v.assertShown("problem", `"Wrong."`)
	v.assertShown("prompt", `""`)
}

func TestMeetingsOfNobodyAndOfMany(t *testing.T) {
	v := connected(t, "")
	v.tell(&protocol.Person{ID: myID, Name: "Test", Meeting: "Hall"})
	v.write("alone")
	v.assertLine(1, "Not sent. Nobody was listening.")

	for id := range protocol.ID(protocol.MaxListeners + 1) {
		v.tell(&protocol.Person{ID: 10 + id, Name: "P", Meeting: "Hall"})
	}
	if listeners := v.shown("listeners"); strings.Count(listeners, `"id"`) != 1 {
		t.Errorf("a large meeting is shown as %s", listeners)
	}
	v.peer.Receive()
	v.write("all")
	if posts := sent[*protocol.Post](v); len(posts) != 1 || posts[0].Meeting != "Hall" || len(posts[0].To) > 0 {
		t.Fatalf("it posted %+v", posts)
	}
	v.tell(&protocol.Receipt{Serial: 2}, &protocol.Heard{Serial: 2, By: 10})
	v.Advance(deliveryTime)
	v.assertLine(2, "Not sent to P, P, P and 29 more. No answer came.")
}

func TestReceivedLinesAreShownOnceAndConfirmedTogether(t *testing.T) {
	v := connected(t, "")
	line := func(serial uint32) *protocol.Line {
		return &protocol.Line{LineID: protocol.LineID{From: annID, Serial: serial}, Name: "Ann", Text: "Hi"}
	}
	v.tell(append(bubbleWith(annID), line(1), line(2))...)
	v.tell(line(2))
	acks := sent[*protocol.Ack](v)
	if shown := len(v.Received("said")); shown != 2 || len(acks) != 2 || acks[0].Serial != 2 || acks[1].Serial != 2 {
		t.Errorf("%d lines were shown, and the acks are %+v", shown, acks)
	}
}

func TestTheChatWorksWithoutItsSounds(t *testing.T) {
	assets := files(protocol.ConfigFile, `{"socket":"ws"}`, clientDir+"chat.wav", "not a sound")
	v := start(t, drowsetest.Options{Assets: assets, URL: "?name=Test"})
	v.peer = v.Accept()
	v.welcome(append(bubbleWith(annID), &protocol.Said{From: annID, Name: "Ann", Text: "Hi"})...)
	if v.link.chatSound != nil || len(v.Received("said")) != 1 {
		t.Errorf("the sound is %v, and the page got %v", v.link.chatSound, v.Received("said"))
	}
}
