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

// section is a set of rows that are measured together, and the tables and targets that are made from them.
type section struct {
	name, title string
	rows        []row
	// flags are for a browser of the section's own.
	flags []string
	// onDisplay runs the rows, and a browser of their own, in windows on Mesa's software driver.
	onDisplay bool
	// measureSize asks for the size of the code that each row fetched.
	measureSize bool
	write       func(*sheet)
	targets     func(run) []target
}

func sections() []section {
	return []section{
		idleSection(), officeSection(), crowdSection(), sortedSection(), rasterSection(), scalingSection(), moversSection(),
		effectsSection(), stepsSection(), canvasSection(), presentSection(), desktopSection(), sizeSection(),
	}
}

// outputs names the files that a run writes.
type outputs struct {
	results, targets string
	// page is the manual's page. Its charts go into images beside it.
	page string
}

// outputsIn puts the page in docs, and the benchmark's own files in bench.
func outputsIn(docs, bench string) outputs {
	return outputs{
		results: filepath.Join(bench, "results.json"),
		targets: filepath.Join(bench, "targets.md"),
		page:    filepath.Join(docs, "performance.md"),
	}
}

// region is a generated part of a Markdown file.
type region struct{ name, title, text string }

// publish rewrites the marked regions of the page and of the table of targets, and the charts.
func publish(out outputs, stored results) error {
	regions := []region{{"machine", "Hardware and versions", describeMachines(stored)}}
	images := map[string]string{}
	for _, sec := range sections() {
		if r, ok := stored[sec.name]; ok {
			s := &sheet{run: r, images: images}
			sec.write(s)
			for _, row := range sec.rows {
				if reason := r.Failures[row.id()]; reason != "" {
					s.paragraph("Not measured: %s (`%s`).", row.label, strings.ReplaceAll(reason, "`", "'"))
				}
			}
			regions = append(regions, region{sec.name, sec.title, s.text.String()})
		}
	}
	page, err := fillFile(out.page, "Performance", regions...)
	if err != nil {
		return err
	}
	targets, err := fillFile(out.targets, "Targets", region{"targets", "Results", targetTable(stored)})
	if err != nil {
		return err
	}
	for name, svg := range images {
		if err := replaceFile(filepath.Join(filepath.Dir(out.page), name), []byte(svg)); err != nil {
			return err
		}
	}
	return errors.Join(replaceFile(out.page, []byte(page)), replaceFile(out.targets, []byte(targets)))
}

// fillFile returns a file's text with its regions filled. A missing file starts with the title.
func fillFile(file, title string, regions ...region) (string, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte("# " + title + "\n")
	} else if err != nil {
		return "", err
	}
	text := string(data)
	for _, r := range regions {
		text, err = fillRegion(text, r.name, r.title, r.text)
		if err != nil {
			return "", fmt.Errorf("%s: %w", file, err)
		}
	}
	return text, nil
}

// fillRegion replaces the text between a region's marks, or appends the region under a heading.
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
			s.paragraph("Measured %s.", setting)
		} else {
			s.paragraph("Measured (%s) %s.", strings.Join(names[setting], ", "), setting)
		}
	}
	slices.Sort(versions)
	s.paragraph("Versions: %s.", strings.Join(slices.Compact(versions), "; "))
	s.paragraph("Pages are 1280x720 at pixel ratio 1 unless stated. A figure with a range is the median of several interleaved runs; "+
		"the others may be a single run. † marks a row during which other programs took over %d ms of CPU per second.", disturbedAt)
	return s.text.String()
}
