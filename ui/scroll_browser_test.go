//go:build !js

package ui_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
)

func TestBrowserListOnAPhone(t *testing.T) {
	m := openMenu(t, browsertest.Options{Query: "shop=1", Width: 320, Height: 400, Ratio: 2, Touch: true})
	rectOf := func(name string) string {
		return `document.querySelector('[aria-label="` + name + `"]')?.getBoundingClientRect()`
	}
	m.TouchStart(browsertest.Finger{X: 100, Y: 215})
	m.TouchMove(browsertest.Finger{X: 100, Y: 185})
	m.WaitFor(rectOf("Ware 2") + ".top === 110")
	m.TouchEnd(browsertest.Finger{X: 100, Y: 185})
	m.wantPrinted()
	m.AssertAsleep()
	same(t, "after a swipe on a button", m.read(rectOf("Ware 2")+".top + ' ' + "+rectOf("Buy")), "110 undefined")

	for i, key := range []string{"Tab", "Tab", "Tab"} {
		m.Press(key)
		same(t, "Tab", m.focused(), []string{"Amount", "Wares", "Ware 0"}[i])
	}
	for i := 1; i <= 12; i++ {
		m.Press("Tab")
		m.WaitFor(`document.activeElement.ariaLabel === "Ware ` + strconv.Itoa(i) + `" && ` + rectOf("Ware "+strconv.Itoa(i+1)))
	}
	same(t, "the focused row is whole", m.read(rectOf("Ware 12")+".height"), "40")
	same(t, "elements", m.read(`document.querySelectorAll("button").length < 14`), "true")

	left, bottom := int64(30), int64(20)
	browsertest.Call(m.Page, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Left: &left, Bottom: &bottom}})
	m.WaitFor(rectOf("Wares") + ".left === 30 && " + rectOf("Wares") + ".bottom === 380")
	m.AssertAsleep()
}
