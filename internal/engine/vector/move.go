package vector

import (
	"math"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Velocity is laid out like the pose that it changes.
type Velocity struct {
	Linear geom.Vec
	Spin   float32
	_      uint32
}

// restSpeed is the speed at which drag stops a motion. It would never reach zero by itself.
const restSpeed = 1.0 / 1024

// restSpeeds returns the speeds below which drag stops a motion: along the axes, and for spin. It does not stop what gravity drives.
func restSpeeds(keep float32, gain geom.Vec) (linear geom.Vec, spin float32) {
	if keep < 1 {
		spin = restSpeed
	}
	if gain.X == 0 {
		linear.X = spin
	}
	if gain.Y == 0 {
		linear.Y = spin
	}
	return linear, spin
}

func acceleratePlain(velocities []Velocity, keep float32, gain geom.Vec) {
	rest, restSpin := restSpeeds(keep, gain)
	slowed := func(v, rest float32) float32 {
		if v = float32(v * keep); v < rest && v > -rest {
			return 0
		}
		return v
	}
	for i := range velocities {
		v := &velocities[i]
		v.Linear.X, v.Linear.Y, v.Spin = slowed(v.Linear.X, rest.X)+gain.X, slowed(v.Linear.Y, rest.Y)+gain.Y, slowed(v.Spin, restSpin)+0
	}
}

func movePlain(poses []frame.Pose, velocities []Velocity, dt float32) {
	velocities = velocities[:len(poses)]
	for i := range poses {
		advance(&poses[i], &velocities[i], dt)
	}
}

func advance(p *frame.Pose, v *Velocity, dt float32) (x, y float32) {
	x, y = p.Pos.X+float32(v.Linear.X*dt), p.Pos.Y+float32(v.Linear.Y*dt)
	p.Pos.X, p.Pos.Y = x, y
	p.Rotation += float32(v.Spin * dt)
	return x, y
}

func bouncePlain(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	velocities = velocities[:len(poses)]
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X, area.Max.Y
	for i := range poses {
		v := &velocities[i]
		x, y := advance(&poses[i], v, dt)
		if x < left && v.Linear.X < 0 || x > right && v.Linear.X > 0 {
			v.Linear.X = -v.Linear.X
		}
		if y < top && v.Linear.Y < 0 || y > bottom && v.Linear.Y > 0 {
			v.Linear.Y = -v.Linear.Y
		}
	}
}

func stopPlain(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	stop := func(p, v *float32, low, high float32) {
		switch {
		case *p < low:
			*p, *v = low, 0
		case *p > high:
			*p, *v = high, 0
		}
	}
	velocities = velocities[:len(poses)]
	for i := range poses {
		p, v := &poses[i], &velocities[i]
		advance(p, v, dt)
		stop(&p.Pos.X, &v.Linear.X, area.Min.X, area.Max.X)
		stop(&p.Pos.Y, &v.Linear.Y, area.Min.Y, area.Max.Y)
	}
}

func confinePlain(poses []frame.Pose, area geom.Rect) {
	confine := func(p, low, high float32) float32 {
		switch {
		case p < low:
			return low
		case p > high:
			return high
		}
		return p
	}
	for i := range poses {
		p := &poses[i].Pos
		p.X, p.Y = confine(p.X, area.Min.X, area.Max.X), confine(p.Y, area.Min.Y, area.Max.Y)
	}
}

func wrapPlain(poses []frame.Pose, velocities []Velocity, dt float32, area geom.Rect) {
	wrap := func(p, low, high float32) float32 {
		if size := high - low; p < low || p > high {
			return p - float32(float32(math.Floor(float64((p-low)/size)))*size)
		}
		return p
	}
	velocities = velocities[:len(poses)]
	for i := range poses {
		x, y := advance(&poses[i], &velocities[i], dt)
		poses[i].Pos.X, poses[i].Pos.Y = wrap(x, area.Min.X, area.Max.X), wrap(y, area.Min.Y, area.Max.Y)
	}
}
