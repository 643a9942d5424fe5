//go:build !js

package main

import (
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/mapfile"
	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

// edited is a connected visit to a map that the test saves anew.
type edited struct {
	*visit
	assets layered
}

func startEdited(t *testing.T, row string) edited {
	t.Helper()
	var marks strings.Builder
	if err := png.Encode(&marks, image.NewGray(image.Rect(0, 0, 256, 32))); err != nil {
		t.Fatal(err)
	}
	e := edited{assets: files(protocol.ConfigFile, `{"socket":"ws","map":"m.tmj"}`, "marks.png", marks.String(), "other.tmj", string(officetest.Plan("s.")))}
	e.save(row)
	e.visit = start(t, drowsetest.Options{Assets: e.assets, URL: "?name=Test", Size: geom.V(320, 96)})
	e.peer = e.Accept()
	return e
}

func (e edited) save(row string) {
	plan, tileset := officetest.SplitTileset(officetest.Plan(row), "t.tsj")
	e.write("m.tmj", plan)
	e.write("t.tsj", tileset)
}

func (e edited) write(name string, data []byte) {
	e.assets.top.(fstest.MapFS)[name] = &fstest.MapFile{Data: data}
}

// expectAgreement checks that the page has reported once, and has the version that a server reads now.
func (e edited) expectAgreement() {
	e.t.Helper()
	source, err := mapfile.Open(e.assets, e.room.path)
	if err != nil {
		e.t.Fatal(err)
	}
	if reports := sent[*protocol.Loaded](e.visit); len(reports) != 1 || reports[0].Checksum != source.Current().Checksum {
		e.t.Fatalf("the page has reported %v, and the server has %v", reports, source.Current().Checksum)
	}
}

func (e edited) tellStale() {
	e.tell(&protocol.StaleMap{})
	e.Advance(time.Second / 2)
}

func TestAHelloReportsTheMap(t *testing.T) {
	e := startEdited(t, "s..")
	e.Step()
	e.expectAgreement()
}

func TestAnEditedMapLoadsInPlace(t *testing.T) {
	e := startEdited(t, "s..#...")
	e.welcome(person(2, "Ann", cell(1, 0))...)
	e.standAt(2, 0)
	e.tell(&protocol.Bubble{ID: 9, Center: cell(1.5, 0), Members: []protocol.ID{myID, 2}})
	before, talks := e.Picture(), len(e.Received("talk"))

	e.save("s....#..........")
	e.tellStale()
	e.expectAgreement()
	if e.me.Pos != cell(2, 0) || e.link.attempt != 1 || e.peer.Closed() || len(e.Received("talk")) != talks || e.crowd.near[2] == nil {
		t.Errorf("the visitor is at %v after %d hellos, and the talks were %v", e.me.Pos, e.link.attempt, e.Received("talk"))
	}
	if picture.Compare(e.Picture(), before, 2).Off == 0 || e.camera.bounds != e.room.Bounds() {
		t.Error("the picture is the old one")
	}
	e.AssertAsleep()
	e.Hold(drowse.KeyRight, 2*time.Second)
	if x := e.me.Pos.X; x < cell(4, 0).X || x > cell(5, 0).X {
		t.Errorf("walking right ends at %v", x)
	}

	e.save("s...x")
	e.tellStale()
	if e.room.path != "m.tmj" {
		t.Error("an exit that appeared underfoot was taken")
	}
	e.save(".s..#")
	e.tellStale()
	if e.me.Pos.Dist(cell(1, 0)) > 16 {
		t.Errorf("from inside a new wall, the visitor went to %v", e.me.Pos)
	}
	e.save("s..#...")
	e.tellStale()
	e.me.Facing = protocol.Down
	e.standAt(2, 0)
	e.Settle()
	if picture.Compare(e.Picture(), before, 2).Off > 0 {
		t.Error("the first map does not look as it did")
	}
}

func TestAReloadThatFailsIsTriedAgainAFewTimes(t *testing.T) {
	e := startEdited(t, "s..")
	e.welcome()
	old := e.room
	e.write("m.tmj", []byte("{"))
	e.tellStale()
	e.save("s..") // and a node that is late sends the old one
	asked := 0
	for range 120 {
		for range sent[*protocol.Loaded](e.visit) {
			asked++
			e.tell(&protocol.StaleMap{})
		}
		e.Advance(time.Second / 2)
		if strings.Contains(e.shown("notice"), "Reload the page") {
			break
		}
	}
	if e.room != old || asked != maxReloadTries-1 || !strings.Contains(e.shown("notice"), "Reload the page") {
		t.Errorf("it asked %d times, and says %s", asked, e.shown("notice"))
	}
	e.Advance(noticeTime)
	e.AssertAsleep()
	e.save("s...")
	e.tellStale()
	e.expectAgreement()
}

func TestAReloadDoesNotUndoAnExit(t *testing.T) {
	e := startEdited(t, "s.x")
	e.welcome()
	e.save("s.x.")
	e.travel(e.room.At(cell(2, 0)).Exit)
	e.reloadRoom()
	e.Advance(time.Second)
	if e.room.path != "other.tmj" {
		t.Errorf("the visitor is in %s", e.room.path)
	}
}
