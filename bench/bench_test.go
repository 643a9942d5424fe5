//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// madeUp returns a run in which every figure of a row is cost(row).
func madeUp(sec section, cost func(row) float64) run {
	r := run{Rows: map[string]meter.Result{}}
	for _, of := range sec.rows {
		values := meter.Values{}
		for _, key := range append(meter.Keys(), codeBytes, brotliBytes) {
			values[key] = cost(of)
		}
		r.Rows[of.id()] = meter.Result{Samples: []meter.Sample{{Values: values}}}
	}
	return r
}

func TestVerdictsFollowTheFigures(t *testing.T) {
	sec := crowdSection()
	for ours, want := range map[float64]string{4: "aim met", 8: "pass", 8.1: "**miss**"} {
		r := madeUp(sec, func(of row) float64 { return map[string]float64{scenes: ours, pixi: 20, phaser4: 12}[of.site] })
		bulk := sec.targets(r)[0]
		if bulk.verdict() != want || !strings.Contains(bulk.what, gpuLayerLabel) {
			t.Errorf("%v ms against 12: %s for %q, want %s", ours, bulk.verdict(), bulk.what, want)
		}
		delete(r.Rows, noRaster().crowd("", pixi, "fast", 200_000).id())
		if got := sec.targets(r)[0].verdict(); got != "not measured" {
			t.Errorf("with a peer missing: %s", got)
		}
	}
}

func TestASortedCrowdIsJudgedAgainstItsOwnUnsortedRow(t *testing.T) {
	sec := sortedSection()
	r := madeUp(sec, func(of row) float64 {
		switch {
		case of.site != scenes:
			return 100
		case strings.Contains(of.query, "variant=vector"):
			return map[bool]float64{false: 2, true: 5}[strings.Contains(of.query, "sort=y")]
		}
		return map[bool]float64{false: 4, true: 5}[strings.Contains(of.query, "sort=y")]
	})
	for i, want := range []string{"2.5x **miss**", "1.25x aim met", "20x aim met"} {
		if target := sec.targets(r)[i]; target.measured()+" "+target.verdict() != want {
			t.Errorf("%s: %s %s, want %s", target.what, target.measured(), target.verdict(), want)
		}
	}
}

func TestSectionsJudgeOnlyWhatTheyMeasure(t *testing.T) {
	for _, sec := range sections() {
		r := madeUp(sec, func(row) float64 { return 1 })
		if len(r.Rows) != len(sec.rows) {
			t.Errorf("%s: two rows share an id", sec.name)
		}
		unmeasured := sec.targets(run{})
		for i, target := range sec.targets(r) {
			if target.verdict() == "not measured" || unmeasured[i].verdict() != "not measured" {
				t.Errorf("%s: %s with every row, and %s with none", target.what, target.verdict(), unmeasured[i].verdict())
			}
		}
	}
}

func TestPublishRewritesOnlyItsRegions(t *testing.T) {
	dir := t.TempDir()
	out := outputsIn(dir, dir)
	file := out.page
	publishOver := func(page string, stored results) (string, error) {
		if err := os.WriteFile(file, []byte(page), 0o666); err != nil {
			t.Fatal(err)
		}
		err := publish(out, stored)
		data, _ := os.ReadFile(file)
		return string(data), err
	}
	stored := results{}
	for _, sec := range sections() {
		stored[sec.name] = madeUp(sec, func(r row) float64 { return float64(r.width) })
	}
	if err := stored.save(out.results); err != nil {
		t.Fatal(err)
	}
	loaded, err := loadResults(out.results)
	if err != nil {
		t.Fatal(err)
	}
	page, err := publishOver("Before.\n<!-- bench:idle -->\nstale\n<!-- /bench:idle -->\nAfter.\n", stored)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(page, "Before.\n") || !strings.Contains(page, "<!-- /bench:idle -->\nAfter.\n") || strings.Contains(page, "stale") || strings.Contains(page, "NaN") {
		t.Error(page)
	}
	if again, _ := publishOver(page, loaded); again != page {
		t.Error("the stored figures gave another page")
	}
	if _, err := os.Stat(filepath.Join(dir, "images", "bench-canvas.svg")); err != nil {
		t.Error(err)
	}
	targets := readText(t, out.targets)
	if !strings.Contains(targets, targetTable(stored)) || strings.Contains(page, "bench:targets") {
		t.Errorf("the table of targets belongs in targets.md alone, which has:\n%s", targets)
	}
	const unclosed = "<!-- bench:idle -->\nProse.\n"
	if page, err := publishOver(unclosed, stored); err == nil || page != unclosed {
		t.Errorf("an unclosed region gave %v and %q", err, page)
	}
}

func TestPagesShowTheStoredFigures(t *testing.T) {
	repo := outputsIn(filepath.Join("..", "docs"), ".")
	stored, err := loadResults(repo.results)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	fresh := outputsIn(dir, dir)
	copies := map[string]string{repo.page: fresh.page, repo.targets: fresh.targets}
	for from, to := range copies {
		if err := os.WriteFile(to, []byte(readText(t, from)), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := publish(fresh, stored); err != nil {
		t.Fatal(err)
	}
	for from, to := range copies {
		if readText(t, from) != readText(t, to) {
			t.Errorf("%s differs from results.json: run go run ./bench --render", from)
		}
	}
}

// readText returns a file's text with the same line ends on every system.
func readText(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
