//go:build !js

package main

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

const (
	frameDir = "internal/engine/frame"
	glslDir  = "internal/engine/backend/glsl"
	webglDir = "internal/engine/backend/webgl"
)

// gpuFiles is what the renderers share with package frame.
func gpuFiles(src *source) []*file {
	frame, glsl := src.pkg(frameDir), src.pkg(glslDir)
	checkBlends(frame)
	checkMasks(frame)
	checkRecords(frame, src.pkg("."))
	return []*file{shaderConstants(frame, glsl), webglConstants(frame, glsl, src.pkg(webglDir)), webglShaders(glsl)}
}

func shaderConstants(frame, glsl pkg) *file {
	f := glslFile{newFile(glslDir + "/constants.glsl")}
	f.section("frame.Features")
	for _, name := range frame.enum("Features", "ShaderFeatures") {
		f.define(shout(name), "((FEATURES & %d) != 0)", frame.integer(name))
	}
	f.section("frame.Blend")
	f.uints(frame, "Blend", frame.enum("Blend")...)
	f.section("frame.Kind")
	f.uints(frame, "Kind", frame.enum("Kind")...)
	f.section("frame.Bits")
	f.uints(frame, "", frame.enum("Bits")...)
	f.section("Other constants of package frame")
	f.uints(frame, "", "BlendShift", "AddressBits", "AddressMask", "InfoProjectionMask", "InfoBlendShift", "InfoMesh", "MaxProjections")
	f.uints(frame, "", "GutterLeft", "GutterTop", "GutterRight", "GutterBottom", "ShapeParamsAt", "ShapePointsAt")
	f.floats(frame, "SnapBias", "TexelBias", "PageSize", "Far", "LeastRepeatScale", "FullCircle", "Subpixels", "ClipBiasX", "ClipBiasY")
	f.uints(frame, "", "SampleLevels", "SampleField", "LevelsShift")
	f.floats(frame, "LeastLevel", "CoverageBias", "ShadedFringe", "LeastTexels")
	entry, container := frame.layout("Entry"), frame.layout("Container")
	f.define("ENTRY_TEXELS", "%du", entry.size/texelSize)

	f.section("Texel i of a table")
	f.define("fetch(table, i)", "texelFetch(table, ivec2((i) & %du, (i) >> %d), 0)", glsl.integer("TableWidth")-1, glsl.integer("TableWidthBits"))
	f.record("Pose", frame.layout("Pose"), "Poses", "Pos", "Rotation", "Tint")
	f.record("Look", frame.layout("Look"), "Looks", "Scale", "Origin", "Bits", "Parent", "Z")
	f.record("Motion", frame.layout("Motion"), "Motions", "Velocity", "Spin", "Period", "Start", "FPS", "Frames", "Age", "Left", "Angle", "Phase")
	f.record("Container", container, "Containers", "Matrix.X", "Matrix.Y", "Matrix.T", "Tint", "Info")
	f.record("Bounds", container, "Containers", "Clip.Min", "Clip.Max") // apart, since few draws clip
	f.record("Entry", entry, "Entries", "Size", "Offset", "X", "Y", "W", "H", "Page", "Kind", "Linear", "Gutter", "Margins")
	margins := entry.numbers("Margins")[0]
	f.define("SAMPLING_DATA", "entry%d.%s", margins.offset/texelSize, component(margins)) // all four bytes
	f.record("Shape", frame.layout("ShapeParams"), "Entries", "Fill", "Stroke", "StrokeWidth", "Radius", "Middle", "Half")
	f.record("Header", frame.layout("ParamsHeader"), "Params", "Shader", "Clock", "Owner", "Margin")
	f.record("Material", frame.layout("Material"), "Materials", "Params", "Fill", "Margin")
	f.record("Inherited", frame.layout("Material"), "GroupMaterials", "Params", "Fill", "Margin")
	f.record("Triangle", frame.layout("Triangle"), "Triangles", "A", "B", "C", "UVA", "UVB", "UVC", "ColorA", "ColorB", "ColorC")
	f.uniform(frame.layout("Projection"), "projection", "Scale", "Offset", "Time")
	f.uniform(frame.layout("Rotation"), "uRotation", "Axis", "Shift")
	f.section("frame.PassVariant")
	for _, name := range frame.enum("PassVariant") {
		f.define(shout(name), "((VARIANT & %d) != 0)", frame.integer(name))
	}
	f.uniforms("Pass", frame.layout("PassUniforms"), "InputShift", "InputSize", "OriginalShift", "OriginalSize", "Ratio", "Level", "Reach", "Step",
		"Place.X", "Place.Y", "Place.T", "Grid", "ViewMin", "ViewSize", "Size", "Scale", "Params", "Tint", "AxisX", "AxisY", "MaskShift", "Inverted")
	return f.file
}

