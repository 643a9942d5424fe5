package system

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const message = "--help <b>Zoë's</b> $(id) C:\\new\nsecond line"

func TestMain(m *testing.M) {
	switch os.Getenv("DROWSE_TEST_CALL") {
	case "Fail":
		Fail("moon", message)
	case "Warn":
		Warn("moon", message)
	default:
		m.Run()
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
}

// call runs Fail or Warn in a process without a terminal, whose only dialog program is a script in folder.
func call(t *testing.T, function, folder string, stderr *os.File, env ...string) {
	t.Helper()
	child := exec.Command(os.Args[0])
	child.Env = append([]string{"DROWSE_TEST_CALL=" + function, "PATH=" + folder, "DISPLAY=none", "GORACE=atexit_sleep_ms=0"}, env...)
	child.Dir, child.SysProcAttr = folder, &syscall.SysProcAttr{Setsid: true}
	if stderr != nil {
		child.Stderr = stderr
	}
	if err := child.Run(); err != nil {
		t.Fatal(err)
	}
}

// failDialog returns the arguments that a dialog program gets from Fail.
func failDialog(t *testing.T, program string, stderr *os.File, env ...string) string {
	folder := t.TempDir()
	write(t, filepath.Join(folder, program), "#!/bin/sh\nprintf '%s|' \"$@\" > shown\n")
	call(t, "Fail", folder, stderr, env...)
	shown, _ := os.ReadFile(filepath.Join(folder, "shown"))
	return string(shown)
}

func TestADialogShowsOnlyIfNobodyReadsStderr(t *testing.T) {
	file, _ := os.Create(filepath.Join(t.TempDir(), "log"))
	reader, pipe, _ := os.Pipe()
	pair, _ := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	socket, peer := os.NewFile(uintptr(pair[0]), "socket"), os.NewFile(uintptr(pair[1]), "peer")
	for _, f := range []*os.File{file, reader, pipe, socket, peer} {
		defer f.Close()
	}
	for _, stderr := range []*os.File{file, pipe, socket} {
		if got := failDialog(t, "zenity", stderr, "JOURNAL_STREAM=1:2"); got != "" {
			t.Errorf("with stderr in %s a dialog got %q", stderr.Name(), got)
		}
	}
	if got, _ := os.ReadFile(file.Name()); string(got) != "moon: "+message+"\n" {
		t.Errorf("stderr got %q", got)
	}
	if got := failDialog(t, "zenity", nil, "DISPLAY="); got != "" {
		t.Errorf("without a display a dialog got %q", got)
	}

	var stat syscall.Stat_t
	_ = syscall.Fstat(pair[0], &stat)
	journal := fmt.Sprintf("JOURNAL_STREAM=%d:%d", stat.Dev, stat.Ino)
	if got := failDialog(t, "zenity", socket, journal); got != "--error|--no-markup|--width=480|--title=moon|--text="+message+"|" {
		t.Errorf("zenity got %q", got)
	}
	if got := failDialog(t, "kdialog", nil); got != "--title=moon|--error=<qt>--help &lt;b&gt;Zoë&#39;s&lt;/b&gt; $(id) C:&#92;new<br>second line</qt>|" {
		t.Errorf("kdialog got %q", got)
	}
	if got := (dialog{"moon", message, true}).commands("darwin")[0]; !slices.Equal(got[len(got)-3:], []string{"--", "moon", message}) {
		t.Errorf("osascript would get %q", got)
	}
}

func TestWarnDoesNotWaitForItsDialog(t *testing.T) {
	folder := t.TempDir()
	shown := filepath.Join(folder, "shown")
	write(t, filepath.Join(folder, "zenity"), "#!/bin/sh\nprintf %s \"$1\" > shown\n")
	if err := syscall.Mkfifo(shown, 0o600); err != nil { // the dialog lasts until this is read
		t.Fatal(err)
	}
	call(t, "Warn", folder, nil)
	if got, _ := os.ReadFile(shown); string(got) != "--warning" {
		t.Errorf("zenity got %q", got)
	}
}

func TestALongMessageIsCut(t *testing.T) {
	for text, want := range map[string]string{
		"a\x00b\xff":              "ab\ufffd",
		strings.Repeat("é", 9000): strings.Repeat("é", maxLetters) + "…",
		strings.Repeat("a\n", 99): strings.Repeat("a\n", maxLines-1) + "a…",
	} {
		if got := excerpt(text); got != want {
			t.Errorf("%.20q became %q", text, got)
		}
	}
}

func TestOnBattery(t *testing.T) {
	folder := t.TempDir()
	for _, step := range []struct {
		files string
		want  bool
	}{
		{"", false},
		{"mouse/type=Battery mouse/scope=Device mouse/status=Discharging", false},
		{"BAT0/type=Battery BAT0/status=Full", false},
		{"BAT0/status=Discharging AC/type=Mains AC/online=0", true},
		{"AC/online=1", false},
	} {
		for file := range strings.FieldsSeq(step.files) {
			name, value, _ := strings.Cut(file, "=")
			write(t, filepath.Join(folder, name), value+"\n")
		}
		if got := onBattery(folder); got != step.want {
			t.Errorf("after %q it is %v", step.files, got)
		}
	}
}

func TestReducedMotion(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", folder)
	for line, want := range map[string]bool{"gtk-enable-animations = false": true, "gtk-enable-animations=0": true, "gtk-enable-animations=1": false, "#gtk-enable-animations=0": false} {
		write(t, filepath.Join(folder, "gtk-3.0", "settings.ini"), "[Settings]\n"+line+"\n")
		if got := ReducedMotion(); got != want {
			t.Errorf("%s gives %v", line, got)
		}
	}
}
