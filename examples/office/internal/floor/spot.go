package floor

import (
	"github.com/drowse-engine/drowse/geom"
)

// Spot is the rules that apply at one place. It is comparable, and each part is zero where it does
// not apply, so a page acts on the parts that differ from the last Spot.
type Spot struct {
	Silent bool // no bubbles form

	Meeting       string // the name of a meeting room; all inside talk together
	MeetingLabel  string // what to call it
	MeetingWaits  bool   // it is joined with Space, not by walking in
	MeetingPrompt string // the map's own prompt for joining, if it has any

	// Exit is taken by walking onto it. A start may be on an exit, so ignore the exit that a visitor arrives on.
	Exit    Exit
	Website Website // for a side panel
	Tab     Website // for a new tab
	Sound   Sound
	Focus   geom.Rect // what the camera should frame, margin included
}

// Exit leads to Map or, if it cannot be followed here, names Outside.
type Exit struct {
	Map     string // a path in the maps folder, which may be the current map's
	Entry   string // for [Floor.Start] on that map
	MoveTo  string // for [Floor.Destination] on that map
	Outside string // the address as written, if it leads to another host or out of the folder
}

// Website is a page that a place opens.
type Website struct {
	// URL is http(s), or begins with "./" and is relative to the maps folder. Other schemes never get here.
	URL     string
	Trigger Trigger
	Prompt  string // the map's own prompt for OnAction, if it has any
}

// Trigger says when a website opens.
type Trigger uint8

// The triggers.
const (
	OnEnter  Trigger = iota
	OnAction         // when Space is pressed
	OnIcon           // when its icon is clicked
)

// Sound is what a place plays.
type Sound struct {
	Path   string // in the maps folder, or an http(s) URL
	Loop   bool
	Volume float32 // from 0 to 1
}

// draft is a Spot while rules are applied to it.
type draft struct {
	Spot
	focused bool
	margin  float32
}

// At returns the rules that apply at p. Areas apply first, then layers from bottom to top, and
// later rules override earlier ones.
func (f *Floor) At(p geom.Vec) Spot {
	d := draft{Spot: Spot{Sound: Sound{Volume: 1}}}
	for _, a := range f.areas {
		if a.bounds.Contains(p) {
			d.apply(a.rules, a.bounds)
		}
	}
	cell := f.cellAt(p)
	for _, l := range f.layers {
		if gid := l.Cell(cell.X, cell.Y).Plain(); gid != 0 {
			d.apply(l.rules, l.patches[cell])
			d.apply(f.tiles[gid], l.patches[cell])
		}
	}
	return d.finish()
}

func (d *draft) apply(rules []rule, bounds geom.Rect) {
	for i := range rules {
		switch r := &rules[i]; r.name {
		case "silent":
			d.Silent = r.on
		case "jitsiRoom":
			d.Meeting = r.text
		case "meetingRoomLabel":
			d.MeetingLabel = r.text
		case "jitsiTrigger":
			d.MeetingWaits = r.text == "onaction"
		case "jitsiTriggerMessage":
			d.MeetingPrompt = r.text
		case "exitUrl", "exitSceneUrl":
			d.Exit = r.exit
		case "openWebsite":
			d.Website.URL = r.text
		case "openTab":
			d.Tab.URL = r.text
		case "openWebsiteTrigger":
			d.Website.Trigger = trigger(r.text)
		case "openWebsiteTriggerMessage":
			d.Website.Prompt = r.text
		case "playAudio":
			d.Sound.Path = r.text
		case "playAudioLoop":
			d.Sound.Path, d.Sound.Loop = r.text, r.text != ""
		case "audioLoop":
			d.Sound.Loop = r.on
		case "audioVolume":
			d.Sound.Volume = geom.Clamp(r.number, 0, 1)
		case "focusable":
			d.focused, d.Focus = r.on, bounds
		case "zoomMargin", "zoom_margin":
			d.margin = max(0, r.number)
		}
	}
}

func trigger(text string) Trigger {
	switch text {
	case "onaction":
		return OnAction
	case "onicon":
		return OnIcon
	}
	return OnEnter
}

// finish drops the settings of whatever is not there.
func (d *draft) finish() Spot {
	if d.Meeting == "" {
		d.MeetingLabel, d.MeetingWaits, d.MeetingPrompt = "", false, ""
	} else if d.MeetingLabel == "" {
		d.MeetingLabel = d.Meeting
	}
	if d.Tab.URL != "" {
		d.Tab.Trigger, d.Tab.Prompt = d.Website.Trigger, d.Website.Prompt
	}
	if d.Website.URL == "" {
		d.Website = Website{}
	}
	if d.Sound.Path == "" {
		d.Sound = Sound{}
	}
	if d.focused {
		d.Focus = geom.Around(d.Focus.Center(), d.Focus.Size().Scale(1+d.margin))
	} else {
		d.Focus = geom.Rect{}
	}
	return d.Spot
}
