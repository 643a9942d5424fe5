//go:build drowse_desktop && !js

package opengl

import (
	"fmt"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// programs compiles each program when it is first needed.
type programs struct {
	shaders []*frame.Shader
	frame   int
	current *program
	blit    *program
	sprites map[spriteKey]*program
	bundles map[spriteKey]*glsl.Bundles // under keys without a bundle
	passes  map[passKey]*program
}

type spriteKey struct {
	features frame.Features
	backdrop frame.Blend
	bundle   *glsl.Bundle
}

type passKey struct {
	shader   int32
	variant  frame.PassVariant
	backdrop frame.Blend
}

// startFrame starts all the programs that a frame lacks, so that the driver can compile them side by side.
func (ps *programs) startFrame(f *frame.Frame) {
	if ps.sprites == nil {
		ps.sprites, ps.bundles, ps.passes = map[spriteKey]*program{}, map[spriteKey]*glsl.Bundles{}, map[passKey]*program{}
	}
	ps.shaders = f.Shaders
	ps.frame++
	for i := range f.Commands {
		switch c := &f.Commands[i]; c.Op {
		case frame.OpDraw:
			ps.forSprites(c)
		case frame.OpPass:
			ps.forPass(f.Passes[c.First].PassSetup, c.Blend)
		}
	}
}

func (ps *programs) forBlit() *program {
	if ps.blit == nil {
		ps.blit = ps.start(glsl.Blit(), nil)
	}
	return ps.blit
}

func (ps *programs) forSprites(c *frame.Command) *program {
	key := spriteKey{features: c.Features, backdrop: glsl.Backdrop(c.Blend)}
	if c.Features&frame.HasMaterials != 0 {
		if ps.bundles[key] == nil {
			ps.bundles[key] = &glsl.Bundles{}
		}
		key.bundle = ps.bundles[key].Choose(c.Materials, len(ps.shaders), ps.frame)
	}
	p := ps.sprites[key]
	if p == nil {
		p = ps.startSprites(key)
		ps.sprites[key] = p
	}
	return p
}

func (ps *programs) startSprites(key spriteKey) *program {
	source := func(indexes []int) glsl.Program { return glsl.Sprites(key.features, key.backdrop, ps.shaders, indexes) }
	if key.bundle == nil {
		return ps.start(source(nil), nil)
	}
	return ps.start(source(key.bundle.Indexes), func() string {
		var all, refused []string
		for _, index := range key.bundle.Indexes {
			all = append(all, ps.shaders[index].Name)
			if !isLinked(link(source([]int{index}))) {
				refused = append(refused, ps.shaders[index].Name)
			}
		}
		if len(refused) == 0 {
			refused = all
		}
		return strings.Join(refused, ", ")
	})
}

func (ps *programs) forPass(setup frame.PassSetup, blend frame.Blend) *program {
	key := passKey{setup.Shader, setup.Variant, glsl.Backdrop(blend)}
	p := ps.passes[key]
	if p == nil {
		var blame func() string
		if shader := key.shader; shader != frame.CopyShader {
			blame = func() string { return ps.shaders[shader].Name }
		}
		p = ps.start(glsl.Pass(key.shader, key.variant, key.backdrop, ps.shaders), blame)
		ps.passes[key] = p
	}
	return p
}

// start hands a program to the driver, and does not wait for it. Blame names the Go function at fault, and may be nil.
func (ps *programs) start(source glsl.Program, blame func() string) *program {
	return &program{owner: ps, id: link(source), blame: blame}
}

func (p *program) refusal() error {
	name := ""
	if p.blame != nil {
		name = " " + p.blame()
	}
	return fmt.Errorf("this device (%s) cannot compile the shader%s:\n%s", Driver(), name, logOf(p.id))
}
