//go:build !js

package devices_test

import (
	"maps"
	"testing"
)

// The flags after a value say whether the error is ErrNotFound, ErrDenied and ErrFull.
func TestSavesOutliveThePage(t *testing.T) {
	const name = `"\ufeffZo\u00eb \U0001f42d" false false false`
	p := open(t, "test=save", "", nil)
	p.Eval(`localStorage.clear(); localStorage.setItem("drowse/a/b/name", "s:of the game a")`, nil)
	p.send("write", "")
	p.expect(`"" false false false`)
	var items map[string]string
	p.Eval("({...localStorage})", &items)
	want := map[string]string{"drowse/a/b/name": "s:of the game a", "drowse/a%2Fb/name": "s:\ufeffZoë 🐭", "drowse/a%2Fb/raw": "b:AP8="}
	if !maps.Equal(items, want) {
		t.Errorf("localStorage holds %q, want %q", items, want)
	}

	p.Leave("location.reload()")
	p.WaitFor("probe.counts.frames > 0")
	p.send("flood", "")
	p.send("get", "name")
	p.send("get", "raw")
	p.send("get", "gone")
	p.send("keys", "")
	p.expect(`"" false false true`, name, `"\x00\xff" false false false`, `"" true false false`, `["name" "raw"] false false false`)
}

func TestDeniedStorageIsAnError(t *testing.T) {
	p := open(t, "test=save", `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError") } })`, nil)
	p.send("write", "")
	p.send("get", "name")
	p.send("keys", "")
	p.expect(`"" false true false`, `"" false true false`, `[] false true false`)
}
