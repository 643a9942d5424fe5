//go:build !js

package drowse_test

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
)

// argument returns a harmless value of a type.
func argument(g game, typ reflect.Type) reflect.Value {
	switch {
	case typ.Kind() == reflect.Func:
		return reflect.MakeFunc(typ, func([]reflect.Value) []reflect.Value { return nil })
	case reflect.TypeOf(g.layer).AssignableTo(typ):
		return reflect.ValueOf(g.layer)
	}
	return reflect.Zero(typ)
}

func callOf(g game, method reflect.Value, replace func(reflect.Type) bool) func() {
	var args []reflect.Value
	for typ := range method.Type().Ins() {
		if replace(typ) {
			args = append(args, reflect.Zero(typ))
		} else {
			args = append(args, argument(g, typ))
		}
	}
	if method.Type().IsVariadic() {
		return func() { method.CallSlice(args) }
	}
	return func() { method.Call(args) }
}

func TestEveryMethodOfARemovedOrZeroHandleSaysSo(t *testing.T) {
	g := start(t)
	layer := g.app.NewLayer()
	group := layer.NewGroup()
	handles := []any{layer, group, group.NewSprite(nil), group.NewBatch(nil, 1), drowse.Layer{}, drowse.Group{}, drowse.Sprite{}, drowse.Batch{}}
	layer.Remove()
	for range 2 { // before and after the slots are reused
		for _, handle := range handles {
			for method, value := range reflect.ValueOf(handle).Methods() {
				got := panicOf(callOf(g, value, func(reflect.Type) bool { return false }))
				if allowed := slices.Contains([]string{"Alive", "Remove", "AsNode"}, method.Name); allowed && got != "" || !allowed && !strings.Contains(got, "was removed, or never made") {
					t.Errorf("%T.%s: %q", handle, method.Name, got)
				}
			}
		}
		g.Settle()
		for range 10 {
			g.layer.NewGroup()
		}
	}
}

func TestANilCallbackIsNamedAtOnce(t *testing.T) {
	g := start(t)
	isFunc := func(typ reflect.Type) bool { return typ.Kind() == reflect.Func }
	for _, receiver := range []any{g.app, g.layer.NewBatch(nil, 1)} {
		for method, value := range reflect.ValueOf(receiver).Methods() {
			if slices.ContainsFunc(slices.Collect(value.Type().Ins()), isFunc) {
				equal(t, method.Name, panicOf(callOf(g, value, isFunc)), "drowse: a callback is nil")
			}
		}
	}
}

