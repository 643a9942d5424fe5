//go:build !js

package save

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// childFolder names the variable that makes the test program save into a folder until it is killed.
const childFolder = "DROWSE_TEST_SAVE_FOLDER"

func TestMain(m *testing.M) {
	if folder := os.Getenv(childFolder); folder != "" {
		saveUntilKilled(folder, os.Args[1])
	}
	m.Run()
}

func numbered(n int) string { return strings.Repeat(fmt.Sprintf("%8d", n), 20_000+n%7) }

// saveUntilKilled counts up under a key of its own and a shared one, and prints each number once it is saved.
func saveUntilKilled(folder, key string) {
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // until the test is gone
		os.Exit(1)
	}()
	s := newStorage(folder, func(err error) { fmt.Println(err) })
	for n := 1; s.Set("drowse/G/shared", numbered(n)) == nil && s.Set(key, numbered(n)) == nil; n++ {
		fmt.Println(n)
	}
	os.Exit(1)
}

// killWhileSaving returns the last number that a child has reported as saved.
func killWhileSaving(t *testing.T, folder, key string) (saved int) {
	child := exec.Command(os.Args[0], key)
	child.Env = append(os.Environ(), childFolder+"="+folder)
	_, _ = child.StdinPipe() // these fail only for a child that has started
	out, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		t.Error(err)
		return 0
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if saved == 0 {
			time.AfterFunc(rand.N(5*time.Millisecond), func() { _ = child.Process.Kill() })
		}
		saved++
		if lines.Text() != strconv.Itoa(saved) {
			t.Errorf("the child said: %s", lines.Text())
		}
	}
	_ = child.Wait() // it was killed
	return saved
}

func TestKilledCopiesOfAGameLeaveWholeValues(t *testing.T) {
	s, keys := open(t), []string{"drowse/G/a", "drowse/G/b"}
	stored := func(key string) int {
		value, _, err := s.Get(key)
		n, _ := strconv.Atoi(strings.TrimSpace(value[:min(8, len(value))]))
		if value != numbered(n) {
			t.Errorf("%s is torn: %d bytes, error %v", key, len(value), err)
		}
		return n
	}
	var copies sync.WaitGroup
	for _, key := range keys {
		copies.Go(func() {
			for range 25 {
				saved := killWhileSaving(t, s.folder, key)
				if n := stored(key); n != saved && n != saved+1 {
					t.Errorf("%s is %d, after %d was reported as saved", key, n, saved)
				}
				stored("drowse/G/shared")
			}
		})
	}
	copies.Wait()
	must(t, os.WriteFile(filepath.Join(s.folder, "1.tmp"), []byte("half"), 0o600))
	wantKeys(t, s, "drowse/", append(keys, "drowse/G/shared")...)
	must(t, s.Set(keys[0], "s:"))
	if got := files(s); slices.ContainsFunc(got, func(name string) bool { return strings.HasSuffix(name, tempSuffix) }) {
		t.Errorf("the next run left %q", got)
	}
}
