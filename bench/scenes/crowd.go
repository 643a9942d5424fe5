package main

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

const width, height = 1280, 720

// speed is a body's step in one frame.
type speed struct {
	vel  geom.Vec
	spin float32
}

// random is the peers' generator, so that all draw the same crowd.
type random uint32

func (r *random) next() float32 {
	*r = *r*1664525 + 1013904223
	return float32(float64(*r) / (1 << 32))
}

func (r *random) body() (drowse.Pose, speed) {
	pos, vel := geom.V(r.next()*width, r.next()*height), geom.V(r.next()*4-2, r.next()*4-2)
	rotation, spin := r.next()*6.28, r.next()*0.2-0.1
	r.next()
	return drowse.Pose{Pos: pos, Rotation: rotation, Tint: drowse.Color(*r>>8) | 0x404040}, speed{vel, spin}
}

func (s *speed) bounce(pos geom.Vec) {
	if pos.X < 0 || pos.X > width {
		s.vel.X = -s.vel.X
	}
	if pos.Y < 0 || pos.Y > height {
		s.vel.Y = -s.vel.Y
	}
}

type crowdPlan struct {
	frames drowse.Sheet
	n      int
	mixed  bool // each sprite in turn has none or one of four materials
	sort   drowse.Sort
}

func crowd(app *drowse.App) error {
	n, err := strconv.Atoi(cmp.Or(app.Param("n"), "10000"))
	if err != nil || n < 0 || n > 4_000_000 {
		return errors.New("n must be a number from 0 to 4000000")
	}
	fx, err := choice(app, "fx", "the crowd", "mixed")
	if err != nil {
		return err
	}
	order, err := choice(app, "sort", "the crowd", "y")
	if err != nil {
		return err
	}
	variant, err := choice(app, "variant", "the crowd", "default", "sprite", "fast", "vector", "gpu")
	if err != nil {
		return err
	}
	img, err := app.LoadImage("crowd.png")
	if err != nil {
		return err
	}
	plan := crowdPlan{frames: img.Sheet(16, 16), n: n, mixed: fx == "mixed"}
	if order == "y" {
		plan.sort = drowse.SortByY
	}
	switch variant {
	case "fast":
		bulkCrowd(app, plan)
	case "vector":
		vectorCrowd(app, plan)
	case "gpu":
		gpuCrowd(app, plan)
	default:
		spriteCrowd(app, plan)
	}
	app.OnUpdate(drowse.Tick.KeepAwake)
	return nil
}

func spriteCrowd(app *drowse.App, plan crowdPlan) {
	type body struct {
		sprite drowse.Sprite
		speed
	}
	layer, bodies, seed := app.NewLayer(), make([]body, plan.n), random(7)
	layer.SetSort(plan.sort)
	for i := range bodies {
		pose, speed := seed.body()
		sprite := layer.NewSprite(plan.frames[i%16])
		sprite.SetPos(pose.Pos)
		sprite.SetRotation(pose.Rotation)
		sprite.SetTint(pose.Tint)
		if plan.mixed {
			mixSprite(sprite, i)
		}
		bodies[i] = body{sprite, speed}
	}
	app.OnUpdate(func(drowse.Tick) {
		for i := range bodies {
			b := &bodies[i]
			pos, rotation := b.sprite.Pos().Add(b.vel), b.sprite.Rotation()+b.spin
			b.sprite.SetPos(pos)
			b.sprite.SetRotation(rotation)
			b.bounce(pos)
		}
	})
}

func newBatch(app *drowse.App, plan crowdPlan) (drowse.Batch, []speed) {
	batch, speeds, seed := app.NewLayer().NewBatch(nil, plan.n), make([]speed, plan.n), random(7)
	batch.SetSort(plan.sort)
	batch.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i], speeds[i] = seed.body()
			batch.SetLook(i, drowse.Look{Image: plan.frames[i%16]})
			if plan.mixed {
				mixItem(batch, i)
			}
		}
	})
	return batch, speeds
}

func bulkCrowd(app *drowse.App, plan crowdPlan) {
	batch, speeds := newBatch(app, plan)
	app.OnUpdate(func(drowse.Tick) {
		batch.Edit(func(poses []drowse.Pose) {
			for i := range poses {
				p, s := &poses[i], &speeds[i]
				p.Pos = p.Pos.Add(s.vel)
				p.Rotation += s.spin
				s.bounce(p.Pos)
			}
		})
	})
}

// vectorCrowd is bulkCrowd without a loop of its own.
func vectorCrowd(app *drowse.App, plan crowdPlan) {
	batch, speeds := newBatch(app, plan)
	velocities := make([]drowse.Velocity, len(speeds))
	for i, s := range speeds {
		velocities[i] = drowse.Velocity{Linear: s.vel, Spin: s.spin}
	}
	space := drowse.Space{Area: geom.XYWH(0, 0, width, height), Edge: drowse.EdgeBounce}
	app.OnUpdate(func(drowse.Tick) { batch.MoveItems(velocities, 1, space) })
}

// gpuCrowd does less than the others: its bodies start over instead of bouncing.
func gpuCrowd(app *drowse.App, plan crowdPlan) {
	batch, speeds := newBatch(app, plan)
	for i, s := range speeds {
		batch.SetMotion(i, drowse.Motion{Velocity: s.vel.Scale(60), Spin: s.spin * 60, Period: 2 * time.Second})
	}
}
