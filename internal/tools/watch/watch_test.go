//go:build !js

package watch

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// rig is a watcher in a folder of its own. Its names are relative and have slashes.
type rig struct {
	*testing.T
	Watcher
	root string
}

func (r *rig) path(name string) string { return filepath.Join(r.root, filepath.FromSlash(name)) }

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) write(name, text string) { sitetest.Write(r, r.path(name), text) }
func (r *rig) move(from, to string)    { r.must(os.Rename(r.path(from), r.path(to))) }
func (r *rig) remove(name string)      { r.must(os.RemoveAll(r.path(name))) }

func (r *rig) link(to, name string) {
	err := os.Symlink(filepath.FromSlash(to), r.path(name))
	if _, missing := os.Lstat(r.path(name)); runtime.GOOS == "windows" && missing != nil {
		r.Skip("Windows makes links only in developer mode")
	}
	r.must(err)
}

// follow takes a name that ends in a slash for a tree.
func (r *rig) follow(names ...string) bool {
	var targets []Target
	for _, name := range names {
		targets = append(targets, Target{r.path(name), strings.HasSuffix(name, "/")})
	}
	return r.Follow(targets)
}

// expect acts while the watcher waits. In want, + marks what was added and - what was removed.
// A slow machine may spread an act over several saves, so they are taken together.
func (r *rig) expect(act func(), want ...string) {
	r.Helper()
	ctx, cancel := context.WithTimeout(r.Context(), time.Minute)
	defer cancel()
	before, done := r.known, make(chan []string)
	go func() {
		var got []string
		for !slices.Equal(got, want) {
			changes, err := r.Next(ctx)
			if err != nil {
				break
			}
			if got != nil {
				changes = before.changesTo(r.known)
			}
			got = []string{}
			for _, c := range changes {
				mark := map[[2]bool]string{{true, false}: "+", {false, true}: "-"}[[2]bool{c.Added, c.Removed}]
				got = append(got, mark+filepath.ToSlash(strings.TrimPrefix(c.Path, r.root+string(filepath.Separator))))
			}
		}
		done <- got
	}()
	time.Sleep(50 * time.Millisecond) // so that it is the waiting that is tested
	act()
	if got := <-done; !slices.Equal(got, want) {
		r.Fatalf("got %q, want %q", got, want)
	}
}

var scenarios = map[string]func(r *rig){
	"editors' saves": func(r *rig) {
		r.write("maps/a.tmj", "0")
		r.follow("maps")
		r.expect(func() { r.write("maps/a.tmj", "in place") }, "maps/a.tmj")
		r.expect(func() {
			r.write("maps/.a.tmj.swp", "")
			r.write("maps/a.tmj.XyZ123", "by a rename")
			r.move("maps/a.tmj.XyZ123", "maps/a.tmj")
		}, "maps/a.tmj")
		r.expect(func() {
			r.move("maps/a.tmj", "maps/a.tmj~")
			r.write("maps/a.tmj", "with a backup")
		}, "maps/a.tmj")
		r.expect(func() { r.move("maps/a.tmj", "maps/a~"); r.move("maps/a~", "maps/A.tmj") }, "+maps/A.tmj", "-maps/a.tmj")
	},
	"a parent removed and put back": func(r *rig) {
		r.write("game/maps/a", "0")
		r.follow("game/maps/a")
		r.expect(func() { r.remove("game") }, "-game/maps/a")
		r.expect(func() { r.write("game/maps/a", "0") }, "+game/maps/a")
		r.expect(func() { r.write("game/maps/a", "saved") }, "game/maps/a")
	},
	"parents swapped": func(r *rig) {
		for _, name := range []string{"one/maps/a", "two/maps/a"} { // alike but for their content
			r.write(name, name)
			r.must(os.Chtimes(r.path(name), time.Time{}, time.Unix(1e9, 0)))
		}
		if runtime.GOOS == "windows" { // where not every file system gives files an identity
			r.write("two/maps/a", "longer than the other")
		}
		r.follow("one/maps/")
		r.expect(func() { r.move("one", "old"); r.move("two", "one") }, "one/maps/a")
		r.expect(func() { r.write("old/maps/b", ""); r.write("one/maps/a", "saved") }, "one/maps/a")
	},
	"folders made later, one by one": func(r *rig) {
		r.follow("a/b/c")
		r.expect(func() {
			for _, dir := range []string{"a", "a/b"} {
				r.must(os.Mkdir(r.path(dir), 0o777))
				time.Sleep(100 * time.Millisecond)
			}
			r.write("a/b/c", "")
		}, "+a/b/c")
	},
	"a tree and a folder": func(r *rig) {
		r.write("tree/a", "")
		r.write("flat/a", "")
		r.follow("tree/", "flat")
		r.expect(func() {
			r.write("flat/sub/a", "")
			r.write("tree/.git/a", "")
			r.write("tree/sub/a", "")
		}, "+flat/sub", "+tree/sub", "+tree/sub/a")
		r.expect(func() { r.write("flat/sub/b", ""); r.write("tree/sub/a", "saved") }, "tree/sub/a")
	},
	"links": func(r *rig) {
		r.write("real/assets/a", "")
		r.write("other/assets/a", "other")
		r.link("real", "tmp")
		r.link(".", "real/assets/loop")
		r.link("../../art/b", "real/assets/b")
		r.follow("tmp/assets/")
		r.expect(func() { r.write("real/assets/a", "saved") }, "tmp/assets/a")
		r.expect(func() { r.write("art/b", "") }, "tmp/assets/b")
		r.expect(func() { r.write("art/b", "saved") }, "tmp/assets/b")
		r.expect(func() { r.link("other", "next"); r.move("next", "tmp") }, "tmp/assets/a", "-tmp/assets/b", "-tmp/assets/loop")
	},
	"a save while nobody waits": func(r *rig) {
		r.follow("a")
		r.write("a", "")
		r.write("b", "")
		if !r.follow("a", "b") || r.follow("b", "a") {
			r.Error("Follow does not tell new targets from old")
		}
		r.expect(func() {}, "+a")
	},
}

func runScenarios(t *testing.T) {
	for name, scenario := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario(&rig{T: t, root: t.TempDir()})
		})
	}
}

func set[T any](t *testing.T, variable *T, value T) {
	before := *variable
	*variable = value
	t.Cleanup(func() { *variable = before })
}

func TestPollingAlone(t *testing.T) {
	set(t, &useNotifications, false)
	runScenarios(t)
}

func TestNotificationsAlone(t *testing.T) {
	set(t, &notifiedPollInterval, time.Hour)
	runScenarios(t)
}
