//go:build !js

package drowse_test

import (
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func TestBatchItemsAreDrawnSortedAndResized(t *testing.T) {
	g := start(t)
	frames := traffic(g.app.Scene)
	b := g.layer.NewBatch(frames[0], 2)
	b.SetPos(geom.V(50, 0))
	b.SetLook(1, drowse.Look{Image: frames[3]})
	b.Edit(func(poses []drowse.Pose) {
		poses[0].Pos, poses[1].Pos, poses[1].Tint = geom.V(0, 52), geom.V(0, 50), green
	})
	g.wantPixel(50, 50, green)
	b.SetSort(drowse.SortByY)
	g.wantPixel(50, 50, red)
	b.SetLook(0, drowse.Look{Image: frames[2], Scale: geom.V(2, 2), OriginShift: geom.V(-0.5, 0.5)})
	g.wantPixel(69, 32, blue)
	g.wantPixel(49, 51, green)
	b.Resize(1, nil)
	g.wantPixel(49, 51, drowse.Black)
	b.Resize(200, frames[0])
	equal(t, "Len", b.Len(), 200)
	g.wantPixel(50, 0, red)
	g.wantPixel(69, 32, blue)
	b.EditRange(0, 1, func(poses []drowse.Pose) { equal(t, "the kept pose", poses[0].Pos, geom.V(0, 52)) })
}

func TestAnEditCostsWhatItChanges(t *testing.T) {
	g := startLarge(t)
	b := g.layer.NewBatch(traffic(g.app.Scene)[0], 10_000)
	g.Settle()
	equal(t, "frames", g.after(func() { b.Edit(func([]drowse.Pose) {}) }).Frames, 0)
	one := g.after(func() { b.Edit(func(poses []drowse.Pose) { poses[5000].Pos = geom.V(500, 500) }) })
	within(t, "pixels", one.Pixels, 100, 400)
}

func TestAnEditMayPickAndRemove(t *testing.T) {
	g := start(t)
	b := g.layer.NewBatch(traffic(g.app.Scene)[0], 1)
	g.Settle()
	b.Edit(func(poses []drowse.Pose) {
		g.app.Pick(geom.V(1, 1))
		poses[0].Pos = geom.V(50, 50)
	})
	g.wantPixel(50, 50, red)
	b.Edit(func(poses []drowse.Pose) {
		b.Remove()
		g.app.Pick(geom.V(1, 1))
		poses[0].Pos = geom.V(52, 50)
	})
	g.wantPixel(50, 50, drowse.Black)
}

func TestMotionOnTheGPU(t *testing.T) {
	g := start(t)
	frames := traffic(g.app.Scene)
	b := g.layer.NewBatch(frames[0], 1)
	b.SetPos(geom.V(10, 50))
	b.SetMotion(0, drowse.Motion{Velocity: geom.V(100, 0), Period: time.Second, Animation: frames.Animation(4)})
	g.Step()
	moving := g.over(600 * time.Millisecond)
	equal(t, "frames", moving.Frames, 36)
	equal(t, "bytes", moving.Bytes, 0)
	g.wantPixel(71, 50, blue)
	g.Advance(700 * time.Millisecond)
	g.wantPixel(41, 50, green)
	g.app.SetPaused(true)
	g.AssertAsleep()
	g.app.SetPaused(false)
	b.SetVisible(false)
	g.AssertAsleep()
	b.SetVisible(true)
	b.SetMotion(0, drowse.Motion{})
	g.AssertAsleep()
	g.wantPixel(10, 50, red)
}

func TestItemsSortedByYMingleWithTheirSiblings(t *testing.T) {
	g := start(t)
	g.layer.SetSort(drowse.SortByY)
	box(g.layer, 20, green, 50, 50)
	b := g.layer.NewBatch(traffic(g.app.Scene)[0], 2)
	b.SetSort(drowse.SortByY)
	b.SetPos(geom.V(0, 40))
	b.Edit(func(poses []drowse.Pose) { poses[0].Pos, poses[1].Pos = geom.V(45, 12), geom.V(55, 8) })
	g.wantPixel(45, 50, red)
	g.wantPixel(55, 50, green)
	b.SetSort(drowse.SortByInsertion) // now it sorts as one, at its own y
	g.wantPixel(45, 50, green)
}

func TestMotionThatStaysInPlaceRepaintsOnlyItsPath(t *testing.T) {
	g := start(t)
	frames := drowse.Sheet{g.app.NewImage(plain(4, 4, red)), g.app.NewImage(plain(8, 6, green))}
	b := g.layer.NewBatch(frames[0], 4)
	b.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i].Pos = geom.V(20+50*i, 15+20*i)
		}
	})
	b.SetMotion(0, drowse.Motion{Spin: 3})
	b.SetMotion(1, drowse.Motion{Velocity: geom.V(-30, 10), Period: time.Second / 2})
	b.SetMotion(2, drowse.Motion{Animation: frames.Animation(20)})
	g.Step()
	for i := range 40 {
		if i == 20 {
			b.SetMotion(1, drowse.Motion{Velocity: geom.V(0, 20), Period: time.Second / 2})
			g.Step()
			g.wantFresh()
		}
		within(t, "pixels", g.Count(g.Step).Pixels, 1, 1000)
		g.wantFresh()
	}
	b.SetPos(geom.V(900, 0))
	g.AssertAsleep()
}

func TestRemovedSpritesLeaveRoomForABatch(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills the store")
	}
	g := startLarge(t)
	for range 3_000_000 {
		g.layer.NewSprite(nil)
	}
	g.layer.Remove()
	g.Settle()
	equal(t, "items", g.app.NewLayer().NewBatch(nil, 2_000_000).Len(), 2_000_000)
}