func webglConstants(frame, glsl, webgl pkg) *file {
	f := newJS(webglDir + "/constants.js")
	tables := frame.enum("Table", "Tables")
	f.constants(frame, "Op", frame.enum("Op")...)
	f.constants(frame, "Blend", frame.enum("Blend")...)
	f.constants(frame, "Table", tables...)
	f.constants(frame, "", "Tables", "Canvas", "PageSize", "ShaderFeatures", "HasMaterials", "ShaderSetBits")
	f.constants(glsl, "", "TableWidth", "AtlasUnit", "SourceUnit", "InputUnit", "OriginalUnit", "MaskUnit")
	f.constants(frame, "", "CopyShader")
	f.layout(frame.layout("Command"), 4)
	f.layout(frame.layout("Box"), 4)
	f.layout(frame.layout("PassSetup"), 4)
	f.export("PASS_UNIFORMS_LENGTH", frame.layout("PassUniforms").size/4)
	projection := frame.layout("Projection")
	f.export("PROJECTION_LENGTH", strconv.Itoa(projection.size/4))
	f.export("PROJECTION_ROTATION", strconv.Itoa(projection.numbers("Rotation.Axis")[0].offset/4))
	f.constants(webgl, "", "repaintsPart", "repaintsEverything")
	f.layout(webgl.layout("header"), 4, "enlarge")
	f.layout(webgl.layout("upload"), 4)

	f.section("The sampler of each table, by its number.")
	uniforms := map[int64]string{}
	for _, name := range tables {
		n := frame.integer(name)
		frame.require(0 <= n && n < frame.integer("Tables") && frame.integer("Tables") == int64(len(tables)), name, "is %d, but the tables must count from 0 up to Tables", n)
		uniforms[n] = `"` + tableUniform(name) + `"`
	}
	var list []string
	for _, n := range slices.Sorted(maps.Keys(uniforms)) {
		list = append(list, uniforms[n])
	}
	f.export("TABLE_UNIFORMS", "["+strings.Join(list, ", ")+"]")
	return f.file
}

// webglShaders joins the .glsl files as package glsl does. The bundler imports them as text.
func webglShaders(glsl pkg) *file {
	f := newJS(webglDir + "/shaders.js")
	variable := func(name string) string { return strings.ReplaceAll(name, ".", "_") }
	shaders := glsl.enum("Shader")
	names := map[string][]string{}
	for _, shader := range shaders {
		names[shader] = strings.Fields(strings.Trim(glsl.constant(shader).ExactString(), `"`))
	}
	all := slices.Concat(slices.Collect(maps.Values(names))...)
	slices.Sort(all)
	f.line("")
	for _, name := range slices.Compact(all) {
		f.line(`import %s from "../glsl/%s.glsl";`, variable(name), name)
	}
	f.line("")
	for _, shader := range shaders {
		f.export(shout(shader), variable(strings.Join(names[shader], " + ")))
	}
	return f.file
}

// The checks below are for what the engine assumes about the numbers, whatever they are.

func checkBlends(frame pkg) {
	frame.require(frame.integer("Normal") == 0, "Normal", "must be 0, which also means that a record has no mode of its own")
	withoutBackdrop := []string{"Normal", "Add", "Screen", "Multiply", "Replace", "Erase", "Stencil", "Fill"}
	for _, name := range frame.enum("Blend") {
		n := frame.integer(name)
		reads := n >= frame.integer("Overlay") && n <= frame.integer("MultiplyExact")
		frame.require(reads != slices.Contains(withoutBackdrop, name), name, "is on the wrong side of Overlay or MultiplyExact, the first and last modes that read the backdrop")
		frame.require(name == "Fill" || name == "Replace" || n >= 0 && n>>(32-frame.integer("BlendShift")) == 0, name, "does not fit in the bits from BlendShift up")
	}
}

func checkMasks(frame pkg) {
	isLowBits := func(mask int64) bool { return mask > 0 && bits.OnesCount64(uint64(mask)+1) == 1 }
	for _, name := range []string{"IndexMask", "InfoProjectionMask", "ShaderFeatures"} {
		frame.require(isLowBits(frame.integer(name)), name, "must be a run of the lowest bits")
	}
	frame.require(frame.requireDisjoint(frame.enum("Bits")...)>>frame.integer("BlendShift") == 0, "BlendShift", "overlaps a flag of Bits")
	frame.require((frame.integer("InfoProjectionMask")|frame.integer("InfoMesh"))>>frame.integer("InfoBlendShift") == 0, "InfoBlendShift", "overlaps InfoProjectionMask or InfoMesh")
	features := frame.requireDisjoint(frame.enum("Features", "ShaderFeatures")...)
	frame.require(features&^frame.integer("ShaderFeatures") == 0, "ShaderFeatures", "leaves out a feature")
	frame.require(features < 1<<16, "ShaderFeatures", "reaches the upper half, where package scene keeps its own flags")
	gutters := []string{"GutterLeft", "GutterTop", "GutterRight", "GutterBottom"}
	frame.requireDistinct(gutters...)
	for _, name := range gutters {
		frame.require(frame.integer(name) < 8, name, "lies outside the byte Entry.Gutter")
	}
}

func checkRecords(frame, public pkg) {
	frame.require(frame.integer("KindImage") == 0, "KindImage", "must be 0, the kind of a zero Entry")
	frame.require(frame.integer("Canvas") == 0, "Canvas", "must be 0, since the other targets count from 1")
	entry, params := frame.layout("Entry"), frame.layout("ShapeParams")
	params.require(params.size == entry.size, "has %d bytes, but takes the place of an Entry, which has %d", params.size, entry.size)
	frame.require(frame.integer("ShapeParamsAt") > 0 && frame.integer("ShapePointsAt") > frame.integer("ShapeParamsAt"), "ShapeParamsAt", "must lie between a shape's entry and its points")
	frame.require(frame.integer("PointsPerEntry")*8 == int64(entry.size), "PointsPerEntry", "does not fill an Entry of %d bytes", entry.size)
	frame.src.pkg("geom").layout("Vec").requireOrder("the shader reads a shape's points as pairs", "X", "Y")
	frame.layout("Box").requireOrder("its literals have no keys", "X0", "Y0", "X1", "Y1")
	frame.layout("Matrix").requireOrder("its literals have no keys", "X.X", "X.Y", "Y.X", "Y.Y", "T.X", "T.Y")
	pose := frame.layout("Pose")
	pose.require(slices.Equal(pose.fields, public.layout("Pose").fields), "must lie as drowse.Pose does, since Batch.Edit casts one to the other")
}
