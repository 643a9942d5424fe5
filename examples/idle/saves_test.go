package main

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/save"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// holding returns a storage with a save in it.
func holding(t *testing.T, progress string) *drowsetest.Storage {
	return drowsetest.Run(t, config, func(app *drowse.App) error { return save.Open(app, "").Set(progressKey, progress) }, drowsetest.Options{}).Storage()
}

// twoJars is a save that makes 2 light a second, and so 1 while the player is away.
func twoJars(t *testing.T) *drowsetest.Storage {
	h := rules.Harbor{Owned: [rules.Kinds]int{rules.Jar: 2}}
	return holding(t, h.Encode(noon))
}

func stored(s *drowsetest.Storage, key string) string {
	return strings.TrimPrefix(s.Items()["drowse/Wickhaven/"+key], "s:")
}

func TestEveryKindOfAbsenceIsPaidOnce(t *testing.T) {
	for name, c := range map[string]struct {
		opened time.Duration
		leave  func(p player)
		light  float64
		told   string
	}{
		"a closed page":    {opened: time.Hour, light: 3600, told: "away for 1 h"},
		"a week":           {opened: 7 * 24 * time.Hour, light: rules.MaxAway.Seconds(), told: "half speed for 8 h"},
		"a reload":         {opened: 10 * time.Second, light: 20},
		"a save from 2031": {opened: -365 * 24 * time.Hour},
		"a laptop's sleep": {leave: func(p player) { p.JumpWallTime(time.Hour) }, light: 3600, told: "away for 1 h"},
		"a clock set back": {leave: func(p player) { p.JumpWallTime(-time.Hour) }},
		"a hidden tab":     {leave: func(p player) { p.SetHidden(true); p.Advance(time.Hour); p.SetHidden(false) }, light: 3600, told: "away for 1 h"},
		"a glance away":    {leave: func(p player) { p.SetHidden(true); p.Advance(10 * time.Second); p.SetHidden(false) }, light: 20},
		"two in a row":     {opened: time.Hour, leave: func(p player) { p.JumpWallTime(time.Hour) }, light: 7200, told: "away for 2 h"},
	} {
		t.Run(name, func(t *testing.T) {
			storage := twoJars(t)
			p := open(t, storage, drowsetest.Options{WallTime: noon.Add(c.opened)})
			if c.leave != nil {
				c.leave(p)
			}
			p.Advance(2 * time.Second)
			if got := p.state.harbor.Light; math.Abs(got-c.light-4) > 0.5 {
				t.Errorf("%v light, want %v and 4 for the time since", got, c.light)
			}
			if c.told != "" {
				if !p.heard(c.told) {
					t.Errorf("announced %q", p.Announcements())
				}
				p.click("Back to the lamp")
			}
			p.click("Tend the lamp") // no dialog is left
			p.SetHidden(true)
			p.Step()
			again := open(t, storage, drowsetest.Options{WallTime: p.App.WallTime()})
			if got, want := again.state.harbor, p.state.harbor; math.Abs(got.Light-want.Light) > 0.5 || got.Taps != 1 {
				t.Errorf("reopened with %+v, want %+v", got, want)
			}
		})
	}
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	storage := holding(t, "wickhaven 1\nlig")
	p := open(t, storage, drowsetest.Options{})
	p.click("Very well")
	p.click("Tend the lamp")
	if h, _, err := rules.Decode(stored(storage, progressKey)); err != nil || h.Taps != 1 || stored(storage, damagedKey) != "wickhaven 1\nlig" {
		t.Errorf("the storage holds %q", storage.Items())
	}
}

func TestANewerSaveAndTheSaveBehindTheDemoAreLeftAlone(t *testing.T) {
	for url, storage := range map[string]*drowsetest.Storage{"": holding(t, "wickhaven 2\n?"), lateDemo: twoJars(t)} {
		before := stored(storage, progressKey)
		p := open(t, storage, drowsetest.Options{URL: url})
		if url == "" {
			p.click("Very well")
		}
		p.click("Tend the lamp")
		p.Advance(2 * saveEvery)
		for _, button := range []string{"Settings", "Start over", "Erase it", "Tend the lamp"} {
			p.click(button)
		}
		p.SetHidden(true)
		p.Step()
		if after := stored(storage, progressKey); after != before || p.state.harbor.Gathered != 1 {
			t.Errorf("%q: the save went from %q to %q, in %+v", url, before, after, p.state.harbor)
		}
	}
}

func TestThePlayerIsToldOnceThatSavingFails(t *testing.T) {
	var denied, full drowsetest.Storage
	denied.SetDenied(true)
	full.SetQuota(10)
	for _, storage := range []*drowsetest.Storage{&denied, &full} {
		p := open(t, storage, drowsetest.Options{})
		if storage == &full {
			p.click("Tend the lamp")
		}
		p.click("Very well")
		p.click("Tend the lamp")
		if !p.heard(cannotSave) || p.sees("Very well") {
			t.Errorf("announced %q", p.Announcements())
		}
	}
}

func TestVisitorsWaitThroughAReload(t *testing.T) {
	h := rules.Harbor{Goals: 1}
	p := open(t, holding(t, h.Encode(noon)), drowsetest.Options{})
	p.Tap(drowse.KeyEscape)
	p.click("Biscuit")
	if !p.state.harbor.Hosts(rules.Cat) {
		t.Errorf("the guests are %v", p.state.harbor.Guests)
	}
}
