//go:build !js

package drowse_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/material"
)

func poseOf(b drowse.Batch, i int) (pose drowse.Pose) {
	b.EditRange(i, i+1, func(poses []drowse.Pose) { pose = poses[0] })
	return pose
}

func TestMoveItemsFollowsItsSpace(t *testing.T) {
	area := geom.XYWH(0, 0, 100, 100)
	for name, c := range map[string]struct {
		space                   drowse.Space
		from, vel, to, velAfter geom.Vec
	}{
		"open":           {drowse.Space{Area: area}, geom.V(95, 50), geom.V(20, -4), geom.V(105, 48), geom.V(20, -4)},
		"gravity":        {drowse.Space{Gravity: geom.V(0, 8)}, geom.V(0, 0), geom.V(2, 0), geom.V(1, 2), geom.V(2, 4)},
		"bounce":         {drowse.Space{Area: area, Edge: drowse.EdgeBounce}, geom.V(95, 50), geom.V(20, -4), geom.V(105, 48), geom.V(-20, -4)},
		"on its way in":  {drowse.Space{Area: area, Edge: drowse.EdgeBounce}, geom.V(50, -40), geom.V(0, 20), geom.V(50, -30), geom.V(0, 20)},
		"wrap":           {drowse.Space{Area: area, Edge: drowse.EdgeWrap}, geom.V(95, 1), geom.V(620, -4), geom.V(5, 99), geom.V(620, -4)},
		"stop":           {drowse.Space{Area: area, Edge: drowse.EdgeStop}, geom.V(95, 50), geom.V(20, -4), geom.V(100, 48), geom.V(0, -4)},
		"boundless drag": {drowse.Space{Drag: float32(math.Inf(1))}, geom.V(5, 5), geom.V(20, -4), geom.V(5, 5), geom.V(0, 0)},
	} {
		b := start(t).layer.NewBatch(nil, 1301)
		velocities := slices.Repeat([]drowse.Velocity{{Linear: c.vel}}, 1300)
		b.SetPositions(0, slices.Repeat([]geom.Vec{c.from}, 1301))
		b.MoveItems(velocities, 0.5, c.space)
		for _, i := range []int{0, 512, 1299} {
			equal(t, name+": pose", poseOf(b, i), drowse.Pose{Pos: c.to, Tint: drowse.White})
			equal(t, name+": velocity", velocities[i].Linear, c.velAfter)
		}
		equal(t, name+": the item without a velocity", poseOf(b, 1300).Pos, c.from)
	}
}

func TestDragSlowsItemsUntilTheGameSleeps(t *testing.T) {
	g := start(t)
	b, velocities := g.layer.NewBatch(traffic(g.app.Scene)[0], 1), []drowse.Velocity{{Linear: geom.V(100, 0), Spin: 10}}
	b.MoveItems(velocities, 0.5, drowse.Space{Drag: 2})
	within(t, "the speed, in hundredths", int(100*velocities[0].Linear.X), 3678, 3679)
	within(t, "the rotation, in hundredths", int(100*poseOf(b, 0).Rotation), 183, 184)
	g.app.OnUpdate(func(tick drowse.Tick) { b.MoveItems(velocities, tick.Dt, drowse.Space{Drag: 4}) })
	g.over(4 * time.Second)
	equal(t, "velocity", velocities[0], drowse.Velocity{})
	equal(t, "ticks at rest", g.over(time.Second).Ticks, 0)
}

func TestGravityPullsNoItemThroughAFloorAndDragStopsNoFall(t *testing.T) {
	b := start(t).layer.NewBatch(nil, 1)
	fall := func(space drowse.Space, dt float32) int {
		b.SetPositions(0, []geom.Vec{{}})
		velocities := make([]drowse.Velocity, 1)
		for range int(60 / dt) {
			b.MoveItems(velocities, dt, space)
		}
		return int(poseOf(b, 0).Pos.Y)
	}
	for _, dt := range []float32{1.0 / 30, 1.0 / 240} {
		floor := drowse.Space{Gravity: geom.V(0, 900), Drag: 0.5, Edge: drowse.EdgeBounce, Area: geom.XYWH(0, 0, 320, 240)}
		equal(t, "the height on a floor", fall(floor, dt), 240)
		within(t, "a slow fall", fall(drowse.Space{Gravity: geom.V(0, 0.2), Drag: 0.01}, dt), 295, 300)
	}
}

