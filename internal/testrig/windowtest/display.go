//go:build linux

// Package windowtest runs desktop games in a real window, on an X server of its own and Mesa's software driver.
package windowtest

import (
	"bufio"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// patience is how long anything may take on a busy machine.
const patience = 90 * time.Second

// Display is an Xvfb of 1600 by 1000 pixels.
type Display struct {
	// Name is the value of DISPLAY.
	Name string
	// PID is the server's process.
	PID  int
	conn *xgb.Conn
	root xproto.Window
}

func init() { xgb.Logger = log.New(io.Discard, "", 0) } // it reports that there is no .Xauthority

// NewDisplay starts a display that ends with the test. Under -short it skips the test.
func NewDisplay(t testing.TB) *Display {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a window")
	}
	d, stop, err := StartDisplay()
	if err != nil {
		t.Fatalf("%v; ./test.sh installs what the tests need", err)
	}
	t.Cleanup(stop)
	return d
}

// StartDisplay is NewDisplay outside a test.
func StartDisplay() (d *Display, stop func(), err error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err == nil {
		err = start(server)
	}
	if err != nil {
		return nil, nil, err
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	d = &Display{Name: ":" + strings.TrimSpace(number), PID: server.Process.Pid}
	if err == nil {
		d.conn, err = xgb.NewConnDisplay(d.Name)
	}
	if err != nil {
		stop()
		return nil, nil, err
	}
	d.root = xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	// A mouse in the far corner hovers over no window.
	xproto.WarpPointer(d.conn, 0, d.root, 0, 0, 0, 0, 1599, 999)
	return d, stop, nil
}

// start starts a process that does not outlive a test that is killed.
func start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd.Start()
}

// Command returns a program that will use the display, and not the user's speakers or saves.
func (d *Display) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "XDG_DATA_HOME=") })
	cmd.Env = append(cmd.Env, "DISPLAY="+d.Name, "WAYLAND_DISPLAY=", "LIBGL_ALWAYS_SOFTWARE=1", "LC_ALL=C.UTF-8", "PULSE_SERVER=unix:"+os.DevNull)
	return cmd
}

// Do runs xdotool, whose arguments may chain several commands.
func (d *Display) Do(t testing.TB, args ...string) string {
	t.Helper()
	output, err := d.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("xdotool %q: %v: %s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// Manage starts a window manager, which minimizing, closing and full screen need. It returns a function that kills it.
func (d *Display) Manage(t testing.TB) (kill func()) {
	t.Helper()
	manager := d.Command("openbox", "--sm-disable")
	manager.Env = append(manager.Env, "HOME="+t.TempDir())
	if err := start(manager); err != nil {
		t.Fatal(err)
	}
	kill = func() {
		_ = manager.Process.Kill()
		_ = manager.Wait()
	}
	t.Cleanup(kill)
	Until(t, "the window manager has started", func() bool { return len(d.property(d.root, "_NET_WORKAREA")) > 0 })
	return kill
}

func (d *Display) property(window xproto.Window, name string) []byte {
	atom, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return nil
	}
	reply, err := xproto.GetProperty(d.conn, false, window, atom.Atom, xproto.GetPropertyTypeAny, 0, 1<<20).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

// Until waits for a condition, and ends the test if it does not come.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting until %s", what)
		}
	}
}
