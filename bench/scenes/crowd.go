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

func crowd(app *drowse.App) error {
	n, err := strconv.Atoi(cmp.Or(app.Param("n"), "10000"))
	if err != nil || n < 0 || n > 4_000_000 {
		return errors.New("n must be a number from 0 to 4000000")
	}
	img, err := app.LoadImage("crowd.png")
	if err != nil {
		return err
	}
	frames := img.Sheet(16, 16)
	switch app.Param("variant") {
	case "fast":
		bulkCrowd(app, frames, n)
	case "gpu":
		gpuCrowd(app, frames, n)
	default:
		spriteCrowd(app, frames, n)
	}
	app.OnUpdate(drowse.Tick.KeepAwake)
	return nil
}

func spriteCrowd(app *drowse.App, frames drowse.Sheet, n int) {
	type body struct {
		sprite drowse.Sprite
		speed
	}
	layer, bodies, seed := app.NewLayer(), make([]body, n), random(7)
	for i := range bodies {
		pose, speed := seed.body()
		sprite := layer.NewSprite(frames[i%16])
		sprite.SetPos(pose.Pos)
		sprite.SetRotation(pose.Rotation)
		sprite.SetTint(pose.Tint)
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

func newBatch(app *drowse.App, frames drowse.Sheet, n int) (drowse.Batch, []speed) {
	batch, speeds, seed := app.NewLayer().NewBatch(nil, n), make([]speed, n), random(7)
	batch.Edit(func(poses []drowse.Pose) {
		for i := range poses {
			poses[i], speeds[i] = seed.body()
			batch.SetLook(i, drowse.Look{Image: frames[i%16]})
		}
	})
	return batch, speeds
}

func bulkCrowd(app *drowse.App, frames drowse.Sheet, n int) {
	batch, speeds := newBatch(app, frames, n)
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

// gpuCrowd does less than the others: its bodies start over instead of bouncing.
func gpuCrowd(app *drowse.App, frames drowse.Sheet, n int) {
	batch, speeds := newBatch(app, frames, n)
	for i, s := range speeds {
		batch.SetMotion(i, drowse.Motion{Velocity: s.vel.Scale(60), Spin: s.spin * 60, Period: 2 * time.Second})
	}
}
