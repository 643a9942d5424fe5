//go:build !js

// Package mapcases makes small maps for tests, and reads a folder of maps with reference pictures.
// The folder has cases.tsv, the maps, and expected/ID.png.
package mapcases

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/drowse-engine/drowse/internal/engine/format/picture"
)

// Variable names the folder in the environment.
const Variable = "DROWSE_TILED_CASES"

// Case is one map and how its picture was made.
type Case struct {
	ID, Map, Expected string
	Hidden            []string
	Millis            string
	Origin, Size      string // as the render command takes them
	Strict            bool
}

// Read returns the cases of a folder.
func Read(dir string) ([]Case, error) {
	data, err := os.ReadFile(filepath.Join(dir, "cases.tsv"))
	if err != nil {
		return nil, err
	}
	var header []string
	var cases []Case
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if header == nil {
			header = fields
			continue
		}
		c := map[string]string{}
		for i := range min(len(header), len(fields)) {
			c[header[i]] = fields[i]
		}
		cases = append(cases, Case{
			ID: c["id"], Map: filepath.Join(dir, c["map"]), Expected: filepath.Join(dir, "expected", c["id"]+".png"),
			Hidden: strings.FieldsFunc(c["hidden_layers"], func(r rune) bool { return r == ',' }), Millis: c["time_ms"],
			Origin: c["origin_x"] + "," + c["origin_y"], Size: c["width"] + "x" + c["height"], Strict: c["match"] == "strict",
		})
	}
	return cases, nil
}

// Flags returns those that the render command shares with tmxrasterizer.
func (c Case) Flags() (flags []string) {
	for _, name := range c.Hidden {
		flags = append(flags, "--hide-layer", name)
	}
	if ms, _ := strconv.Atoi(c.Millis); ms > 0 {
		flags = append(flags, "--advance-animations", c.Millis)
	}
	return flags
}

// Match returns an error unless every pixel is within 3/255 or, if not strict, all but 1%
// of the drawn ones are within 8/255.
func Match(got, want *image.RGBA, strict bool) error {
	tolerance, allowed := 3, 0
	if !strict {
		for i := 3; i < len(want.Pix); i += 4 {
			allowed += int(min(want.Pix[i], 1))
		}
		tolerance, allowed = 8, allowed/100
	}
	if d := picture.Compare(got, want, tolerance); d.Off > allowed {
		return fmt.Errorf("%v; %d may be", d, allowed)
	}
	return nil
}
