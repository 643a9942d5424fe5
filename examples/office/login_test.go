//go:build !js

package main

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/save"
)

func (v *visit) asksFor(name string) bool {
	return slices.ContainsFunc(v.Controls(), func(c drowsetest.Control) bool { return c.Name == name })
}

func (v *visit) fillIn(field, text string) {
	v.Activate(field)
	v.Type(text)
	v.Tap(drowse.KeyEnter)
}

func TestTheLoginIsRemembered(t *testing.T) {
	options := drowsetest.Options{Assets: withServer, Size: geom.V(390, 600)}
	v := start(t, options)
	v.Serve(func(*drowsetest.Peer) { t.Error("it connected before the login") })
	from := v.me.Pos
	v.Click(geom.V(5, 300))
	v.Hold(drowse.KeyRight, time.Second/4)
	v.Activate("Come in")
	v.AssertAsleep()
	if v.login == nil || v.me.Pos != from {
		t.Fatal("the office is open without a name")
	}
	v.Serve(nil)
	v.Activate("Look 4")
	v.Activate("Your name")
	v.Type(` Zoë "Z" `)
	controls := v.Controls()
	v.Click(controls[len(controls)-1].Rect.Center()) // the button; the click must not reach the floor behind it
	v.Settle()
	v.peer = v.Accept()
	if h := v.welcome(); h.Name != `Zoë "Z"` || h.Look != 3 || h.Room != defaultMap || v.me.Pos != from {
		t.Errorf("the hello is %+v", h)
	}

	// Browsers hold this form already. To change it, add a key and keep reading this one.
	want := map[string]string{"drowse/office/profile.v1": `s:{"name":"Zoë \"Z\"","look":3}`}
	if got := v.Storage().Items(); !maps.Equal(got, want) {
		t.Errorf("stored: %q", got)
	}
	again := start(t, options, v.Storage())
	again.peer = again.Accept()
	if h := again.welcome(); h.Name != `Zoë "Z"` || h.Look != 3 || again.login != nil {
		t.Errorf("on the next visit, the hello is %+v", h)
	}
	again.Send("rename", "")
	again.fillIn("Your name", "!")
	if h := again.welcome(); h.Name != `Zoë "Z"!` || h.Attempt != 2 {
		t.Errorf("after a change of name, the hello is %+v", h)
	}
}

func TestAnUnusableStoreLeadsToTheLogin(t *testing.T) {
	options := drowsetest.Options{Assets: withServer, Size: geom.V(320, 240)}
	for _, stored := range []string{"", "{", `{"name":"Ann","look":12}`, `{"name":" ","look":1}`, "denied"} {
		first := start(t, options)
		if err := save.Open(first.App, storeName).Set(profileKey, stored); err != nil {
			t.Fatal(err)
		}
		first.Storage().SetDenied(stored == "denied")
		v := start(t, options, first.Storage())
		v.fillIn("Your name", "Bo")
		v.peer = v.Accept()
		if h := v.welcome(); h.Name != "Bo" {
			t.Errorf("with %q stored, the hello is %+v", stored, h)
		}
	}
}

func TestATokenIsAskedForUntilItFits(t *testing.T) {
	options := drowsetest.Options{Assets: files(protocol.ConfigFile, `{"socket":"ws","token":true}`), URL: "?name=Test", Size: geom.V(400, 640)}
	v := start(t, options)
	v.fillIn("Access token", " ")
	v.assertShown("problem", `"This office needs an access token."`)
	v.fillIn("Access token", "wrong")
	v.peer = v.Accept()
	v.tell(&protocol.Refusal{Reason: protocol.WrongToken, Text: "No."})
	v.AssertAsleep()
	if !v.peer.Closed() || !v.asksFor("Access token") || v.login.problem.Text() != "No." {
		t.Fatal("it does not ask again")
	}
	v.assertShown("problem", `"No."`)
	v.fillIn("Access token", " right\u00a0 ")
	for _, v := range []*visit{v, start(t, options, v.Storage())} {
		v.peer = v.Accept()
		if h := v.welcome(); h.Token != "right" || h.Name != "Test" {
			t.Errorf("the hello is %+v", h)
		}
	}
}

func (v *visit) clickOn(name string) {
	v.t.Helper()
	controls := v.Controls()
	i := slices.IndexFunc(controls, func(c drowsetest.Control) bool { return c.Name == name })
	if i < 0 {
		v.t.Fatalf("there is no %q", name)
	}
	v.Click(controls[i].Rect.Center())
	v.Settle()
}

func TestEnterSubmitsAfterALookWasClicked(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: withServer, Size: geom.V(390, 600)})
	v.Activate("Your name")
	v.Type("Ann")
	v.clickOn("Look 3")
	v.Tap(drowse.KeyEnter)
	v.peer = v.Accept()
	if h := v.welcome(); h.Name != "Ann" || h.Look != 2 {
		t.Errorf("the hello is %+v", h)
	}
}

func TestANameThatShowsNothingIsAskedForAgain(t *testing.T) {
	v := start(t, drowsetest.Options{Assets: withServer, URL: "?name=%E2%80%8B", Size: geom.V(320, 240)})
	v.fillIn("Your name", "\u3164\u2800")
	v.assertShown("problem", `"Type a name first."`)
	v.Send("escape", "")
	v.Tap(drowse.KeyEscape)
	v.Tap(drowse.KeyEscape)
	if v.login == nil || v.asksFor("Cancel") {
		t.Error("the first login can be passed without a name")
	}
}

func TestRenamingCanBeCanceled(t *testing.T) {
	v := connected(t, "&look=1")
	v.standAt(15, 7)
	v.Tap(drowse.KeySpace)
	for how, cancel := range map[string]func(){
		"the button":        func() { v.clickOn("Cancel") },
		"Escape":            func() { v.Tap(drowse.KeyEscape) },
		"Escape in a field": func() { v.Send("escape", "") },
	} {
		v.Send("rename", "")
		v.Activate("Your name")
		v.Type("y")
		v.clickOn("Look 5")
		cancel()
		v.AssertAsleep()
		if v.login != nil || v.profile != (profile{"Test", 1}) || !v.me.avatar.body.Visible() || v.me.Pos != cell(15, 7) {
			t.Errorf("after %s, the visitor is %+v at %v", how, v.profile, v.me.Pos)
		}
		if len(sent[*protocol.Hello](v)) > 0 || len(v.Storage().Items()) > 0 {
			t.Errorf("%s sent or stored something", how)
		}
		v.assertShown("panels", "true")
		v.assertShown("site", `"./welcome.html"`)
	}
}
