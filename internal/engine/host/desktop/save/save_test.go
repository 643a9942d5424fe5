//go:build !js

package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// open returns a storage in a folder that does not exist yet.
func open(t testing.TB) *storage {
	s := newStorage(filepath.Join(t.TempDir(), "Zoë's data", "game"), func(err error) { t.Errorf("warned: %v", err) })
	t.Cleanup(s.backups.write)
	return s
}

func files(s *storage) (names []string) {
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func wantValue(t *testing.T, s *storage, key, want string) {
	t.Helper()
	if got, found, err := s.Get(key); got != want || found != (want != "") || err != nil {
		t.Errorf("%.40q is %.40q (found: %v, error: %v), want %.40q", key, got, found, err, want)
	}
}

func wantKeys(t *testing.T, s *storage, prefix string, want ...string) {
	t.Helper()
	got, err := s.Keys(prefix)
	if slices.Sort(got); err != nil || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the keys are %.40q (error: %v), want %.40q", got, err, want)
	}
}

// Players' saves are in this layout. If this test fails, fix the code and not the test.
func TestLayoutNeverChanges(t *testing.T) {
	for _, c := range [][3]string{
		{"github.com/ann/Moon-Movers/v2/cmd/game", "renamed", "drowse/github.com_ann_Moon-Movers_cmd_game"},
		{"mygame", "renamed", "drowse/mygame"},
		{"v2", "renamed", "drowse/v2"},
		{"command-line-arguments", "My Game", "drowse/my-game-7554106ce93dedda"},
	} {
		if got := filepath.ToSlash(gameFolder(c[0], c[1])); got != c[2] {
			t.Errorf("the folder of %s is %s, want %s", c[0], got, c[2])
		}
	}
	s := open(t)
	must(t, s.Set("drowse/Moon Movers/best", "s:12\r\n"), s.Set("drowse/猫%25/\n", "b:AP8="), s.Set("drowse/猫/", "s:"),
		s.Set("drowse/G/"+strings.Repeat("long ", 9), "s:"))
	s.backups.finish()
	want := map[string]string{
		"moon-movers-best-0ace8d2f10f1a4cb":                         "0c70560e\nMoon Movers/best\ns:12\r\n",
		"25-4812e0e36e336ade":                                       "4229f657\n猫%2525/%0A\nb:AP8=",
		"e55641d900dc4449":                                          "0236f4fa\n猫/\ns:",
		"g-long-long-long-long-long-long-long-lon-3e6876b2d178eec2": "596d8905\nG/long long long long long long long long long \ns:",
	}
	for name, content := range want {
		for _, suffix := range []string{".sav", ".bak"} {
			if got, err := os.ReadFile(filepath.Join(s.folder, name+suffix)); string(got) != content {
				t.Errorf("%s holds %q (error: %v), want %q", name+suffix, got, err, content)
			}
		}
	}
	if got := files(s); len(got) != 2*len(want) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestTheDataFolderIsTheSystems(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("APPDATA", filepath.Join(home, "Roaming"))
	for xdg, want := range map[string]string{"": ".local/share", "relative": ".local/share", filepath.Join(home, "xdg"): "xdg"} {
		t.Setenv("XDG_DATA_HOME", xdg)
		if own, ok := map[string]string{"windows": "Roaming", "darwin": "Library/Application Support"}[runtime.GOOS]; ok {
			want = own
		}
		if got, err := dataFolder(); got != filepath.Join(home, want) || err != nil {
			t.Errorf("with XDG_DATA_HOME=%s it is %s (error: %v), want %s", xdg, got, err, want)
		}
	}
}

func TestAnyKeyHasAFileOfItsOwnOnAnyFileSystem(t *testing.T) {
	s := open(t)
	var keys []string
	for _, key := range []string{
		"", "a", "A", "a.", "a ", ".", "..", "../../x", `..\x`, "/", "a/b", "a-b", "CON", "nul.txt", "c:x", `*?"<>|`, "\x00", "\n", "%0A", "\r\n",
		"\u00e9", "e\u0301", "\ufeff🐭", "x.tmp", "x.bak", strings.Repeat("long", 9000), strings.Repeat("long", 9000) + "er",
	} {
		keys = append(keys, "drowse/G/"+key)
		must(t, s.Set("drowse/G/"+key, "s:"+key))
	}
	must(t, s.Set("drowse/g/a", "s:of another store"))
	for _, key := range keys {
		wantValue(t, s, key, "s:"+key[len("drowse/G/"):])
	}
	wantKeys(t, s, "drowse/G/", keys...)
	for _, name := range files(s) {
		if len(name) > 64 || strings.Trim(name[:len(name)-len(".sav")], "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			t.Errorf("a file is called %q", name)
		}
	}
}

func TestOnlySavingMakesTheFolder(t *testing.T) {
	s := open(t)
	wantValue(t, s, "drowse/G/k", "")
	wantKeys(t, s, "drowse/")
	must(t, s.Delete("drowse/G/k"))
	s.backups.finish()
	if _, err := os.Stat(filepath.Dir(s.folder)); err == nil {
		t.Error("a folder was made")
	}
	must(t, s.Set("drowse/G/k", "s:1"), os.RemoveAll(s.folder), s.Set("drowse/G/k", "s:2"))
	wantValue(t, s, "drowse/G/k", "s:2")
}

func TestDeleteLeavesNothing(t *testing.T) {
	s := open(t)
	must(t, s.Set("drowse/G/old", "s:"))
	s.backups.write()
	must(t, s.Set("drowse/G/new", "s:"), s.Delete("drowse/G/old"), s.Delete("drowse/G/new"))
	s.backups.write()
	if got := files(s); len(got) > 0 {
		t.Errorf("left %q", got)
	}
}

func TestTheBackupStandsInAfterAPowerCut(t *testing.T) {
	s, key := open(t), "drowse/G/k"
	must(t, s.Set(key, "s:old"))
	s.backups.write()
	path, whole := s.path("G/k"), encode("G/k", "s:new")
	for _, file := range [][]byte{nil, whole[:len(whole)-1], make([]byte, len(whole)), append(slices.Clone(whole[:len(whole)-2]), 0, 0)} {
		must(t, os.WriteFile(path+valueSuffix, file, 0o600))
		wantValue(t, s, key, "s:old")
		wantKeys(t, s, "drowse/", key)
	}
	must(t, os.Remove(path+backupSuffix))
	if _, _, err := s.Get(key); !errors.Is(err, errDamaged) || !strings.Contains(err.Error(), path) {
		t.Errorf("without a backup: %v", err)
	}
	must(t, s.Set(key, "s:again"))
	wantValue(t, s, key, "s:again")
}

func TestStrayFilesAreNoKeys(t *testing.T) {
	s := open(t)
	must(t, s.Set("drowse/G/k", "s:1"), os.Mkdir(filepath.Join(s.folder, "folder.sav"), 0o700))
	for _, name := range []string{stem("G/k") + " (copy).sav", stem("G/gone") + ".bak", "1.tmp", "steam_autocloud.vdf"} {
		must(t, os.WriteFile(filepath.Join(s.folder, name), encode("G/gone", "s:"), 0o600))
	}
	wantKeys(t, s, "drowse/", "drowse/G/k")
	wantValue(t, s, "drowse/G/gone", "")
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	s, warnings := open(t), map[string]bool{}
	s.warn = func(err error) { warnings[err.Error()] = true }
	must(t, os.WriteFile(filepath.Dir(s.folder), nil, 0o600)) // even root cannot make a folder in a file
	for _, key := range []string{"drowse/G/a", "drowse/G/b"} {
		if err := s.Set(key, "s:"); !errors.Is(err, device.ErrDenied) || !strings.Contains(err.Error(), s.folder) {
			t.Errorf("got %v", err)
		}
	}
	if len(warnings) != 1 || !strings.Contains(fmt.Sprint(warnings), s.folder) {
		t.Errorf("warned %v", warnings)
	}
}

// On Windows the open file cannot be replaced until it is closed.
func TestSetWaitsForAProgramThatHasTheFileOpen(t *testing.T) {
	s := open(t)
	must(t, s.Set("drowse/G/k", "s:1"))
	held, err := os.Open(s.path("G/k") + valueSuffix)
	must(t, err)
	time.AfterFunc(20*time.Millisecond, func() { held.Close() })
	must(t, s.Set("drowse/G/k", "s:2"))
	wantValue(t, s, "drowse/G/k", "s:2")
}

// BenchmarkSet saves once in each frame, and reports the time of the call alone.
func BenchmarkSet(b *testing.B) {
	for _, size := range []int{1 << 10, 100 << 10, 1 << 20} {
		b.Run(fmt.Sprint(size>>10, "kB"), func(b *testing.B) {
			s, value := open(b), strings.Repeat("x", size)
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				must(b, s.Set("drowse/G/k", value))
				times = append(times, time.Since(start))
				time.Sleep(time.Second / 60)
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2]), "ns/op")
			b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
		})
	}
}
