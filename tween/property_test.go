package tween_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/tween"
)

// randomStep returns nested steps, with the value that they give at each millisecond.
func randomStep(random *rand.Rand, depth int, value *float32) (tween.Step, []float32) {
	const held = -1
	kind, n := random.IntN(2), 1+random.IntN(40)
	if depth > 0 {
		kind = 2 + random.IntN(3)
	}
	switch kind {
	case 0:
		return tween.Wait(time.Duration(n) * ms), slices.Repeat([]float32{held}, n)
	case 1:
		from, values := float32(random.IntN(100)), make([]float32, n)
		for i := range values {
			values[i] = from + float32(i) + 0.5
		}
		return tween.Value(from, from+float32(n), time.Duration(n)*ms, func(v float32) { *value = v }), values
	}
	step, values := randomStep(random, depth-1, value)
	switch kind {
	case 2:
		back := slices.Clone(values)
		slices.Reverse(back)
		return step.Yoyo(), append(values, back...)
	case 3:
		return step.Repeat(1 + n%3), slices.Repeat(values, 1+n%3)
	}
	next, more := randomStep(random, depth-1, value)
	return tween.Sequence(step, next), append(values, more...)
}

func TestNestedStepsMatchTheirUnrolledTimeline(t *testing.T) {
	r, checked := newRig(t, drowsetest.Options{}), 0
	for seed := range uint64(300) {
		var value float32
		step, values := randomStep(rand.New(rand.NewPCG(seed, 0)), 4, &value)
		var tw *tween.Tween
		// Half a millisecond of delay keeps the frames off the joints between steps.
		r.inTick(func() { tw = tween.Start(r.scene, tween.Wait(ms/2), step) })
		for at := 9; at < len(values); at += 10 {
			r.Step()
			if values[at] >= 0 {
				near(t, "the value", value, values[at])
				checked++
			}
		}
		r.Advance(20 * ms)
		if tw.Active() || t.Failed() {
			t.Fatalf("seed %d: active %v", seed, tw.Active())
		}
	}
	if checked < 1000 {
		t.Errorf("only %d values were checked", checked)
	}
}

func TestDamageLaw(t *testing.T) {
	r, random := newRig(t, drowsetest.Options{DrawAll: true}), rand.New(rand.NewPCG(1, 2))
	camera := r.scene.Camera()
	for round := range 150 {
		d, k := time.Duration(random.IntN(60))*ms, random.Float32()
		point, color := geom.V(random.IntN(64), random.IntN(48)), drowse.Color(random.Uint32())&drowse.White
		steps := []tween.Step{
			tween.Pos(r.box, point, d), tween.Scale(r.box, geom.V(3*k, 2), d), tween.Rotation(r.box, 6*k, d),
			tween.Alpha(r.box, k, d), tween.Tint(r.box, color, d), tween.Pan(camera, point, d), tween.Zoom(camera, 0.5+k, d),
			tween.Shake(camera, 5, d), tween.FadeOut(camera, color.WithAlpha(0.5), d), tween.FadeIn(camera, color, d),
		}
		tw := tween.Start(r.scene, steps[random.IntN(len(steps))])
		r.Advance(30 * ms)
		if k < 0.2 {
			tw.Stop()
		}
		r.inTick(func() { r.scene.SetPaused(true) })
		got := slices.Clone(r.Picture().Pix)
		r.LoseContext()
		if !bytes.Equal(got, r.Picture().Pix) {
			t.Fatalf("round %d: the picture differs from a fresh one", round)
		}
		r.scene.SetPaused(false)
	}
}
