package save

import (
	"errors"
	"strings"
	"syscall"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/device"
)

// A limit on the size of files fails a write halfway, as a full disk does.
func TestAFullDiskKeepsTheOldValue(t *testing.T) {
	s, warning := open(t), ""
	s.warn = func(err error) { warning = err.Error() }
	must(t, s.Set("drowse/G/k", "s:old"))
	s.backups.write()

	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4 << 20, Max: limit.Max}))
	err := s.Set("drowse/G/k", strings.Repeat("x", 5<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	if !errors.Is(err, device.ErrQuota) || !strings.Contains(warning, s.folder) || len(files(s)) != 2 {
		t.Errorf("got %v, the warning %q and the files %q", err, warning, files(s))
	}
	wantValue(t, s, "drowse/G/k", "s:old")
}
