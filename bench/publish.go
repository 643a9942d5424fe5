//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// section is a set of rows that are measured together, and what is made of them.
type section struct {
	name, title string
	rows        []row
	// weigh asks for the size of the code that each row fetched.
	weigh   bool
	write   func(*sheet)
	targets func(run) []target
}

func sections() []section {
	return []section{idleSection(), officeSection(), crowdSection(), rasterSection(), scalingSection(), stepsSection(), canvasSection(), sizeSection()}
}

// publish rewrites the marked regions of performance.md in dir, and their charts.
func publish(dir string, stored results) error {
	file := filepath.Join(dir, "performance.md")
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte("# Performance\n")
	} else if err != nil {
		return err
	}
	type region struct{ name, title, text string }
	regions := []region{{"machine", "Hardware and versions", describeMachines(stored)}, {"targets", "Targets", targetTable(stored)}}
	images := map[string]string{}
	for _, sec := range sections() {
		if r, ok := stored[sec.name]; ok {
			s := &sheet{run: r, images: images}
			sec.write(s)
			for _, row := range sec.rows {
				if reason := r.Failures[row.id()]; reason != "" {
					s.say("Not measured: %s (`%s`).", row.label, strings.ReplaceAll(reason, "`", "'"))
				}
			}
			regions = append(regions, region{sec.name, sec.title, s.text.String()})
		}
	}
	page := string(data)
	for _, r := range regions {
		if page, err = fillRegion(page, r.name, r.title, r.text); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	for name, svg := range images {
		if err := replaceFile(filepath.Join(dir, name), []byte(svg)); err != nil {
			return err
		}
	}
	return replaceFile(file, []byte(page))
}

// fillRegion replaces what stands between a region's marks, or appends the region under a heading.
func fillRegion(page, name, title, text string) (string, error) {
	begin, end := "<!-- bench:"+name+" -->", "<!-- /bench:"+name+" -->"
	filled := begin + "\n\n" + strings.TrimSpace(text) + "\n\n" + end
	before, rest, begins := strings.Cut(page, begin)
	_, after, ends := strings.Cut(rest, end)
	switch {
	case !begins && !strings.Contains(page, end):
		return strings.TrimRight(page, "\n") + "\n\n## " + title + "\n\n" + filled + "\n", nil
	case !ends:
		return "", fmt.Errorf("%s must be followed by %s", begin, end)
	}
	return before + filled + after, nil
}

func targetTable(stored results) string {
	cells := [][]string{{"target", "measured", "must", "aim", "result"}}
	for _, sec := range sections() {
		for _, t := range sec.targets(stored[sec.name]) {
			cells = append(cells, []string{t.what, t.measured(), t.bound(t.must), t.bound(t.aim), t.verdict()})
		}
	}
	var s sheet
	s.grid(cells)
	return s.text.String()
}

// describeMachines gives one paragraph for each setting that a stored section was measured in.
func describeMachines(stored results) string {
	var settings, versions []string
	names := map[string][]string{}
	for _, name := range sectionNames() {
		r, ok := stored[name]
		if !ok {
			continue
		}
		m := r.Machine
		setting := fmt.Sprintf("on %s with %d cores of %s, %s, %s. GL renderer: %s", r.Date, m.Cores, m.CPU, m.OS,
			strings.Join(append([]string{m.Browser}, r.Flags...), " "), m.Renderer)
		if m.Software {
			setting += ", which is **software, not a GPU**"
		}
		if m.PowerSource == "" {
			setting += ". No power source could be read, so these are CPU times, not energy"
		} else {
			setting += ". Watts are from " + m.PowerSource
		}
		if names[setting] == nil {
			settings = append(settings, setting)
		}
		names[setting] = append(names[setting], "`"+name+"`")
		versions = append(versions, r.Versions...)
	}
	var s sheet
	for _, setting := range settings {
		if len(settings) == 1 {
			s.say("Measured %s.", setting)
		} else {
			s.say("Measured (%s) %s.", strings.Join(names[setting], ", "), setting)
		}
	}
	slices.Sort(versions)
	s.say("Versions: %s.", strings.Join(slices.Compact(versions), "; "))
	s.say("Pages are 1280x720 at pixel ratio 1 unless stated. A figure with a range is the median of several interleaved runs; "+
		"the others may be a single run. † marks a row during which other programs took over %d ms of CPU a second.", disturbedAt)
	return s.text.String()
}
