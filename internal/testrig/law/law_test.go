//go:build !js

package law

import (
	"flag"
	"fmt"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/loop"
	"github.com/drowse-engine/drowse/internal/engine/scene"
)

var picturesFlag = flag.String("pictures", "", "a folder for the two pictures of each failure")

// run plays a script up to the first breach, and returns the steps that it has played.
func run(p *twins, script []Step) (played []Step, found *breach) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case breach:
			found = &r
		default:
			found = &breach{what: fmt.Sprintf("panic: %v\n%s", r, debug.Stack())}
		}
	}()
	p.tick(0)
	for i, step := range script {
		played = script[:i+1]
		p.play(step)
		if i%40 == 39 {
			p.compareWithItself()
		}
	}
	return played, nil
}

func scriptLength() int {
	if testing.Short() {
		return 40
	}
	return 100
}

func TestPatchedEqualsFresh(t *testing.T) {
	for _, theme := range Themes {
		for _, seed := range seeds(t) {
			t.Run(fmt.Sprintf("%s/seed=%d", theme.Name, seed), func(t *testing.T) {
				t.Parallel()
				whole := theme.Script(seed, scriptLength())
				p := newTwins(theme, seed, whole)
				played, found := run(p, whole)
				if found == nil {
					t.Logf("checked %+v", p.seen)
					return
				}
				steps := fmt.Sprintf("step %d, %s", len(played)-1, describe(played[len(played)-1:]))
				if *shrinkFlag {
					steps = describe(shrink(played, func(script []Step) bool {
						_, again := run(newTwins(theme, seed, whole), script)
						if again != nil {
							found = again
						}
						return again != nil
					}))
				}
				t.Errorf("%s\n%s", steps, found.what)
				if base := filepath.Join(*picturesFlag, fmt.Sprint(theme.Name, seed)); *picturesFlag != "" && found.got != nil {
					check(picture.Save(base+".got.png", found.got))
					check(picture.Save(base+".want.png", found.want))
				}
			})
		}
	}
}

// TestTheLawCatches gives the game faults of the kinds that the law is for.
func TestTheLawCatches(t *testing.T) {
	for _, fault := range []struct {
		name, theme, report string
		add                 func(g *twin)
	}{
		{"a setter that damages nothing", "animations", "differs from the reference", func(g *twin) {
			// This is SetOrigin, had it written the look without EditLook.
			g.changes["Sprite.SetOrigin"] = func() { g.sprite(func(s drowse.Sprite) { scene.Ref(s.Node).Look().Origin = g.vec(-0.5, 1.5) }) }
		}},
		{"a late deadline", "animations", "a tick forced", func(g *twin) {
			g.engine.AfterTick.Add(loop.Cause{}, func() { g.engine.Stats.Wait += 2 * time.Microsecond })
		}},
	} {
		theme := Themes[slices.IndexFunc(Themes, func(theme Theme) bool { return theme.Name == fault.theme })]
		var found *breach
		for seed := uint64(0); seed < 4 && found == nil; seed++ {
			script := theme.Script(seed, 100)
			p := newTwins(theme, seed, script)
			fault.add(p.game)
			_, found = run(p, script)
		}
		if found == nil || !strings.Contains(found.what, fault.report) {
			t.Errorf("with %s the law found %v", fault.name, found)
		}
	}
}

// harmless is every public method that cannot change the picture, but for callbacks that it is given.
const harmless = `
App.IsDesktop App.PageToScreen App.Param App.Quit App.ScreenToPage App.Send App.SetCursor App.SetFullscreen App.Status App.URL App.WallTime
Animation.SetEssential Scene.AfterRealTime Scene.AfterDraw Scene.App Scene.BeforeDraw Scene.Camera Scene.DecodeImage Scene.Every Scene.Files Scene.LoadFile
Scene.LoadImage Scene.LoadImages Scene.Now Scene.OnClose Scene.OnMessage Scene.OnResize Scene.OnStatus Scene.OnUpdate
Scene.Paused Scene.Post Scene.Screen Scene.SetModal Scene.Simulate Scene.Speed Scene.Together Scene.While
Node.Alive Node.AsNode Node.Alpha Node.Bounds Node.FromScreen Node.Layer Node.CancelClick Node.TakeDrags Node.OnWheel Node.OnClick Node.OnDrag Node.OnHover Node.OnPointer Node.OnRemove
Node.Parent Node.PixelScale Node.Pos Node.Rotation Node.Scale Node.Scene Node.Tint Node.ToScreen Node.ToWorld Node.Visible Node.Z
Layer.Overlay Group.Interpolated Scene.StepFraction Sprite.AnimationSpeed Sprite.Frame Animation.Len Sprite.Flip Sprite.Image Sprite.Origin Sprite.Playing Sprite.Size Batch.Len Batch.Sort Batch.Parts Batch.ItemsIn
Node.Blend Node.FromWorld Node.SetHitAlpha Group.Children Group.Clip Group.Sort Layer.Fixed Layer.Parallax
Camera.Offset Camera.Pos Camera.Rotation Camera.Scene Camera.ToScreen Camera.ToWorld Camera.View Camera.Viewport Camera.Zoom
Image.Sheet Image.Size Image.SpacedSheet Texture.Image Texture.PNG Animation.Duration`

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
