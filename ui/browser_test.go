//go:build !js

package ui_test

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

type menu struct {
	*browsertest.Page
	t *testing.T
}

func openMenu(t *testing.T, options browsertest.Options) menu {
	options.Script = `window.printed = []; console.log = (line) => printed.push(line.trim())`
	m := menu{browsertest.Play(t, "./testdata/menu", options), t}
	m.WaitQuiet()
	return m
}

// wantPrinted checks what the game has printed since the last call.
func (m menu) wantPrinted(want ...string) {
	m.t.Helper()
	m.WaitFor("printed.length >= " + strconv.Itoa(len(want)))
	m.WaitQuiet()
	var got []string
	m.Eval("printed.splice(0)", &got)
	same(m.t, "the game printed", strings.Join(got, ","), strings.Join(want, ","))
}

func (m menu) read(expression string) (s string) {
	m.t.Helper()
	m.WaitQuiet()
	m.Eval("String("+expression+")", &s)
	return s
}

func (m menu) focused() string {
	return m.read(`document.activeElement.matches("canvas") ? "game" : document.activeElement.ariaLabel`)
}

// tree returns the controls that Chromium gives a screen reader, in its order.
func (m menu) tree() string {
	m.WaitQuiet()
	nodes := browsertest.Call(m.Page, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range nodes {
		byID[n.NodeID] = n
	}
	var found []string
	var visit func(n *accessibility.Node)
	visit = func(n *accessibility.Node) {
		if n == nil {
			return
		}
		if role := plain(n.Role); !n.Ignored && (role == "button" || role == "textbox" || role == "progressbar") {
			found = append(found, strings.TrimSpace(role+" "+plain(n.Name)+" "+plain(n.Value)))
		}
		for _, id := range n.ChildIDs {
			visit(byID[id])
		}
	}
	visit(nodes[0])
	return strings.Join(found, ", ")
}

func plain(v *accessibility.Value) string {
	if v == nil {
		return ""
	}
	if s, err := strconv.Unquote(string(v.Value)); err == nil {
		return s
	}
	return string(v.Value)
}

func TestBrowserButtons(t *testing.T) {
	m := openMenu(t, browsertest.Options{})
	const controls = `button Heal, button <b>"Locked"</b>, textbox Chat, button Pause`
	same(t, "tree", m.tree(), "progressbar Health 0, "+controls)

	m.Click(60, 40)
	same(t, "cursor", m.read(`document.querySelector("canvas").style.cursor`), "pointer")
	m.Click(170, 40)
	same(t, "cursor on a disabled button", m.read(`document.querySelector("canvas").style.cursor`), "")
	m.Press("Space")
	m.wantPrinted("heal", "game Space")

	m.Press("Tab")
	same(t, "first stop", m.focused(), "Heal")
	m.Press("Enter")
	m.Press("Space")
	m.Press("KeyW")
	m.wantPrinted("heal", "heal", "game KeyW")
	m.Press("Tab")
	same(t, "second stop", m.focused(), "Chat")
	m.Press("Tab")
	same(t, "third stop", m.focused(), "Pause")

	m.Press("Enter")
	same(t, "tree under a modal scene", m.tree(), "button Resume")
	same(t, "focus in it", m.focused(), "Resume")
	m.AssertAsleep()
	m.Press("Escape")
	same(t, "tree after it", m.tree(), "progressbar Health 75, "+controls)
	same(t, "focus after it", m.focused(), "Pause")

	m.Resize(400, 300, 2)
	m.WaitFor(`document.querySelector("progress").getBoundingClientRect().top === 271`)
	same(t, "bar after a resize", m.read(`JSON.stringify(document.querySelector("progress").getBoundingClientRect(), ["x", "width", "height"])`),
		`{"x":74,"width":252,"height":18}`)
}

func TestBrowserDisabledControlsKeepTheFocus(t *testing.T) {
	m := openMenu(t, browsertest.Options{})
	m.Click(60, 40)
	m.Press("Tab")
	same(t, "first stop", m.focused(), "Heal")
	for range 3 {
		m.Press("Enter")
	}
	m.wantPrinted("heal", "heal", "heal", "heal")
	same(t, "button", m.read(`[document.activeElement.ariaLabel, document.activeElement.ariaDisabled]`), "Heal,true")
	m.Press("Space")
	m.wantPrinted("game Space")
	m.Press("Tab")
	same(t, "next stop", m.focused(), "Chat")

	m.Press("Enter")
	m.wantPrinted("said")
	m.Press("KeyW")
	m.wantPrinted("game KeyW")
	same(t, "field", m.read(`[document.activeElement.ariaLabel, document.activeElement.value]`), "Chat,")
	m.Press("Tab")
	same(t, "last stop", m.focused(), "Pause")
	same(t, "left in the Tab order", m.read(`document.querySelectorAll("button:enabled, input:enabled").length`), "1")
}

func TestBrowserField(t *testing.T) {
	m := openMenu(t, browsertest.Options{Ratio: 2})
	shortcut := func(command string) {
		browsertest.Call(m.Page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{command}})
	}
	m.Click(160, 100)
	for _, key := range []string{"KeyW", "Space", "KeyA", "Enter"} {
		m.Press(key)
	}
	m.wantPrinted("said w a")
	m.AssertAsleep() // with a blinking caret

	browsertest.Call(m.Page, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "にほん", SelectionStart: 3, SelectionEnd: 3})
	m.WaitQuiet()
	browsertest.Call(m.Page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 13})
	browsertest.Call(m.Page, input.InsertText, input.InsertTextParams{Text: "日本語です"})
	m.wantPrinted()
	same(t, "composed", m.read("document.activeElement.value"), "日本語です")

	shortcut("selectAll")
	shortcut("copy")
	for range 3 {
		shortcut("paste")
	}
	m.Press("Enter")
	m.wantPrinted("said 日本語です日本語です日本")
	same(t, "font", m.read("getComputedStyle(document.activeElement).fontFamily"), "serif, sans-serif")
	same(t, "cleared", m.read("document.activeElement.value"), "")

	m.Press("Escape")
	m.Press("KeyT")
	m.wantPrinted("game KeyT")
	same(t, "focus from the game", m.focused(), "Chat")
	m.Click(300, 200)
	m.Press("KeyW")
	m.WaitFor("printed.length === 2")
	same(t, "focus after a click elsewhere", m.focused(), "game")
}

// A phone shows its keyboard only for an input that the tap itself lands on.
func TestBrowserTouch(t *testing.T) {
	m := openMenu(t, browsertest.Options{Touch: true, Ratio: 3})
	tap := func(x, y float64) {
		m.TouchStart(browsertest.Finger{ID: 1, X: x, Y: y})
		m.TouchEnd()
	}
	tap(60, 40)
	m.wantPrinted("heal")
	tap(160, 100)
	m.WaitFor(`document.activeElement.matches("input")`)
	same(t, "input", m.read(`[document.activeElement.inputMode, getComputedStyle(document.activeElement).fontSize]`), "url,16px")
	m.wantPrinted()
}

func TestBrowserNineSliceHasNoSeams(t *testing.T) {
	m := openMenu(t, browsertest.Options{Query: "panels=1", Ratio: 1.5})
	picture := m.Screenshot()
	for i := range 16 * 12 {
		assertSeamless(t, picture, image.Rect(0, 0, 30, 30).Add(image.Pt(i%16, i/16).Mul(30)))
	}
}
