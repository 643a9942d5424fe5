//go:build !js

package web_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func TestADeadGameNamesItsOwnLine(t *testing.T) {
	const blocked, overflowed = "drowse: a callback blocked", "drowse: the stack overflowed"
	source, err := os.ReadFile("testdata/stuck/main.go")
	if err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, browsertest.Serve(t, browsertest.Build(t, site.Options{Package: "./testdata/stuck"})), options{Query: "way=a+nap"})
	page.WaitFor("window.game")
	for _, c := range []struct {
		way, goroutines, want string
		code                  string // on the line to be named, if that is not the way's own
		mayLackLine           bool
	}{
		{way: "a nap", want: blocked},
		{way: "a channel", want: blocked},
		{way: "a channel", goroutines: "many", want: blocked},
		{way: "a mutex", want: blocked},
		{way: "a select", want: blocked},
		{way: "a library", want: blocked},
		{way: "a tween", want: blocked},
		{way: "a js.Func", goroutines: "many", want: blocked},
		{way: "a js.Func in a tick", want: blocked},
		{way: "a panic in a library", want: "panic: strings: negative"},
		{way: "recursion in a tick", want: overflowed, code: "func descend"},
		{way: "recursion in a goroutine", want: overflowed, code: "func descend"},
		{way: "recursion in a set-up", want: overflowed, code: "func descend"},
		// The room may run out while the allocator is on the runtime's own stack.
		{way: "recursion with garbage", want: overflowed, code: "func litter", mayLackLine: true},
	} {
		page.Eval(fmt.Sprintf(`import("./drowse.js").then(({ mount }) => {
			game.destroy();
			window.game = mount(document.body, { params: { way: %q, goroutines: %q } });
		})`, c.way, c.goroutines), nil)
		page.WaitFor(`document.querySelector("[role=alert]")`)
		before, _, _ := strings.Cut(string(source), cmp.Or(c.code, `"`+c.way+`"`))
		want := fmt.Sprint("/testdata/stuck/main.go:", 1+strings.Count(before, "\n"))
		text := page.Text()
		line := regexp.MustCompile(`(?m)^at .*`).FindString(text)
		if !strings.HasPrefix(text, c.want) || !strings.HasSuffix(line, want) && (line != "" || !c.mayLackLine) {
			t.Errorf("%s with %q goroutines: the page says %.400q, want %q at %s", c.way, c.goroutines, text, c.want, want)
		}
		page.Errors()
	}
	page.AssertAsleep()
}

func TestCrashMessagesKnowTheStandardLibrary(t *testing.T) {
	script, err := os.ReadFile("crash.js")
	if err != nil {
		t.Fatal(err)
	}
	standard := regexp.MustCompile(string(regexp.MustCompile(`const STANDARD =\s*/(.*)/;`).FindSubmatch(script)[1]))
	packages, err := exec.Command("go", "list", "std").Output()
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(string(packages)) {
		if !standard.MatchString(name + ".Func()") {
			t.Errorf("a frame in %s would pass for the game's own", name)
		}
	}
	for _, own := range []string{"main.setup()", "timer.Run()", "mygame/time.Now()"} {
		if standard.MatchString(own) {
			t.Errorf("%s would pass for the standard library's", own)
		}
	}
}
