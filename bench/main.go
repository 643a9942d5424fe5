//go:build !js

// Bench measures drowse beside Phaser, PixiJS and Ebitengine, and writes the
// tables and charts of docs/performance.md and the verdicts in targets.md. See README.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/chrome"
	"github.com/drowse-engine/drowse/internal/tools/meter"
)

type settings struct {
	only              []string
	rows, out         string
	repeat, repeatKey int
	stretch           float64
	build, render     bool
	browser           chrome.Options
}

func main() {
	var s settings
	cmd := &cobra.Command{
		Use:           "bench",
		Short:         "Measure drowse beside other engines and rewrite docs/performance.md",
		Example:       "  go run ./bench\n  go run ./bench --only crowd,scaling --repeat 3\n  go run ./bench --only crowd --rows 'drowse|limit'",
		Args:          cobra.NoArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          func(cmd *cobra.Command, _ []string) error { return s.run(cmd.Context()) },
	}
	f := cmd.Flags()
	f.StringSliceVar(&s.only, "only", sectionNames(), "the sections to measure; the others keep their stored figures")
	f.StringVar(&s.rows, "rows", "", "measure and print only the rows that match this `REGEXP`, and store nothing")
	f.IntVar(&s.repeat, "repeat", 1, "runs of every row")
	f.IntVar(&s.repeatKey, "repeat-key", 3, "the least runs of the rows that decide a close target")
	f.Float64Var(&s.stretch, "stretch", 1, "multiply every warm-up and window by this")
	f.BoolVar(&s.build, "build", false, "only build the pages")
	f.BoolVar(&s.render, "render", false, "only rewrite the page and the targets from the stored figures")
	f.StringVar(&s.out, "out", "", "keep results.json, targets.md, performance.md and images in `DIR`, not in the repository")
	f.BoolVar(&s.browser.Window, "window", false, "show the browser in a window")
	f.BoolVar(&s.browser.GPU, "gpu", meter.HasGPU(), "draw with the GPU, not SwiftShader")
	f.StringArrayVar(&s.browser.Flags, "chrome-flag", nil, "pass a `FLAG` to Chromium; may be repeated")

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	if err := cmd.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (s settings) run(ctx context.Context) error {
	if s.repeat < 1 || !(s.stretch > 0) {
		return errors.New("--repeat and --stretch must be above zero")
	}
	chosen, err := choose(s.only, s.rows)
	if err != nil {
		return err
	}
	goMod, err := exec.CommandContext(ctx, "go", "env", "GOMOD").Output()
	if err != nil {
		return fmt.Errorf("finding the repository: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(goMod)))
	out := outputsIn(filepath.Join(root, "docs"), filepath.Join(root, "bench"))
	if s.out != "" {
		out = outputsIn(s.out, s.out)
	}
	stored, err := loadResults(out.results)
	if err != nil {
		return err
	}
	if s.render {
		return publish(out, stored)
	}

	pages := newBuilder(root)
	for _, section := range chosen {
		for _, r := range section.rows {
			err := pages.build(ctx, r.site)
			if err == nil && section.measureSize {
				err = pages.compressWasm(r.site)
			}
			if err != nil {
				return fmt.Errorf("building %s: %w", r.site, err)
			}
		}
	}
	if s.build {
		return nil
	}
	browser, err := meter.Launch(ctx, s.browser)
	if err != nil {
		return err
	}
	defer browser.Close()
	failed := 0
	for _, section := range chosen {
		run, err := s.measure(ctx, browser, pages, section)
		if err != nil {
			return err
		}
		failed += len(run.Failures)
		if s.rows != "" {
			continue
		}
		for _, t := range section.targets(run) {
			fmt.Printf("%-13s %s: %s (must %s)\n", t.verdict(), t.what, t.measured(), t.bound(t.must))
		}
		// Saved after each section, so that an interrupted run keeps what it finished.
		stored[section.name] = run
		if err := errors.Join(stored.save(out.results), publish(out, stored)); err != nil {
			return err
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d rows could not be measured", failed)
	}
	return nil
}

func sectionNames() (names []string) {
	for _, s := range sections() {
		names = append(names, s.name)
	}
	return names
}

// choose returns the named sections, with the rows whose description matches pattern.
func choose(names []string, pattern string) ([]section, error) {
	match, err := regexp.Compile("(?i)" + pattern)
	if err != nil {
		return nil, fmt.Errorf("--rows: %w", err)
	}
	var chosen []section
	for _, name := range names {
		i := slices.Index(sectionNames(), name)
		if i < 0 {
			return nil, fmt.Errorf("--only: no section is named %q; there are %s", name, strings.Join(sectionNames(), ", "))
		}
		s := sections()[i]
		s.rows = slices.DeleteFunc(s.rows, func(r row) bool { return !match.MatchString(r.label + " " + r.id()) })
		if len(s.rows) > 0 && (!s.onDisplay || runtime.GOOS == "linux") {
			chosen = append(chosen, s)
		}
	}
	if len(chosen) == 0 {
		return nil, errors.New("no row matches --only and --rows")
	}
	return chosen, nil
}
