//go:build !js

package ui_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

// spoken returns what Chromium tells a screen reader of the first node with a name: its role, value and state.
func (m menu) spoken(name string) string {
	m.WaitQuiet()
	for _, n := range browsertest.Call(m.Page, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if n.Ignored || plain(n.Name) != name || plain(n.Role) == "InlineTextBox" {
			continue
		}
		words := []string{plain(n.Role)}
		for _, p := range n.Properties {
			switch value := plain(p.Value); p.Name {
			case "checked", "selected", "multiline", "focused":
				if value == "true" {
					words = append(words, string(p.Name))
				}
			default:
			}
		}
		return strings.TrimSpace(strings.Join(words, " ") + " " + plain(n.Value))
	}
	return "nothing"
}

func TestBrowserControlsWithValues(t *testing.T) {
	m := openMenu(t, browsertest.Options{Query: "settings=1", Width: 420, Height: 300})
	press := func(keys ...string) {
		for _, key := range keys {
			m.Press(key)
		}
	}
	m.Click(400, 280)
	same(t, "the label", m.spoken("<b>Ready</b>"), "StaticText")
	same(t, "the bar", m.spoken("Pages"), "tablist")

	press("Tab", "ArrowLeft", "ArrowDown")
	m.wantPrinted("tab 2", "game ArrowDown")
	same(t, "the last tab", m.spoken("About"), "tab focused selected")
	same(t, "the first tab", m.spoken("Sound"), "tab")
	m.read(`document.querySelector("[aria-label=Keys]").click()`)
	m.wantPrinted("tab 1")

	press("Tab", "ArrowRight", "ArrowRight", "ArrowUp")
	m.wantPrinted("music 0.8", "music 0.9", "game ArrowUp")
	same(t, "the slider", m.read(`[document.activeElement.value, document.activeElement.ariaValueText]`), "0.9,90%")
	press("Home")
	m.wantPrinted("music 0")
	m.read(`document.activeElement.stepUp(), document.activeElement.dispatchEvent(new Event("input"))`) // as a screen reader does
	m.wantPrinted("music 0.1")

	press("Tab", "Space")
	m.WaitFor(`document.activeElement.ariaChecked === "true"`)
	same(t, "the checkbox", m.spoken("Mute"), "checkbox focused checked")
	same(t, "the changed label", m.spoken("Muted: true"), "StaticText")
	press("Space")
	m.WaitFor(`document.querySelector("[aria-live=polite]").textContent === "SavedSaved\u00a0"`)

	press("Tab", "End")
	m.wantPrinted("level 1")
	same(t, "the choice", m.spoken("Level"), "slider focused 1")
	same(t, "its option", m.read(`document.activeElement.ariaValueText`), "Hard")

	press("Tab", "KeyA", "Enter", "ArrowLeft", "ArrowRight")
	browsertest.Call(m.Page, input.InsertText, input.InsertTextParams{Text: "b\r\nc"})
	browsertest.Call(m.Page, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeRawKeyDown, Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 13, Modifiers: 2, // Control
	})
	m.wantPrinted(`notes "a\nb\nc"`)
	same(t, "the field", m.spoken("Notes"), "textbox focused multiline a\nb\nc")
	m.AssertAsleep()
}
