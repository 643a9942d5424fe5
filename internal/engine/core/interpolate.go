package core

import (
	"slices"

	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

// interpolation draws nodes and cameras between their places after the last two fixed steps.
type interpolation struct {
	*scene.Interpolator
	app      *App
	cause    loop.Cause
	groups   map[*stage][]scene.Ref // those that are interpolated, and some that have been removed
	cameras  []cameraMove           // of their stages
	fraction float32
	advanced float32 // the steps, whole and in part, by which this tick has moved the picture on
}

// stepHooks is an interpolation, behind an interface so that only the games which use one link it.
type stepHooks interface {
	beginStep()
	endStep()
	show(steps int)
	// followed returns the steps for which a camera should follow its target in this tick.
	followed(target scene.Ref, steps float32) float32
	pos(r scene.Ref) geom.Vec
}

// cameraMove is what a step has done to a camera.
type cameraMove struct {
	camera   *Camera
	from, to cameraPose
	placed   bool // before the step
	skipped  bool
}

// SetInterpolated chooses whether the moves of a group and its children are interpolated. That
// extends to the cameras of its stage.
func SetInterpolated(group *scene.Container, on bool) {
	st := LayerOf(group.Ref()).stage
	a := st.scene.app
	if group.Interpolated() == on {
		return
	}
	if a.stepHooks == nil {
		a.stepHooks = &interpolation{Interpolator: a.Store.NewInterpolator(), app: a, cause: loop.CauseHere("interpolation set"), groups: map[*stage][]scene.Ref{}}
	}
	in := a.stepHooks.(*interpolation)
	in.Set(group, on)
	groups := in.groups[st]
	if !on || len(groups) == cap(groups) {
		groups = slices.DeleteFunc(groups, func(g scene.Ref) bool { return !g.Alive() || g == group.Ref() })
		groups = slices.Grow(groups, len(groups)) // or the next call would go through the whole list too
	}
	if on {
		groups = append(groups, group.Ref())
	}
	in.groups[st] = groups
}

// SkipInterpolation has a record drawn where it is, and where the rest of the running step puts it.
func SkipInterpolation(r scene.Ref) {
	if in, ok := r.Store().Owner.(*App).stepHooks.(*interpolation); ok {
		in.Skip(r)
	}
}

// SkipInterpolation does the same for a camera.
func (c *Camera) SkipInterpolation() {
	in, ok := c.stage.scene.app.stepHooks.(*interpolation)
	if !ok {
		return
	}
	c.setPose(c.simulated())
	for i := range in.cameras {
		in.cameras[i].skipped = in.cameras[i].skipped || in.cameras[i].camera == c
	}
}

// StepFraction returns how far the picture is from the scene's last step but one to its last.
func (s *Scene) StepFraction() float32 {
	if !s.stepped {
		return 1
	}
	return s.app.pacer.Fraction()
}

func (in *interpolation) beginStep() {
	if in.app.pacer.Fixed == 0 {
		return
	}
	in.BeginStep()
	for _, move := range in.cameras {
		move.camera.setPose(move.camera.simulated())
	}
	clear(in.cameras)
	in.cameras = in.cameras[:0]
	for st, groups := range in.groups {
		for len(groups) > 0 && !groups[0].Alive() {
			groups = groups[1:]
		}
		if len(groups) == 0 {
			delete(in.groups, st)
			continue
		}
		in.groups[st] = groups
		for _, c := range st.cameras {
			in.cameras = append(in.cameras, cameraMove{camera: c, from: c.pose(), placed: c.placed})
		}
	}
}

func (in *interpolation) endStep() {
	in.EndStep()
	for i := range in.cameras {
		in.cameras[i].to = in.cameras[i].camera.pose()
	}
}

// show moves the picture on to the time of this tick.
func (in *interpolation) show(steps int) {
	fraction := in.app.pacer.Fraction()
	in.advanced, in.fraction = max(float32(steps)+fraction-in.fraction, 0), fraction
	moving := in.SetFraction(fraction)
	for i := range in.cameras {
		moving = in.cameras[i].show(fraction) || moving
	}
	if moving {
		in.app.KeepAwake(in.cause)
	}
}

func (in *interpolation) followed(target scene.Ref, steps float32) float32 {
	if target.IsInterpolated() {
		return in.advanced
	}
	return steps
}

func (in *interpolation) pos(r scene.Ref) geom.Vec { return in.Pos(r) }

// show puts the camera part of the way along the move, and reports whether there is one.
// What has been set since the step shows at once.
func (m *cameraMove) show(fraction float32) (moving bool) {
	c := m.camera
	simulated := c.simulated()
	shown, lagging := simulated, cameraParts(0)
	lags := func(part cameraParts, moved bool) bool {
		if moved && !m.skipped {
			lagging |= part
		}
		return lagging&part != 0
	}
	if lags(partPos, simulated.pos == m.to.pos && m.from.pos != m.to.pos && m.placed && !c.target.Alive()) {
		shown.pos = m.from.pos.Lerp(m.to.pos, fraction)
	}
	if lags(partOffset, simulated.offset == m.to.offset && m.from.offset != m.to.offset) {
		shown.offset = m.from.offset.Lerp(m.to.offset, fraction)
	}
	if lags(partZoom, simulated.zoom == m.to.zoom && m.from.zoom != m.to.zoom) {
		shown.zoom = m.from.zoom + (m.to.zoom-m.from.zoom)*fraction
	}
	if lags(partRotation, simulated.rotation == m.to.rotation && m.from.rotation != m.to.rotation) {
		shown.rotation = scene.LerpAngle(m.from.rotation, m.to.rotation, fraction)
	}
	c.setPose(shown)
	c.ahead, c.lagging = simulated, lagging
	return lagging != 0
}

// cameraPose is the settings of a camera that are interpolated.
type cameraPose struct {
	pos, offset    geom.Vec
	zoom, rotation float32
}

// cameraParts has a bit for each field of a cameraPose.
type cameraParts uint8

const (
	partPos cameraParts = 1 << iota
	partOffset
	partZoom
	partRotation
)

func (c *Camera) pose() cameraPose { return cameraPose{c.pos, c.offset, c.zoom, c.rotation} }

func (c *Camera) setPose(p cameraPose) {
	c.SetRotation(p.rotation)
	c.pos, c.offset, c.zoom, c.lagging = p.pos, p.offset, p.zoom, 0
}

// simulated returns the settings as the game has made them.
func (c *Camera) simulated() cameraPose {
	p := cameraPose{c.pos, c.Offset(), c.Zoom(), c.Rotation()}
	if c.lagging&partPos != 0 {
		p.pos = c.ahead.pos
	}
	return p
}
