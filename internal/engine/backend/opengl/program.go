//go:build drowse_desktop && !js

package opengl

import (
	"slices"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/drowse-engine/drowse/internal/engine/backend/glsl"
	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// program skips setting a uniform to the value that it has, as most of a patched frame's draws would.
type program struct {
	owner *programs
	id    uint32
	blame func() string
	ready bool

	uTarget, uFirst, uProjections, uRotation, uCorner, uFrom, uPass, uBox int32
	// reads says whether it uses a pass's input, original and mask.
	reads [3]bool

	target            [2]int32
	projections, next []float32
}

func link(source glsl.Program) uint32 {
	id := gl.CreateProgram()
	vertex, fragment := source.Source("330 core")
	attach(id, gl.VERTEX_SHADER, vertex)
	attach(id, gl.FRAGMENT_SHADER, fragment)
	gl.BindFragDataLocation(id, 0, gl.Str("color\x00"))
	gl.LinkProgram(id)
	return id
}

func attach(program, kind uint32, source string) {
	shader := gl.CreateShader(kind)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader) // it lives as long as the program
}

func isLinked(program uint32) bool {
	var status int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &status)
	return status == gl.TRUE
}

// logOf returns what the driver has said about a program and its shaders.
func logOf(program uint32) string {
	var shaders [2]uint32
	var length int32
	text := make([]byte, 4096)
	gl.GetProgramInfoLog(program, int32(len(text)), &length, &text[0])
	logs := []string{string(text[:length])}
	gl.GetAttachedShaders(program, int32(len(shaders)), nil, &shaders[0])
	for _, shader := range shaders {
		gl.GetShaderInfoLog(shader, int32(len(text)), &length, &text[0])
		logs = append(logs, string(text[:length]))
	}
	return strings.TrimSpace(strings.Join(logs, "\n"))
}

// use makes the program current. The first call waits for the driver.
func (p *program) use() (*program, error) {
	if p.owner.current == p {
		return p, nil
	}
	if !p.ready && !isLinked(p.id) {
		return nil, p.refusal()
	}
	gl.UseProgram(p.id)
	p.owner.current = p
	if !p.ready {
		p.findUniforms()
	}
	return p, nil
}

func (p *program) findUniforms() {
	find := func(name string) int32 { return gl.GetUniformLocation(p.id, gl.Str(name+"\x00")) }
	for unit, name := range glsl.TableUniforms {
		gl.Uniform1i(find(name), int32(unit))
	}
	gl.Uniform1i(find("uAtlas"), int32(glsl.AtlasUnit))
	gl.Uniform1i(find("uSource"), int32(glsl.SourceUnit))
	for i, name := range []string{"uInput", "uOriginal", "uMask"} {
		p.reads[i] = find(name) >= 0
		gl.Uniform1i(find(name), int32(glsl.InputUnit+i))
	}
	p.uTarget, p.uFirst, p.uProjections, p.uRotation = find("uTarget"), find("uFirst"), find("uProjections"), find("uRotation")
	p.uCorner, p.uFrom, p.uPass, p.uBox = find("uCorner"), find("uFrom"), find("uPass"), find("uBox")
	p.ready = true
}

func (p *program) setTarget(t *target) {
	if size := [2]int32{t.width, t.height}; size != p.target {
		p.target = size
		gl.Uniform3f(p.uTarget, float32(t.width), float32(t.height), 1)
	}
}

func (p *program) setProjections(projections []frame.Projection) {
	if len(projections) == 0 {
		return
	}
	if p.uRotation >= 0 {
		gl.Uniform4fv(p.uRotation, 1, &projections[0].Rotation.Axis.X)
	}
	p.next = p.next[:0]
	for _, projection := range projections {
		p.next = append(p.next, projection.Scale, projection.Offset.X, projection.Offset.Y, projection.Time)
	}
	if !slices.Equal(p.next, p.projections) {
		p.projections, p.next = p.next, p.projections
		gl.Uniform4fv(p.uProjections, int32(len(projections)), &p.projections[0])
	}
}
