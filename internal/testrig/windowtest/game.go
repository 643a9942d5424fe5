//go:build linux

package windowtest

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// Build compiles a main package for the desktop into a folder, without assets. It reads those in its working folder.
func Build(t testing.TB, pkg, folder string) string {
	t.Helper()
	program := filepath.Join(folder, "game")
	args := []string{"build", "-trimpath", "-tags", "drowse_desktop", "-ldflags=-w", "-o", program, pkg}
	if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", pkg, err, output)
	}
	return program
}

// Game is a running program. It is killed when the test ends.
type Game struct {
	*Window
	Process *os.Process
	input   io.Writer
	lines   chan string
	stderr  lockedBuffer
	ended   chan struct{}
	code    int
}

type lockedBuffer struct {
	mu   sync.Mutex
	data bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.data.Write(p)
}

// Start starts a command that Display.Command has made. It has a data folder of its own, unless its Env says otherwise.
func (d *Display) Start(t testing.TB, cmd *exec.Cmd) *Game {
	t.Helper()
	g := &Game{Window: d.Watch(t), lines: make(chan string, 4096), ended: make(chan struct{})}
	g.gone = g.Ended
	cmd.Env = append([]string{"XDG_DATA_HOME=" + t.TempDir()}, cmd.Env...)
	reader, writer := io.Pipe()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = writer, &g.stderr, time.Second
	var err error
	if g.input, err = cmd.StdinPipe(); err == nil {
		err = start(cmd)
	}
	if err != nil {
		t.Fatal(err)
	}
	g.Process = cmd.Process
	go func() {
		for lines := bufio.NewScanner(reader); lines.Scan(); {
			g.lines <- lines.Text()
		}
		close(g.lines)
	}()
	go func() {
		_ = cmd.Wait()
		g.code = cmd.ProcessState.ExitCode()
		writer.Close()
		close(g.ended)
	}()
	t.Cleanup(func() {
		_ = g.Process.Kill()
		<-g.ended
		if t.Failed() {
			t.Logf("the game's stderr:\n%s", g.Stderr())
		}
	})
	return g
}

// Stderr returns what the game has printed there so far.
func (g *Game) Stderr() string {
	g.stderr.mu.Lock()
	defer g.stderr.mu.Unlock()
	return g.stderr.data.String()
}

// Ended reports whether the process has ended.
func (g *Game) Ended() bool {
	select {
	case <-g.ended:
		return true
	default:
		return false
	}
}

// ExitCode waits for the process to end.
func (g *Game) ExitCode() int {
	g.t.Helper()
	Until(g.t, "the game has ended", g.Ended)
	return g.code
}

// Ask writes a line to the game's input, and returns the rest of the next line of its output that starts with a prefix.
func (g *Game) Ask(line, prefix string) string {
	g.t.Helper()
	if _, err := io.WriteString(g.input, line+"\n"); err != nil {
		g.t.Fatal(err)
	}
	return g.WaitLine(prefix)
}

// WaitLine returns the rest of the next line of the game's output that starts with a prefix.
func (g *Game) WaitLine(prefix string) string {
	g.t.Helper()
	for limit := time.After(patience); ; {
		select {
		case line, open := <-g.lines:
			if !open {
				g.t.Fatalf("the game ended before it printed %q", prefix)
			}
			if rest, ok := strings.CutPrefix(line, prefix); ok {
				return rest
			}
		case <-limit:
			g.t.Fatalf("timed out waiting for the line %q", prefix)
		}
	}
}

// Wakes returns how often the game's threads have been woken.
func (g *Game) Wakes() (count int) {
	files, _ := filepath.Glob("/proc/" + strconv.Itoa(g.Process.Pid) + "/task/*/status")
	for _, file := range files {
		status, _ := os.ReadFile(file) // the thread may have ended
		if _, rest, ok := strings.Cut(string(status), "\nvoluntary_ctxt_switches:"); ok {
			n, _ := strconv.Atoi(strings.Fields(rest)[0])
			count += n
		}
	}
	return count
}

// AssertAsleep waits for half a second in which no thread of the game wakes.
func (g *Game) AssertAsleep() {
	g.t.Helper()
	Until(g.t, "no thread of the game wakes", func() bool {
		before := g.Wakes()
		time.Sleep(time.Second / 2)
		return before > 0 && g.Wakes() == before
	})
}
