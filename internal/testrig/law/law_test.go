//go:build !js

package law

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/core"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

type run struct {
	*drowsetest.Game
	*World
}

func start(t *testing.T, seed uint64, upright bool, off string) run {
	var r run
	config := drowse.Config{Background: []drowse.Color{0x203040, 0x203040, drowse.Transparent}[seed%3]}
	r.Game = drowsetest.Run(t, config, func(app *drowse.App) error {
		r.World = New(app, seed, upright)
		app.OnUpdate(drowse.Tick.KeepAwake) // so that both runs tick alike
		return inspect.Off(app, off)
	}, drowsetest.Options{Size: geom.V(Width, Height), DrawAll: true})
	return r
}

// breach plays a seed twice, patched and afresh, and describes the first frame that differs.
func breach(t *testing.T, seed uint64, caches bool, frames int, extra func(run)) string {
	off, tolerance := "caches", 0
	if caches {
		off, tolerance = []string{"", "sliding"}[seed%2], 2
	}
	upright := caches && seed%4 != 2
	patched, fresh := start(t, seed, upright, off), start(t, seed, upright, "caches,partial,opaque,culling,skipping")
	for frame := range frames {
		var names []string
		for _, r := range []run{patched, fresh} {
			names = r.World.Step(frame)
			if r.IntN(60) == 0 {
				r.Resize(geom.V(Width-r.IntN(9), Height+r.IntN(9)), pick(r.World, []float32{1, 1.25, 1.5}))
			}
			if extra != nil {
				extra(r)
			}
			if r == fresh && frame%8 == 7 { // uploads that were left out show up here
				r.LoseContext()
			}
			r.Game.Step()
		}
		got := patched.Picture()
		if d := picture.Compare(got, fresh.Picture(), tolerance); d.Off > 0 {
			return fmt.Sprintf("frame %d, after %v: %v", frame, names, d)
		}
		if caches && frame%50 == 49 { // at one cache setting the law is exact
			(*core.Scene)(patched.App.Scene).App().Redraw(true)
			if d := picture.Compare(got, patched.Picture(), 0); d.Off > 0 {
				return fmt.Sprintf("frame %d, against its own full redraw: %v", frame, d)
			}
		}
	}
	return ""
}

func TestPatchedEqualsFresh(t *testing.T) {
	for _, seed := range seeds(t) {
		for _, caches := range []bool{false, true} {
			t.Run(fmt.Sprintf("seed=%d,caches=%v", seed, caches), func(t *testing.T) {
				t.Parallel()
				if found := breach(t, seed, caches, 100, nil); found != "" {
					t.Error(found)
				}
			})
		}
	}
}

func TestABrokenInvalidationIsCaught(t *testing.T) {
	// This is SetScale, had it written the look without EditLook.
	forgetful := func(r run) {
		if s, ok := r.App.Pick(r.App.Screen().Center()); ok {
			scene.Ref(s.Node).Look().Scale = r.vec(1, 2)
		}
	}
	if breach(t, 1, false, 20, forgetful) == "" {
		t.Error("the law held for a setter that damages nothing")
	}
}

// harmless is every public method that cannot change the picture, but for callbacks that it is given.
const harmless = `
App.PageToScreen App.Param App.ScreenToPage App.Send App.SetCursor App.SetFullscreen App.Status App.URL
App.SetPauseWhileHidden Scene.AfterRealTime Animation.SetEssential
Scene.After Scene.AfterDraw Scene.App Scene.BeforeDraw Scene.Camera Scene.DecodeImage Scene.Every Scene.Files Scene.LoadFile
Scene.LoadImage Scene.LoadImages Scene.Now Scene.OnClose Scene.OnMessage Scene.OnResize Scene.OnStatus Scene.OnUpdate
Scene.Paused Scene.Pick Scene.Post Scene.Screen Scene.SetModal Scene.Simulate Scene.Speed Scene.Together Scene.While
Node.Alive Node.AsNode Node.Alpha Node.Bounds Node.FromScreen Node.Layer Node.OnClick Node.OnDrag Node.OnHover Node.OnPointer Node.OnRemove
Node.Parent Node.PixelScale Node.Pos Node.Rotation Node.Scale Node.Scene Node.Tint Node.ToScreen Node.ToWorld Node.Visible Node.Z
Sprite.Flip Sprite.Image Sprite.Origin Sprite.Playing Sprite.Size Batch.Len Batch.Sort
Node.Blend Node.FromWorld Group.Children Group.Clip Group.Sort Layer.Fixed Layer.Parallax
Camera.Offset Camera.Pos Camera.Scene Camera.ToScreen Camera.ToWorld Camera.View Camera.Viewport Camera.Zoom
Image.Sheet Image.Size Image.SpacedSheet Texture.Image Texture.PNG Texture.Snapshot Animation.Duration`

func TestEveryPublicMutatorIsInTheLaw(t *testing.T) {
	known := append(Names(), strings.Fields(harmless)...)
	for _, value := range []any{
		&drowse.App{}, &drowse.Scene{}, drowse.Node{}, drowse.Sprite{}, drowse.Group{}, drowse.Layer{}, drowse.Batch{},
		&drowse.Camera{}, &drowse.Image{}, &drowse.Texture{}, &drowse.Animation{},
	} {
		typ := reflect.TypeOf(value)
		named := reflect.Indirect(reflect.ValueOf(value)).Type()
		for method := range typ.Methods() {
			if embedded := named.Field(0); embedded.Anonymous {
				if _, promoted := embedded.Type.MethodByName(method.Name); promoted {
					continue
				}
			}
			if name := named.Name() + "." + method.Name; !slices.Contains(known, name) {
				t.Errorf("%s is neither among the changes nor listed as harmless", name)
			}
		}
	}
}
