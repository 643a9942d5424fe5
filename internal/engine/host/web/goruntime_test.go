//go:build !js

package web_test

import (
	_ "embed" // for the toolchain's name
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// nextToolchain is a later release of Go than go.mod asks for. The go command downloads it.
//
//go:embed testdata/goruntime/toolchain.txt
var nextToolchain string

// visitGoRuntime opens testdata/goruntime on the lab's page, without mounting it.
func visitGoRuntime(t *testing.T, script string, env ...string) lab {
	t.Helper()
	built := browsertest.Build(t, site.Options{Package: "./testdata/goruntime", Index: labPackage + "/index.html", Env: env})
	return visit(t, browsertest.Serve(t, built), options{Query: "manual", Script: script})
}

func TestGoBehavesAsAssumed(t *testing.T) {
	t.Run("installed", func(t *testing.T) {
		checkAssumptions(visitGoRuntime(t, ""), runtime.Version(), true)
	})
	next := strings.TrimSpace(nextToolchain)
	t.Run(next, func(t *testing.T) {
		checkAssumptions(visitGoRuntime(t, "", "GOTOOLCHAIN="+next), next, true)
	})
}

// A release is packed, which the other tests' builds are not.
func TestAReleaseBehavesAsAssumed(t *testing.T) {
	browsertest.SkipIfShort(t)
	for _, version := range []string{runtime.Version(), strings.TrimSpace(nextToolchain)} {
		for _, strip := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s,strip=%v", version, strip), func(t *testing.T) {
				opts := site.Options{Package: "./testdata/goruntime", Index: labPackage + "/index.html", Strip: strip}
				if version != runtime.Version() {
					opts.Env = []string{"GOTOOLCHAIN=" + version}
				}
				built, err := site.Build(t.Context(), opts)
				if err != nil {
					t.Fatal(err)
				}
				checkAssumptions(visit(t, browsertest.Serve(t, built), options{Query: "manual"}), version, !strip)
			})
		}
	}
}

// checkAssumptions goes through the list at the top of goruntime.js.
func checkAssumptions(l lab, version string, hasLines bool) {
	restart := func(params string) {
		l.do(`window.game?.destroy(); window.game = start(document.body, { params: {` + params + `} })`)
	}
	answers := func(message, want string) {
		l.t.Helper()
		got := l.ask(message, "")
		if !regexp.MustCompile("^" + want + "$").MatchString(got) {
			l.t.Errorf("%q is answered with %q, want %q", message, got, want)
		}
	}
	fails := func(want string) string {
		l.t.Helper()
		l.WaitFor(`document.querySelector("[role=alert]")`)
		text, logged := l.Text(), l.Errors()
		if !strings.HasPrefix(text, want) || len(logged) == 0 {
			l.t.Errorf("the page says %.300q and logs %d errors, want %q", text, len(logged), want)
		}
		return text
	}

	restart("")
	answers("version", regexp.QuoteMeta(version)+"(-X:simd)?")
	answers("resumes", "0")
	answers("mallocs", "[01]") // reading the count makes the scheduler run once, which allocates
	for _, message := range []string{"timer", "js.Func", "goroutine"} {
		answers(message, "ran")
	}
	answers("load", "true")
	answers("park", "")
	answers("resumes", "10")
	answers("unpark", "ran")
	answers("resumes", "0")
	l.assertIdle()

	answers("loop", "")
	l.do("game.destroy()")
	entries := l.get("spy.entries")
	l.do("callback()")
	l.expect("spy.entries", entries)
	l.AssertAsleep()
	restart(`fail: "yes"`) // its goroutine starts a timer after the failure
	fails("the set-up failed")
	l.AssertAsleep()

	const blocked = "drowse: a callback blocked"
	for _, c := range []struct{ script, want string }{
		{`game.send("sleep")`, blocked},
		{`game.send("receive")`, blocked},
		{`await game.ask("park"); game.send("sleep")`, blocked},
		{`game.send("block a js.Func")`, blocked},
		{`game.send("panic")`, "panic: café"},
	} {
		restart("")
		l.do(c.script)
		text := fails(c.want)
		line := regexp.MustCompile(`\nat .*`).FindString(text)
		if hasLines && !regexp.MustCompile(`/testdata/goruntime/main.go:\d`).MatchString(line) || !hasLines && line != "" {
			l.t.Errorf("after %s the page names the line %q: %.300q", c.script, line, text)
		}
	}
}

func TestAnUnknownWasmExecIsRefused(t *testing.T) {
	l := visitGoRuntime(t, `Object.defineProperty(window, "Go", {
		get: () => window.ChangedGo,
		set(Go) {
			window.ChangedGo = class extends Go {
				constructor() { super(); this[missing] = undefined; delete this.importObject.gojs[missing] }
			};
		},
	});`)
	for _, name := range []string{"_resume", "_scheduledTimeouts", "exit", "runtime.wasmWrite", "runtime.nanotime1", "runtime.scheduleTimeoutEvent"} {
		l.do(fmt.Sprintf(`window.missing = %q; window.game?.destroy(); window.game = start(document.body)`, name))
		l.WaitFor(`document.querySelector("[role=alert]")`)
		text, logged := l.Text(), l.Errors()
		if !strings.Contains(text, "wasm_exec.js has no "+name+". Update drowse") || len(logged) != 1 {
			t.Errorf("without %s the page says %q, and logs %q", name, text, logged)
		}
	}
}
