package action

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
)

// Vector is four actions that make a direction. One that is nil is never pushed.
type Vector struct{ Left, Right, Up, Down *Action }

// AddVector adds four actions on WASD, the arrow keys, the left stick and the D-pad. For the name
// "Move", they are called "Move left", "Move right", "Move up" and "Move down".
func (s *Set) AddVector(name string) Vector {
	return Vector{
		s.Add(name+" left", Key(drowse.KeyA), Key(drowse.KeyLeft), Pad(gamepad.LeftStickLeft), Pad(gamepad.Left)),
		s.Add(name+" right", Key(drowse.KeyD), Key(drowse.KeyRight), Pad(gamepad.LeftStickRight), Pad(gamepad.Right)),
		s.Add(name+" up", Key(drowse.KeyW), Key(drowse.KeyUp), Pad(gamepad.LeftStickUp), Pad(gamepad.Up)),
		s.Add(name+" down", Key(drowse.KeyS), Key(drowse.KeyDown), Pad(gamepad.LeftStickDown), Pad(gamepad.Down)),
	}
}

// Value returns the direction, with y downwards and a length from 0 to 1.
func (v Vector) Value(in *drowse.Input) geom.Vec {
	value := func(a *Action) float32 {
		if a == nil {
			return 0
		}
		return a.Value(in)
	}
	sum := geom.Vec{X: value(v.Right) - value(v.Left), Y: value(v.Down) - value(v.Up)}
	return sum.Scale(1 / max(sum.Len(), 1))
}

// SetValue is [Action.SetValue] for the four actions. Pass it to ui.NewJoystick.
func (v Vector) SetValue(direction geom.Vec) {
	values := [...]float32{-direction.X, direction.X, -direction.Y, direction.Y}
	for i, a := range [...]*Action{v.Left, v.Right, v.Up, v.Down} {
		if a != nil {
			a.SetValue(values[i])
		}
	}
}
