//go:build !js

package crossbrowser

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// processes is a browser and the programs that it needs.
type processes struct {
	dir   string
	env   []string
	stops []func()
}

// linuxServers is what setUp starts. Without an X server neither Firefox nor WebKit has WebGL,
// and without a sound server Firefox never starts an AudioContext.
var linuxServers = []string{"Xvfb", "pulseaudio"}

// setUp gives the programs a home in dir and, on Linux, a screen and a speaker of their own.
func (p *processes) setUp(ctx context.Context, dir string) error {
	p.dir = dir
	p.env = append(os.Environ(), "HOME="+dir, "XDG_CACHE_HOME="+dir, "XDG_RUNTIME_DIR="+dir, "LC_ALL=C.UTF-8")
	if runtime.GOOS != "linux" {
		return nil
	}
	output, err := p.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x960x24")
	if err != nil {
		return err
	}
	display, err := awaitLine(ctx, output, func(line string) bool { return line != "" && strings.Trim(line, "0123456789") == "" })
	if err != nil {
		return fmt.Errorf("starting Xvfb: %w", err)
	}
	p.env = append(p.env, "DISPLAY=:"+display, "WAYLAND_DISPLAY=", "GDK_BACKEND=x11")

	speaker := filepath.Join(dir, "speaker")
	output, err = p.start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=info", "--log-target=stderr",
		"--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix auth-anonymous=1 socket="+speaker)
	if err != nil {
		return err
	}
	if _, err := awaitLine(ctx, output, func(line string) bool { return strings.HasSuffix(line, "Daemon startup complete.") }); err != nil {
		return fmt.Errorf("starting PulseAudio: %w", err)
	}
	p.env = append(p.env, "PULSE_SERVER=unix:"+speaker)
	return nil
}

// logSuffix ends the name of the file that holds a program's output.
const logSuffix = ".output"

// start runs a program until close. The caller must read all of its output.
func (p *processes) start(name string, args ...string) (output *io.PipeReader, err error) {
	log, err := os.Create(filepath.Join(p.dir, filepath.Base(name)+logSuffix))
	if err != nil {
		return nil, err
	}
	p.stops = append(p.stops, func() { _ = log.Close() })
	life, end := context.WithCancel(context.Background())
	cmd := exec.CommandContext(life, name, args...)
	output, writer := io.Pipe()
	both := io.MultiWriter(log, writer)
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p.env, both, both, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // what it printed says more
		_ = writer.Close()
		close(exited)
	}()
	p.stops = append(p.stops, func() {
		end()
		<-exited
	})
	return output, nil
}

// close ends the programs, the last one first, and waits for them.
func (p *processes) close() {
	for _, stop := range slices.Backward(p.stops) {
		stop()
	}
	p.stops = nil
}

// awaitLine returns the first line that matches, and discards the rest of the output.
func awaitLine(ctx context.Context, output *io.PipeReader, matches func(line string) bool) (string, error) {
	defer context.AfterFunc(ctx, func() { _ = output.Close() })()
	var printed []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if matches(lines.Text()) {
			go discard(output)
			return lines.Text(), nil
		}
		printed = append(printed, lines.Text())
	}
	return "", fmt.Errorf("it printed only this:\n%s", strings.Join(printed, "\n"))
}

func discard(output io.Reader) { _, _ = io.Copy(io.Discard, output) }
