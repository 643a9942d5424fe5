//go:build !js

package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
)

func TestTwoHundredSheetsShareADrawCall(t *testing.T) {
	v := connected(t, "&off=caches,partial,opaque")
	view := v.camera.View()
	shirt := func(i int) color.RGBA { return color.RGBA{uint8(i), 1, 254, 255} }
	for i := range 200 {
		id, name := protocol.ID(i+2), fmt.Sprint("No. ", i)
		v.peer.Send(protocol.Append(nil, person(id, name, view.At(geom.V((float32(i%20)+0.5)/20, (float32(i/20)+1)/10.5)))...))
	}
	v.Step()
	for id, n := range v.crowd.near {
		sheet := image.NewRGBA(image.Rect(0, 0, 96, 128))
		draw.Draw(sheet, image.Rect(40, 0, 56, 128), image.NewUniform(shirt(int(id-2))), image.Point{}, draw.Src)
		own := newLook(v.App.NewImage(sheet))
		n.look = &own
		n.advance(0)
	}
	v.Settle()
	if c := v.redraw(); c.DrawCalls > 2 {
		t.Errorf("a full redraw takes %d draw calls", c.DrawCalls)
	}
	seen, shown := map[color.RGBA]bool{}, v.Picture()
	for i := 0; i < len(shown.Pix); i += 4 {
		if p := shown.Pix[i:]; p[1] == 1 && p[2] == 254 {
			seen[shirt(int(p[0]))] = true
		}
	}
	if len(seen) != 200 {
		t.Errorf("%d of the 200 sheets are in the picture", len(seen))
	}
}

func TestAnHourOfComingsAndGoingsLevelsOff(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates an hour")
	}
	v := start(t, drowsetest.Options{Assets: withServer, URL: "?name=Test", Size: geom.V(320, 240), RefreshRate: 20})
	v.page.send = func(string, string) {} // or the test would keep every message
	v.standAt(12, 8)
	v.peer = v.Accept()
	v.welcome()
	random, id := rand.New(rand.NewPCG(1, 2)), protocol.ID(100)
	somewhere := func() geom.Vec { return v.camera.View().At(geom.V(random.Float32(), random.Float32())) }
	type usage struct{ heap, textures int }
	live := func(minutes int) usage {
		for range minutes {
			for range 15 {
				id += 2
				name := fmt.Sprintf("%c%c %d", 'A'+random.IntN(6), 'а'+random.IntN(6), id)
				v.tell(person(id, name, somewhere())...)
				v.tell(&protocol.Moved{ID: id, Pose: protocol.Pose{Pos: somewhere(), Walking: true}},
					&protocol.Bubble{ID: id + 1, Center: somewhere(), Members: []protocol.ID{id, id - 2}}, &protocol.Hidden{ID: id - 1},
					&protocol.Emoted{ID: id - 2, Emote: uint8(id % protocol.Emotes)}, &protocol.Gone{ID: id - 16})
				v.crowd.near[id].speak("Hello from " + name)
				v.Advance(4 * time.Second)
			}
			v.peer.Receive()
		}
		v.standAt(25, 20) // up the stairs
		v.peer.Drop()
		v.travel(floor.Exit{Map: defaultMap})
		v.Advance(time.Second)
		v.standAt(12, 8)
		v.peer = v.Accept()
		v.welcome()
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools take two
		runtime.ReadMemStats(&stats)
		return usage{int(stats.HeapAlloc), v.TextureBytes()}
	}
	live(10)
	early := live(10)
	live(10)
	live(10)
	live(10)
	late := live(10)
	if late.heap > early.heap+64<<10 || late.textures > early.textures {
		t.Errorf("after 20 minutes %+v, and after 60 %+v", early, late)
	}
	v.AssertAsleep()
}

func TestOthersStillWalkInAnUnfocusedWindow(t *testing.T) {
	v := connected(t, "")
	v.SetFocused(false)
	at := cell(10, 8)
	v.tell(person(2, "Ann", at)...)
	v.AssertAsleep()
	shown := map[*drowse.Image]bool{}
	for range 5 {
		at.X += 25
		v.tell(&protocol.Moved{ID: 2, Pose: protocol.Pose{Pos: at, Facing: protocol.Right, Walking: true}})
		for range 11 {
			v.Step()
			shown[v.crowd.near[2].sprite.Image()] = true
		}
	}
	if len(shown) < 3 {
		t.Errorf("her walk showed %d pictures", len(shown))
	}
	v.AssertAsleep()
}
