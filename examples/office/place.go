package main

import (
	"cmp"
	"path"

	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/sound"
)

// place is where the visitor stands, and what is active there.
type place struct {
	floor.Spot
	joined     bool   // the meeting that waits for Space
	site       string // in the side panel
	sound      *sound.Sound
	soundLoads int // of sounds; only the last may play
}

// arrive is like visit, for a visitor who was placed somewhere. A start may be on an exit,
// which is then not taken.
func (o *office) arrive() {
	spot := o.room.At(o.me.Pos)
	o.place.Exit = spot.Exit
	o.visit(spot)
}

// visit acts on the parts of a spot that differ from the last.
func (o *office) visit(spot floor.Spot) {
	last := o.place.Spot
	if spot == last {
		return
	}
	o.place.Spot = spot
	if spot.Meeting != last.Meeting {
		o.place.joined = false
	}
	if spot.Focus != last.Focus {
		o.camera.frame(spot.Focus)
	}
	if spot.Sound != last.Sound {
		o.play(spot.Sound)
	}
	if site := spot.Website; site != last.Website && site.Trigger == floor.OnEnter {
		o.showSite(site.URL)
	} else if site != last.Website {
		o.showSite("")
	}
	if tab := spot.Tab; tab != last.Tab && tab.URL != "" && tab.Trigger == floor.OnEnter {
		o.page.show("tab", o.room.fromPage(tab.URL))
	}
	o.describePlace()
	if spot.Exit != last.Exit && spot.Exit != (floor.Exit{}) {
		o.travel(spot.Exit)
	}
}

// action returns what Space does here, if anything.
func (o *office) action() (prompt string, do func()) {
	p := &o.place
	waits := p.MeetingWaits && o.link != nil
	switch {
	case o.tokenProblem != "":
		return "Enter the access token", func() { o.retryLogin(o.tokenProblem) }
	case waits && !p.joined:
		return cmp.Or(p.MeetingPrompt, "Join "+p.MeetingLabel), func() { o.join(true) }
	case p.Website.URL != "" && p.site == "":
		return cmp.Or(p.Website.Prompt, "Open the website"), func() { o.showSite(p.Website.URL) }
	case p.Tab.URL != "":
		return cmp.Or(p.Tab.Prompt, "Open in a new tab"), func() { o.page.show("tab", o.room.fromPage(p.Tab.URL)) }
	case waits:
		return "Leave " + p.MeetingLabel, func() { o.join(false) }
	case p.site != "":
		return "Close the website", func() { o.showSite("") }
	}
	return "", nil
}

func (o *office) act() {
	if _, do := o.action(); do != nil {
		do()
	}
}

func (o *office) describePlace() {
	prompt, _ := o.action()
	name := o.place.MeetingLabel
	if name == "" && o.place.Silent {
		name = "Silent zone"
	}
	o.page.update("prompt", prompt)
	o.page.update("place", name)
}

func (o *office) join(joined bool) {
	o.place.joined = joined
	o.link.reportNow() // the server applies a Join to the position of the last Move
	o.link.send(&protocol.Join{Leave: !joined})
	o.describePlace()
}

// showSite opens the side panel, or closes it for "".
func (o *office) showSite(url string) {
	if url != "" {
		url = o.room.fromPage(url)
	}
	o.place.site = url
	o.page.update("site", url)
	o.describePlace()
}

// play replaces the place's sound. Nothing is fetched until someone stands where it is heard.
func (o *office) play(s floor.Sound) {
	p := &o.place
	if p.sound != nil {
		p.sound.Free()
		p.sound = nil
	}
	p.soundLoads++
	if s.Path == "" {
		return
	}
	load := sound.Stream
	if path.Ext(s.Path) == ".wav" { // decoded whole, it loops without a gap
		load = sound.Load
	}
	var loaded *sound.Sound
	file, mine := o.room.fromPage(s.Path), p.soundLoads
	o.app.Async(func() (err error) {
		loaded, err = load(o.app.Scene, file)
		return err
	}, func(err error) {
		switch {
		case err != nil:
			println("office:", err.Error())
		case mine != p.soundLoads:
			loaded.Free()
		case s.Loop:
			p.sound = loaded
			loaded.Loop().SetVolume(s.Volume)
		default:
			p.sound = loaded
			loaded.Play().SetVolume(s.Volume)
		}
	})
}
