package shaded

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/engine/ext/effect"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// many has more shaders than a frame.ShaderSet has bits. Each paints a red of its own.
func many(app *drowse.App) error {
	const count = frame.ShaderSetBits + 8
	layer, img := app.NewLayer(), app.NewImage(Blotches(12, 10))
	for i := range count {
		var s effect.Shading
		s.Reset(&frame.Shader{
			Name: "red" + strconv.Itoa(i),
			GLSL: "vec4 $main() { return vec4(" + strconv.Itoa(i) + ".0 / " + strconv.Itoa(count) + ".0, 0, 0, 1); }",
			Bind: func() frame.Bound {
				return frame.Bound{Load: func([]uint32) {}, Run: func(*frame.Fragment) [4]float32 { return [4]float32{float32(i) / count, 0, 0, 1} }}
			},
		})
		sprite := layer.NewSprite(img)
		sprite.SetPos(geom.V(20+i%10*20, 20+i/10*20))
		effect.NodeTarget(sprite.Node).SetShading(&s)
	}
	return nil
}
