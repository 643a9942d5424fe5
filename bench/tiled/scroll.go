//go:build !js

package main

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing/fstest"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/host/headless"
	"github.com/drowse-engine/drowse/internal/engine/platform"
	"github.com/drowse-engine/drowse/tilemap"
)

const (
	tileSide = 32
	rounds   = 9
)

// scroller is a game whose camera bounces between the edges of a map.
type scroller struct {
	name          string
	side          int
	load          time.Duration
	host          *headless.Host
	app           *core.App
	room          geom.Rect
	pos, velocity geom.Vec
	now           time.Duration
	frames        [2][]time.Duration // a frame's mean in each round: without the pixels, and with them
}

// compareScrolling times the maps in turns. Nothing else runs in the process, so a frame's time is CPU time.
func compareScrolling() error {
	var all []*scroller
	for _, c := range [][2]int{{100, 100}, {1024, 1024}, {2048, 2048}, {4096, 4096}, {4096, 100}} {
		s, err := newScroller(c[0], c[1])
		if err != nil {
			return err
		}
		all = append(all, s)
	}
	runtime.GC()
	for painted, frames := range [...]int{2000, 40} {
		for range rounds {
			for _, s := range all {
				s.host.SkipCanvas = painted == 0
				s.frames[painted] = append(s.frames[painted], s.scroll(frames))
			}
		}
	}
	fmt.Println("Two layers of 32 px tiles, scrolled at 1280x720. The engine's time leaves out rasterizing.")
	fmt.Printf("%-10s %9s %9s %18s %18s\n", "cells", "load", "a cell", "frame, engine", "frame, painted")
	for _, s := range all {
		fmt.Printf("%-10s %6.0f ms %6.1f ns", s.name, s.load.Seconds()*1e3, float64(s.load)/float64(2*s.side*s.side))
		for i := range s.frames {
			own := median(s.frames[i])
			fmt.Printf(" %8.1f us %5.2fx", own/1e3, own/median(all[0].frames[i]))
		}
		fmt.Println()
	}
	fmt.Println("* The camera keeps to 100x100 of the cells, so as on the smallest map it meets no new ones.")
	return nil
}

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}

// newScroller makes a map in which the camera roams one corner. Both side lengths are in cells.
func newScroller(side, roamed int) (*scroller, error) {
	files, err := makeMap(side)
	if err != nil {
		return nil, err
	}
	s := &scroller{side: side, host: &headless.Host{Files: files}, velocity: geom.V(6, 4)} // a run, at 60 frames a second
	s.name = fmt.Sprint(side, "x", side)
	if roamed < side {
		s.name += "*"
	}
	s.app = core.New(s.host.Parts(), core.Config{Nearest: true})
	screen := geom.V(1280, 720)
	s.app.Handle(platform.Event{Kind: platform.Resize, Pos: screen, Ratio: 1})
	runtime.GC()
	start := time.Now()
	m, err := tilemap.Load((*drowse.Scene)(s.app.Main()), "map.tmj", tilemap.Options{})
	if err != nil {
		return nil, err
	}
	ground := m.Data.Bounds(image.Rect(0, 0, roamed, roamed))
	s.room = geom.Around(ground.Center(), ground.Size().Sub(screen))
	s.pos = s.room.Min
	s.scroll(1)
	s.load = time.Since(start)
	return s, s.host.Err
}

// scroll returns the mean time of a frame.
func (s *scroller) scroll(frames int) time.Duration {
	start := time.Now()
	for range frames {
		next := s.pos.Add(s.velocity)
		s.pos = s.room.Clamp(next)
		if s.pos.X != next.X {
			s.velocity.X = -s.velocity.X
		}
		if s.pos.Y != next.Y {
			s.velocity.Y = -s.velocity.Y
		}
		s.app.Main().Camera().SetPos(s.pos)
		s.now += time.Second / 60
		s.app.Tick(s.now)
	}
	return time.Since(start) / time.Duration(frames)
}

// makeMap returns opaque ground, and above it things with transparent corners on a fifth of the cells.
func makeMap(side int) (fstest.MapFS, error) {
	const kinds = 32
	sheet := image.NewNRGBA(image.Rect(0, 0, kinds*tileSide, 2*tileSide))
	for y := range sheet.Rect.Dy() {
		for x := range sheet.Rect.Dx() {
			if y < tileSide || geom.V(x%tileSide, y%tileSide).Dist(geom.V(16, 16)) < 13 {
				sheet.SetNRGBA(x, y, color.NRGBA{R: uint8(x / 4), G: uint8(y * 4), B: uint8(x * 8), A: 255})
			}
		}
	}
	var art bytes.Buffer
	err := png.Encode(&art, sheet)
	random := rand.New(rand.NewPCG(1, 2))
	layer := func(first, oneIn uint32) string {
		cells := make([]byte, 4*side*side)
		for i := range side * side {
			if random.Uint32N(oneIn) == 0 {
				binary.LittleEndian.PutUint32(cells[4*i:], first+random.Uint32N(kinds))
			}
		}
		return fmt.Sprintf(`{"type":"tilelayer","width":%d,"height":%[1]d,"encoding":"base64","data":"%s"}`, side, base64.StdEncoding.EncodeToString(cells))
	}
	return fstest.MapFS{"tiles.png": {Data: art.Bytes()}, "map.tmj": {Data: fmt.Appendf(nil,
		`{"orientation":"orthogonal","width":%d,"height":%[1]d,"tilewidth":%d,"tileheight":%[2]d,"layers":[%s,%s],
		"tilesets":[{"firstgid":1,"image":"tiles.png","tilewidth":%[2]d,"tileheight":%[2]d}]}`,
		side, tileSide, layer(1, 1), layer(1+kinds, 5))}}, err
}
