package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// display is an X server, on which this process then starts everything.
type display struct {
	*windowtest.Display
	stop func()
}

func startDisplay() (*display, error) {
	server, stopServer, err := windowtest.StartDisplay()
	if err != nil {
		return nil, fmt.Errorf("the section desktop needs Xvfb: %w", err)
	}
	before := os.Getenv("DISPLAY")
	stop := func() {
		os.Setenv("DISPLAY", before)
		stopServer()
	}
	return &display{server, stop}, os.Setenv("DISPLAY", server.Name)
}

// measure counts all the CPU time of a program and of the X server. Mesa's null driver leaves out the rasterizing.
func (d *display) measure(ctx context.Context, dir, query string, o meter.Options) (sample meter.Sample, err error) {
	cmd := d.Command(filepath.Join(dir, "game"), append(strings.Split(query, "&"), fmt.Sprintf("--window-size=%dx%d", o.Width, o.Height))...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(cmd.Env, "XDG_DATA_HOME="+filepath.Join(dir, "data"), fmt.Sprint("GALLIUM_NOOP=", o.NoRaster))
	questions, _ := cmd.StdinPipe() // these fail only after Start
	answers, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		return sample, err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	defer func() { _ = cmd.Process.Kill() }()
	// Only the benchmark's own scenes answer, and the question would wake an idle one.
	frames := func() (count float64) {
		if strings.HasPrefix(query, "scene=") && !strings.Contains(query, "idle") {
			_, _ = io.WriteString(questions, "\n") // a program that has ended is noticed in pass
			_, _ = fmt.Fscanln(answers, &count)
		}
		return count
	}
	pass := func(d time.Duration) error {
		select {
		case err := <-ended:
			return fmt.Errorf("the program ended early: %w", err)
		case <-ctx.Done():
			return meter.ErrInterrupted
		case <-time.After(d):
			return nil
		}
	}
	if err := pass(o.Warmup); err != nil {
		return sample, err
	}
	first, began := frames(), time.Now()
	rates := meter.WatchProcesses(cmd.Process.Pid, d.PID)
	if err := pass(o.Window); err != nil {
		return sample, err
	}
	v := rates()
	v[meter.FrameRate] = (frames() - first) / time.Since(began).Seconds()
	if v[meter.FrameRate] > 0 {
		v[meter.CPUPerFrame], v[meter.MainCPUPerFrame] = v[meter.CPU]/v[meter.FrameRate], v[meter.MainCPU]/v[meter.FrameRate]
	}
	return meter.Sample{Values: v}, nil
}
