//go:build !js

package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var module = os.DirFS("../../..")

// edited is the module with the text of its files changed.
type edited func(name, text string) string

func (edit edited) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(module, name) }

func (edit edited) Open(name string) (fs.File, error) {
	text, err := fs.ReadFile(module, name)
	if err != nil {
		return module.Open(name)
	}
	return fstest.MapFS{name: {Data: []byte(edit(name, string(text)))}}.Open(name)
}

func withLF(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// stale returns the generated files that differ from those in the module.
func stale(t *testing.T, module fs.FS) (names []string) {
	t.Helper()
	files, err := generate(module)
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files were generated: %v", len(files), err)
	}
	for name, want := range files {
		got, _ := fs.ReadFile(module, name) // a missing file differs too
		if withLF(string(got)) != want {
			names = append(names, name)
		}
	}
	return names
}

func TestTheGeneratedFilesAreCurrent(t *testing.T) {
	crlf := edited(func(_, text string) string { return strings.ReplaceAll(withLF(text), "\n", "\r\n") })
	for checkout, module := range map[string]fs.FS{"this checkout": module, "a CRLF checkout": crlf} {
		for _, name := range stale(t, module) {
			t.Errorf("in %s, %s is stale: run go generate ./internal/tools/constgen", checkout, name)
		}
	}
}

func TestAChangeInGoIsCopiedOrRefused(t *testing.T) {
	const records, entries, frames = frameDir + "/record.go", frameDir + "/entry.go", frameDir + "/frame.go"
	for _, c := range []struct{ file, from, to, wantText, wantError string }{
		{file: frames, from: "OpTarget Op = iota", to: "OpTarget Op = iota + 40", wantText: "OP_TARGET = 40;"},
		{file: frames, from: "type Command struct {", to: "type Command struct { _ [40]int32", wantText: "COMMAND_OP = 40;"},
		{file: records, from: "type Look struct {", to: "type Look struct { _ [3]uint32; Extra float32", wantText: "LOOK_SCALE uintBitsToFloat(look1.xy)"},
		{file: records, from: "type Look struct {", to: "type Look struct { _ [3]uint32", wantError: "Look has 44 bytes"},
		{file: records, from: "	Velocity geom.Vec", to: "_ [3]uint32; Velocity geom.Vec; _ uint32", wantText: "uintBitsToFloat(uvec2(motion0.w, motion1.x))"},
		{file: records, from: "	Period ", to: "	Cycle ", wantError: "Motion has no field Period"},
		{file: records, from: "type Pose struct {", to: "type Pose struct { _ [4]uint32", wantError: "must lie as drowse.Pose does"},
		{file: records, from: "Normal Blend = iota", to: "Normal Blend = iota + 1", wantError: "Normal must be 0"},
		{file: records, from: "	Overlay\n	Darken\n", to: "	Darken\n	Overlay\n", wantError: "Darken is on the wrong side"},
		{file: records, from: "Bits = 1 << 20", to: "Bits = 1 << 19", wantError: "FlipY has the same value as FlipX"},
		{file: records, from: "Bits = 1 << 20", to: "Bits = 1 << 2", wantError: "FlipY shares a bit"},
		{file: records, from: "MaxProjections = 128", to: "MaxProjections = 512", wantError: "InfoBlendShift overlaps"},
		{file: entries, from: "type ShapeParams struct {", to: "type ShapeParams struct { _ [4]uint32", wantError: "takes the place of an Entry"},
		{file: frameDir + "/box.go", from: "X0, Y0, X1, Y1 int32", to: "X0, X1, Y0, Y1 int32", wantError: "in that order"},
		{file: entries, from: "Page    uint8", to: "Page int8", wantError: "whose type the shader cannot read"},
		{file: platformDir + "/event.go", from: "KeyDown EventKind = iota", to: "KeyDown EventKind = iota + 40", wantText: "EVENT_KEY_DOWN = 40;"},
		{file: platformDir + "/event.go", from: "Hidden State = 1 << iota", to: "Hidden State = 1 + iota", wantError: "shares a bit"},
		{file: deviceDir + "/gamepads.go", from: "type PadReport struct {", to: "type PadReport struct { _ [40]int32", wantText: "PAD_REPORT_INDEX = 40;"},
		{file: webglDir + "/renderer.go", from: "pixelated     int32", to: "pixelated bool", wantError: "pixelated of 1 bytes"},
		{file: webglDir + "/renderer.go", from: "enlarge       float32", to: "enlarge int32", wantError: "reads as another type"},
	} {
		changed := edited(func(name, text string) string {
			if name != c.file {
				return text
			}
			return strings.Replace(withLF(text), c.from, c.to, 1)
		})
		files, err := generate(changed)
		if c.wantError != "" {
			if err == nil || !strings.Contains(err.Error(), c.wantError) || !strings.Contains(err.Error(), c.file+":") {
				t.Errorf("after %q in %s the error is %v, want %q", c.to, c.file, err, c.wantError)
			}
			continue
		}
		found := false
		for _, name := range stale(t, changed) {
			found = found || strings.Contains(files[name], c.wantText)
		}
		if !found {
			t.Errorf("after %q in %s no stale file gains %q", c.to, c.file, c.wantText)
		}
	}
}
