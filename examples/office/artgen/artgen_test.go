package main

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const root = "../../.."

func TestCommittedAssetsAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws all the art")
	}
	files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	if err := files.Check(root); err != nil {
		t.Errorf("run `go run ./examples/office/artgen` in the repository's root:\n%v", err)
	}
}

// survey is what a client learns from a committed map.
type survey struct {
	bounds            image.Rectangle
	blocked, animated map[image.Point]bool
	areas             map[string]object
}

func read(t *testing.T, name string) survey {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, assets, name))
	if err != nil {
		t.Fatal(err)
	}
	var m tiledMap
	if err := json.Unmarshal(data, &m); err != nil {
		t.Fatal(err)
	}
	tiles := map[uint32]tile{}
	for _, special := range m.Tilesets[0].Tiles {
		tiles[special.ID+1] = special
	}
	s := survey{image.Rect(0, 0, m.Width, m.Height), map[image.Point]bool{}, map[image.Point]bool{}, map[string]object{}}
	for queue := m.Layers; len(queue) > 0; queue = append(queue[1:], queue[0].Layers...) {
		for i, gid := range queue[0].Data {
			at, special := image.Pt(i%m.Width, i/m.Width), tiles[gid&^flippedAcross]
			if slices.Contains(special.Properties, flag("collides")) {
				s.blocked[at] = true
			}
			if special.Animation != nil {
				s.animated[at] = true
			}
		}
		for _, o := range queue[0].Objects {
			if o.Type == "area" {
				s.areas[o.Name] = o
			}
		}
	}
	return s
}

func covered(o object) image.Rectangle {
	return image.Rect(o.X/cell, o.Y/cell, (o.X+o.Width)/cell, (o.Y+o.Height)/cell)
}

func TestEveryOpenCellIsReachable(t *testing.T) {
	for _, name := range []string{"office.tmj", "roof.tmj"} {
		s, reached := read(t, name), map[image.Point]bool{}
		for queue := []image.Point{covered(s.areas["start"]).Min}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			if !at.In(s.bounds) {
				t.Fatalf("%s: one can walk off the map at %v", name, at)
			}
			if !s.blocked[at] && !reached[at] {
				reached[at] = true
				queue = append(queue, image.Pt(at.X-1, at.Y), image.Pt(at.X+1, at.Y), image.Pt(at.X, at.Y-1), image.Pt(at.X, at.Y+1))
			}
		}
		eachCell(s.bounds, func(at image.Point) {
			if !s.blocked[at] && !reached[at] {
				t.Errorf("%s: cell %v is open but cannot be reached", name, at)
			}
		})
	}
}

func TestNothingMovesNearTheStart(t *testing.T) {
	s := read(t, "office.tmj")
	if len(s.animated) == 0 {
		t.Fatal("the fountain does not move")
	}
	start := covered(s.areas["start"])
	for at := range s.animated {
		if at.Y*cell < 1080 {
			t.Errorf("the animated cell %v shows on a 1080-pixel screen at zoom 1, where the camera stops at the map's top", at)
		}
		if at.X < start.Max.X+32 || at.Y < start.Max.Y+19 {
			t.Errorf("the animated cell %v would keep a large screen awake at the start, %v", at, start)
		}
	}
}

func TestTheWayRightOfTheStartIsClear(t *testing.T) {
	s := read(t, "office.tmj")
	start := covered(s.areas["start"]).Min
	eachCell(cells(start.X, start.Y, start.X+35, start.Y+1), func(at image.Point) {
		if s.blocked[at] {
			t.Errorf("cell %v is in the way", at)
		}
	})
}

func TestExitsLeadToOpenEntries(t *testing.T) {
	for name, exit := range map[string]string{"office.tmj": "to-roof", "roof.tmj": "to-office"} {
		target, entryName, _ := strings.Cut(read(t, name).areas[exit].Properties[0].Value.(string), "#")
		s := read(t, target)
		entry := s.areas[entryName]
		if !slices.Contains(entry.Properties, flag("start")) {
			t.Errorf("%s: %s has no entry %q", name, target, entryName)
		}
		eachCell(covered(entry), func(at image.Point) {
			if s.blocked[at] {
				t.Errorf("%s: entry %q is blocked at %v", target, entryName, at)
			}
		})
	}
}

func TestTheFountainLoopsWithoutAGapOrClick(t *testing.T) {
	s := fountainSound()
	var steps float64
	for i := 1; i < len(s); i++ {
		steps += math.Abs(s[i] - s[i-1])
	}
	usual := steps / float64(len(s))
	if seam := math.Abs(s[0] - s[len(s)-1]); seam > 3*usual {
		t.Errorf("the seam jumps by %.3f, against a usual step of %.3f", seam, usual)
	}
	for _, end := range [][]float64{s[:200], s[len(s)-200:]} {
		if peak := slices.Max(end); peak < usual {
			t.Errorf("the sound fades to %.3f at the seam", peak)
		}
	}
	if size := len(s.WAV()); size > 150_000 {
		t.Errorf("the file has %d bytes", size)
	}
}
