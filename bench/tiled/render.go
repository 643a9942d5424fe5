//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/mapcases"
	"github.com/drowse-engine/drowse/internal/tools/enginesrc"
)

// tool is a command that draws maps, and its totals so far.
type tool struct {
	name      string
	command   []string
	wall, cpu time.Duration
	bytes     int64
}

// compareRendering runs one process for each case and tool, in turns.
func compareRendering(dir string) error {
	cases, err := mapcases.Read(dir)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "drowse-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	drowse := filepath.Join(scratch, "drowse.exe")
	if out, err := exec.Command("go", "build", "-o", drowse, enginesrc.Module+"/cmd/drowse").CombinedOutput(); err != nil {
		return fmt.Errorf("building drowse: %w\n%s", err, out)
	}
	tools := []*tool{{name: "drowse render", command: []string{drowse, "render"}}, {name: "tmxrasterizer", command: []string{"tmxrasterizer", "--no-smoothing"}}}
	for _, c := range cases {
		for _, t := range tools {
			if err := t.draw(c, filepath.Join(scratch, "out.png")); err != nil {
				return err
			}
		}
	}
	fmt.Printf("\n%-16s %9s %9s %9s\n", fmt.Sprint(len(cases), " maps"), "wall", "CPU", "PNGs")
	for _, t := range tools {
		fmt.Printf("%-16s %7.2f s %7.2f s %6.1f MB\n", t.name, t.wall.Seconds(), t.cpu.Seconds(), float64(t.bytes)/1e6)
	}
	return nil
}

func (t *tool) draw(c mapcases.Case, out string) error {
	cmd := exec.Command(t.command[0], t.command[1:]...)
	cmd.Args = append(append(cmd.Args, c.Flags()...), c.Map, out)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	start := time.Now()
	if text, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s on %s: %w\n%s", t.name, c.ID, err, text)
	}
	t.wall += time.Since(start)
	t.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	info, err := os.Stat(out)
	if err != nil {
		return err
	}
	t.bytes += info.Size()
	return os.Remove(out)
}
