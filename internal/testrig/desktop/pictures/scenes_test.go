//go:build drowse_desktop && linux

package pictures

import (
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/format/picture"
	"github.com/drowse-engine/drowse/internal/engine/frame"
	"github.com/drowse-engine/drowse/internal/testrig/law"
	"github.com/drowse-engine/drowse/internal/testrig/shaded"
	"github.com/drowse-engine/drowse/internal/testrig/textures"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed of the damage law")
	seeds     = flag.Uint64("seeds", 1, "the number of seeds")
)

func play(t *testing.T, config drowse.Config, setup func(*drowse.App) error, options drowsetest.Options) (g *drowsetest.Game, m *mirror) {
	g = drowsetest.Run(t, config, func(app *drowse.App) error {
		m = newMirror(t, app)
		return setup(app)
	}, options)
	return g, m
}

// TestTheDamageLaw has the bounds of the same test in Chromium.
func TestTheDamageLaw(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		for i, theme := range law.Themes {
			t.Run(fmt.Sprintf("%s/seed=%d", theme.Name, seed), func(t *testing.T) {
				upright := (seed+uint64(i))%2 == 1 && !theme.Slanted
				g, m := play(t, law.Config, func(app *drowse.App) error {
					law.Serve(app, theme, seed, upright)
					return nil
				}, drowsetest.Options{Size: theme.Size})
				const stretch = 13
				script, compared := theme.Script(seed, law.ServedSteps), 0
				for step := 0; step < 4*stretch || compared == 0 && step < law.ServedSteps; step++ {
					g.Send("step", strconv.Itoa(step))
					g.Step()
					if step%stretch != stretch-1 {
						continue
					}
					g.Settle()
					var allowed limits
					if !upright {
						allowed.software = 10_000
						if slices.ContainsFunc(script[:step+1], law.Step.Isolates) {
							allowed.redraw = 500
						}
					}
					if !picture.IsBlank(m.check(g, fmt.Sprint("after step ", step), allowed)) {
						compared++
					}
				}
				if compared == 0 {
					t.Error("every picture was blank")
				}
			})
		}
	}
}

func TestShaders(t *testing.T) {
	for name, build := range shaded.Scenes {
		t.Run(name, func(t *testing.T) {
			var allowed limits
			if name == "lights" { // a GPU rounds a rotated quad's corners, which shows at a cone's tip
				allowed.software = 100
			}
			g, m := play(t, shaded.Config, build, drowsetest.Options{Size: geom.V(320, 240)})
			m.check(g, "at first", allowed)
			m.resize(image.Pt(644, 480))
			g.Resize(geom.V(322, 240), 2)
			m.check(g, "at a pixel ratio of 2", allowed)
		})
	}
}

func TestTextures(t *testing.T) {
	assets := t.TempDir()
	if err := textures.WriteRingFont(assets); err != nil {
		t.Fatal(err)
	}
	g, m := play(t, textures.Config, textures.Serve, drowsetest.Options{Assets: os.DirFS(assets), Size: geom.V(256, 192), PixelRatio: 1.25})
	for scene, slanted := range map[string]int{"mipmaps": 100, "rotated tiles": 0, "stamps": 520, "loaded fields": 0, "made fields": 0} {
		g.Send("scene", scene)
		for step := range 3 {
			g.Send("step", "")
			g.Settle()
			m.check(g, fmt.Sprintf("at step %d of %s", step, scene), limits{software: slanted})
		}
	}
}

func TestASmallCanvasIsEnlarged(t *testing.T) {
	for name, limit := range map[string]drowse.Limits{"squares": {PixelArt: true}, "smooth": {RenderScale: 0.4}} {
		t.Run(name, func(t *testing.T) {
			var sprite drowse.Sprite
			g, m := play(t, shaded.Config, func(app *drowse.App) error {
				app.SetPower(drowse.Power{Always: limit})
				app.Camera().SetZoom(3)
				sprite = app.NewLayer().NewSprite(app.NewImage(shaded.Blotches(30, 20)))
				sprite.SetPos(app.Camera().Pos())
				return nil
			}, drowsetest.Options{Size: geom.V(641, 400)})
			for range 5 {
				sprite.Move(geom.V(3, 2))
				g.Step()
			}
			shown, canvas, enlarge := m.check(g, "after a walk", limits{}), g.Picture(), m.last.Enlarge
			if enlarge < 2 || picture.IsBlank(canvas) {
				t.Fatalf("the canvas is blank, or enlarged only %v times", enlarge)
			}
			// A sprite of blotches that is one canvas pixel out of place differs by far more.
			small, tolerance := image.NewRGBA(canvas.Rect.Inset(1)), map[string]int{"smooth": 110}[name]
			for y := small.Rect.Min.Y; y < small.Rect.Max.Y; y++ {
				for x := small.Rect.Min.X; x < small.Rect.Max.X; x++ {
					small.Set(x, y, shown.At(int((float32(x)+0.5)*enlarge), int((float32(y)+0.5)*enlarge)))
				}
			}
			m.compare("the enlarged canvas differs", frame.Copy(small).Image, frame.Copy(canvas.SubImage(small.Rect)).Image, tolerance, 0)
		})
	}
}

func TestARefusedShaderIsNamed(t *testing.T) {
	_, m := play(t, shaded.Config, func(*drowse.App) error { return nil }, drowsetest.Options{Size: geom.V(64, 64)})
	f := m.last
	f.Shaders = []*frame.Shader{{Name: "game.Good", GLSL: "vec4 $main() { return vec4(1); }"}, {Name: "game.Bad", GLSL: "vec4 $main() { return 1?; }"}}
	f.Commands = []frame.Command{{Op: frame.OpDraw, Box: f.View, Features: frame.HasMaterials, Materials: 3}}
	if m.window.Render(&f) || m.Err == nil || !strings.Contains(m.Err.Error(), "cannot compile the shader game.Bad:\n") {
		t.Errorf("the error is %v", m.Err)
	}
	m.Err = nil
}