func TestMistakesAreNamedAndLeaveTheSceneWhole(t *testing.T) {
	g := start(t)
	s, group, batch := box(g.layer, 10, red, 50, 50), g.layer.NewGroup(), g.layer.NewBatch(nil, 2)
	sheet, other, closed := traffic(g.app.Scene), g.app.NewScene().NewLayer(), g.app.NewScene()
	closed.Close()
	freed, _ := g.app.NewTexture(1, 1)
	freed.Free()
	var none *drowse.Image
	for _, c := range []struct {
		want    string
		mistake func()
	}{
		{"not a sprite", func() { drowse.Sprite(group).SetImage(s.Image()) }},
		{"not a group", func() { drowse.Group(s).NewSprite(nil) }},
		{"not a group", func() { s.SetParent(drowse.Group(batch)) }},
		{"not a batch", func() { drowse.Batch(group).Resize(1, nil) }},
		{"needs a parent", func() { s.SetParent(nil) }},
		{"into itself", func() { group.SetParent(group.NewGroup()) }},
		{"a layer cannot", func() { g.layer.SetParent(group) }},
		{"another scene", func() { s.SetParent(other) }},
		{"own scene", func() { g.layer.PlaceAbove(other) }},
		{"own scene", func() { g.app.Camera().SetShows(other, true) }},
		{"main camera", g.app.Camera().Remove},
		{"no such Blend", func() { s.SetBlend(200) }},
		{"no such Sort", func() { group.SetSort(3) }},
		{"negative length", func() { g.layer.NewBatch(nil, -1) }},
		{"its own Edit", func() { batch.Edit(func([]drowse.Pose) { batch.Resize(9, nil) }) }},
		{"outside the batch", func() { batch.EditRange(1, 3, func([]drowse.Pose) {}) }},
		{"no item", func() { batch.SetLook(2, drowse.Look{}) }},
		{"no item", func() { batch.SetMotion(-1, drowse.Motion{}) }},
		{"no part", func() { batch.SetPartLook(0, 1, drowse.Look{}) }},
		{"NewBatchWithParts", func() { batch.SetPartTint(0, 0, red) }},
		{"1 to 16 parts", func() { g.layer.NewBatchWithParts(1) }},
		{"1 to 16 parts", func() { g.layer.NewBatchWithParts(1, make([]*drowse.Image, 17)...) }},
		{"outside the batch", func() { batch.SetPositions(2, make([]geom.Vec, 1)) }},
		{"outside the batch", func() { g.layer.NewBatchWithParts(1, nil, nil).SetPositions(-1, nil) }},
		{"at most 4,194,304", func() { g.layer.NewBatchWithParts(3_000_000, nil, nil) }},
		{"more velocities", func() { batch.MoveItems(make([]drowse.Velocity, 3), 1, drowse.Space{}) }},
		{"zero or more", func() { batch.MoveItems(nil, float32(nan), drowse.Space{}) }},
		{"zero or more", func() { batch.MoveItems(nil, 1, drowse.Space{Drag: -1}) }},
		{"no such Edge", func() { batch.MoveItems(nil, 1, drowse.Space{Edge: 9}) }},
		{"finite Gravity", func() { batch.MoveItems(nil, 1, drowse.Space{Gravity: geom.V(0, nan)}) }},
		{"both ends", func() {
			batch.MoveItems(nil, 1, drowse.Space{Edge: drowse.EdgeWrap, Area: geom.XYWH(0, 0, 9, math.Inf(1))})
		}},
		{"its own Edit", func() { batch.Edit(func([]drowse.Pose) { batch.SetPositions(0, nil); batch.Resize(9, nil) }) }},
		{"needs an Area", func() { batch.MoveItems(nil, 1, drowse.Space{Edge: drowse.EdgeWrap}) }},
		{"image is nil", func() { none.Sheet(1, 1) }},
		{"image is nil", func() { none.Free() }},
		{"image is nil", func() { g.app.NewImage(nil) }},
		{"at most 268 million", func() { g.app.NewImage(image.White) }},
		{"a source of its size", func() { s.Image().SetPixels(plain(1, 1, red)) }},
		{"not freed", func() { freed.Image().SetPixels(plain(0, 0, red)) }},
		{"size above zero", func() { s.Image().Sheet(0, 1) }},
		{"frame rate above zero", func() { sheet.Animation(nan) }},
		{"no frame of that number", func() { sheet.Animation(1, 4) }},
		{"at least one frame", func() { s.Image().Sheet(99, 99).Animation(1) }},
		{"one duration for each", func() { sheet.TimedAnimation(time.Second) }},
		{"simulation is nil", func() { g.app.Simulate("", nil) }},
		{"scene is closed", func() { closed.NewLayer() }},
		{"scene is closed", func() { closed.NewCamera(geom.Rect{}) }},
		{"scene is closed", func() { closed.After(0, func() {}) }},
		{"scene is closed", func() { closed.OnUpdate(func(drowse.Tick) {}) }},
		{"texture was freed", func() { freed.NewLayer() }},
		{"first showed it", func() { start(t).layer.NewSprite(s.Image()) }},
		{"at least a millisecond", func() { startWith(t, drowse.Config{FixedStep: 60}, drowsetest.Options{}) }},
	} {
		if got := panicOf(c.mistake); !strings.HasPrefix(got, "drowse: ") || !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
		g.wantPixel(50, 50, red)
	}
	g.AssertAsleep()
}
