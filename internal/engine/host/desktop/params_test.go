//go:build !js

package desktop_test

import (
	"image"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
)

func TestParameters(t *testing.T) {
	for _, c := range []struct {
		args       []string
		name, want string
	}{
		{[]string{"name=Zoë & Ada=#1"}, "name", "Zoë & Ada=#1"},
		{[]string{"--name=Ada"}, "name", "Ada"},
		{[]string{"--name", "Ada Lovelace", "n=1"}, "name", "Ada Lovelace"},
		{[]string{"--n", "-5"}, "n", "-5"},
		{[]string{"--map", "https://example.test/?a=b"}, "map", "https://example.test/?a=b"},
		{[]string{"inspect"}, "inspect", "true"},
		{[]string{"--inspect", "n=1"}, "inspect", "true"},
		{[]string{"--fullscreen", "inspect"}, "inspect", "true"},
		{[]string{"n=1", "", "--", "n=2"}, "n", "2"},
		{[]string{"name="}, "name", ""},
		{[]string{"--window-size=320x200"}, "window-size", ""},
		{[]string{"--page-url=https://example.test/?room=hall&n=1", "n=2"}, "room", "hall"},
		{[]string{"--page-url=https://example.test/?room=hall&n=1", "n=2"}, "n", "2"},
	} {
		if got := play(t, func(*drowse.App) {}, c.args...).App.Param(c.name); got != c.want {
			t.Errorf("%q gives %s the value %q, want %q", c.args, c.name, got, c.want)
		}
	}
}

func TestOptionsReachTheWindowAndTheAddress(t *testing.T) {
	w := play(t, func(*drowse.App) {}, "--window-size", "320x200", "--pixel-ratio=1.5", "--fullscreen", "a=b c", "#door")
	if o := w.Options; o.Size != image.Pt(320, 200) || o.PixelRatio != 1.5 || !o.Fullscreen || o.Title != "lab" {
		t.Errorf("the options are %+v", o)
	}
	if got, want := w.App.URL(), "file:///lab/?a=b+c&fullscreen=true#door"; got != want {
		t.Errorf("the address is %s, want %s", got, want)
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for _, arg := range []string{"--window-size=big", "--window-size=0x5", "--window-size=99999x5", "--pixel-ratio=NaN", "--pixel-ratio=0", "--present=true", "--page-url=office", "--page-url=ftp://a/"} {
		if w := play(t, func(*drowse.App) {}, arg); w.Err == nil || !strings.HasPrefix(w.Err.Error(), arg+": give ") {
			t.Errorf("%s gives %v", arg, w.Err)
		}
	}
}