func TestAStampInsideAnEditShowsTheEditedParts(t *testing.T) {
	g := start(t)
	texture, err := g.app.NewTexture(100, 100)
	if err != nil {
		t.Fatal(err)
	}
	g.layer.NewSprite(texture.Image()).SetPos(geom.V(50, 50))
	b := g.layer.NewBatchWithParts(1, nil, traffic(g.app.Scene)[0])
	b.Edit(func(poses []drowse.Pose) {
		poses[0].Pos = geom.V(70, 70)
		texture.Stamp(b)
		poses[0].Pos = geom.V(20, 20)
	})
	g.wantPixel(70, 70, red)
}

func TestItemsIn(t *testing.T) {
	g := start(t)
	for _, b := range []drowse.Batch{g.layer.NewBatch(nil, 150), g.layer.NewBatchWithParts(150, nil, nil)} {
		b.Edit(func(poses []drowse.Pose) {
			for i := range poses {
				poses[i].Pos = geom.V(i%70, 0)
			}
		})
		if got := b.ItemsIn([]int{-1}, geom.XYWH(0, -1, 1, 2)); !slices.Equal(got, []int{-1, 0, 1, 70, 71, 140, 141}) {
			t.Errorf("found %v", got)
		}
	}
}

func TestAnItemsPartsMoveAndSortAsOne(t *testing.T) {
	g := start(t)
	frames := traffic(g.app.Scene)
	white := frames[3]
	b := g.layer.NewBatchWithParts(1, frames[0], white)
	b.Resize(2, frames[2])
	b.SetSort(drowse.SortByY)
	b.SetPartLook(0, 1, drowse.Look{Image: white, OriginShift: geom.V(-0.5, 0), Z: 99})
	b.SetPartTint(0, 1, green)
	b.SetPositions(0, []geom.Vec{geom.V(50, 50), geom.V(20, 20)})
	equal(t, "Len and Parts", [2]int{b.Len(), b.Parts()}, [2]int{2, 2})
	g.wantPixel(47, 50, red)
	g.wantPixel(52, 50, green)
	g.wantPixel(20, 20, drowse.White)

	b.SetPositions(1, []geom.Vec{geom.V(50, 51)})
	g.wantPixel(52, 50, drowse.White)
	b.SetLook(0, drowse.Look{Image: frames[0], Z: 2})
	g.wantPixel(47, 50, red)
	g.wantPixel(52, 50, green)

	b.Resize(1, nil)
	b.EditRange(0, 1, func(poses []drowse.Pose) { poses[0].Tint = red })
	g.wantPixel(47, 50, red)
	g.wantPixel(52, 50, drowse.Black)
	material.FillItem(b, 0, blue, 1)
	g.wantPixel(47, 50, blue)
	g.wantPixel(52, 50, blue)

	b.SetMotion(0, drowse.Motion{Velocity: geom.V(0, 30)})
	g.over(time.Second)
	g.wantPixel(47, 80, blue)
	g.wantPixel(52, 80, blue)
	g.wantPixel(52, 50, drowse.Black)
}

func TestOneItemOfASortedCrowdUploadsOnlyItsParts(t *testing.T) {
	g := startLarge(t)
	img := traffic(g.app.Scene)[0]
	b := g.layer.NewBatchWithParts(10_000, img, img, img)
	b.SetSort(drowse.SortByY)
	b.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i].Pos = geom.V(i%100*12, i/100*12)
		}
	})
	g.Settle()
	equal(t, "frames", g.after(func() { b.Edit(func([]drowse.Pose) {}) }).Frames, 0)
	one := g.after(func() { b.Edit(func(poses []drowse.Pose) { poses[1010].Pos.X++ }) })
	within(t, "bytes", one.Bytes, 3*16, 500)
}
