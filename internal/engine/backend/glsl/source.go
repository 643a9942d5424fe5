//go:build !js

package glsl

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

//go:embed *.glsl
var files embed.FS

// TableUniforms names the sampler of each table.
var TableUniforms = [frame.Tables]string{
	frame.Poses: "uPoses", frame.Looks: "uLooks", frame.Entries: "uEntries", frame.Containers: "uContainers",
	frame.Motions: "uMotions", frame.Params: "uParams", frame.Materials: "uMaterials",
	frame.GroupMaterials: "uGroupMaterials", frame.Triangles: "uTriangles", frame.Order: "uOrder",
}

// Program is the text of two shaders, without their first lines.
type Program struct{ defines, vertex, fragment string }

// Source returns a program's shaders. The version is "300 es" or "330 core".
func (p Program) Source(version string) (vertex, fragment string) {
	head := "#version " + version + "\n" + p.defines
	return head + "#define VARYING out\n" + p.vertex, head + "#define VARYING in\n" + p.fragment
}

// Blit returns the program of frame.OpBlit.
func Blit() Program { return Program{vertex: read(BlitVertex), fragment: read(BlitFragment)} }

// Sprites returns the program of a draw. With frame.HasMaterials it holds some of the game's shaders, given by their indexes.
func Sprites(features frame.Features, blend frame.Blend, shaders []*frame.Shader, indexes []int) Program {
	p := Program{
		defines: fmt.Sprintf("#define FEATURES %d\n#define BACKDROP_BLEND %d\n", features, Backdrop(blend)),
		vertex:  read(SpriteVertex), fragment: read(SpriteFragment),
	}
	if features&frame.HasMaterials == 0 {
		return p
	}
	shading := read("material material.frag")
	if len(indexes) > 0 {
		p.defines += "#define HAS_SHADERS\n"
		shading = read("material shading material.frag")
		cases := ""
		for _, index := range slices.Backward(indexes[1:]) {
			cases += fmt.Sprintf("if (shader == %du) return s%[1]d_main();\n", index)
		}
		for _, index := range indexes {
			shading += prefixed(shaders, index)
		}
		shading += fmt.Sprintf("vec4 runShader(uint shader) {\n%sreturn s%d_main();\n}\n", cases, indexes[0])
	}
	p.vertex, p.fragment = beforeMain(p.vertex, read("material material.vert")), beforeMain(p.fragment, shading)
	return p
}

// Pass returns the program of a filter's pass.
func Pass(shader int32, variant frame.PassVariant, blend frame.Blend, shaders []*frame.Shader) Program {
	shade, own := "inColor", ""
	if shader != frame.CopyShader {
		shade, own = fmt.Sprintf("s%d_main", shader), prefixed(shaders, int(shader))
	}
	return Program{
		defines:  fmt.Sprintf("#define VARIANT %d\n#define BACKDROP_BLEND %d\n#define SHADE %s\n", variant, Backdrop(blend), shade),
		vertex:   read("pass.vert"),
		fragment: read("precision constants pass shading backdrop") + own + read("pass.frag"),
	}
}

// Backdrop returns a blend mode if it reads the backdrop, and otherwise 0. Only such a mode needs a program of its own.
func Backdrop(blend frame.Blend) frame.Blend {
	if blend.ReadsBackdrop() {
		return blend
	}
	return 0
}

func prefixed(shaders []*frame.Shader, index int) string {
	return "\n" + strings.ReplaceAll(shaders[index].GLSL, "$", fmt.Sprintf("s%d_", index)) + "\n"
}

func beforeMain(shader, code string) string {
	return strings.Replace(shader, "void main()", "\n"+code+"\nvoid main()", 1)
}

func read(shader Shader) string {
	var text strings.Builder
	for name := range strings.FieldsSeq(string(shader)) {
		file, err := files.ReadFile(name + ".glsl")
		if err != nil {
			panic(err) // the names are constants
		}
		text.Write(file)
	}
	return text.String()
}
