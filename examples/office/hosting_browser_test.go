//go:build !js

package main

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/security"

	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/tools/site"
	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

// waitForFile waits until the page has fetched a file, by its path from the page, for whatever use.
func waitForFile(page *browsertest.Page, name string) {
	page.WaitFor(`performance.getEntriesByType("resource").some((e) => e.responseStatus === 200 && e.name.split("?")[0] === new URL(` +
		strconv.Quote(name) + `, location).href)`)
}

// tourOffice logs in with the token "secret", and uses all that has an address of its own.
func tourOffice(t *testing.T, address string) {
	page := browsertest.Open(t, "about:blank", browsertest.Options{Width: 480, Height: 320})
	browsertest.Call(page, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true}) // it is the test's own
	page.Navigate(address + "?name=Ann")
	page.WaitFor(`location.href.startsWith(` + strconv.Quote(address+"/?name=Ann") + `)`)
	page.Errors() // of the files that it looked for one folder up
	typeInto(page, "secret")
	waitForText(page, "1 here")
	page.Eval(`people.open = true`, nil)
	page.WaitFor(`performance.getEntriesByType("resource").some((e) => e.initiatorType === "css" && e.responseStatus === 200 && e.name.includes("/office/client/people/"))`)
	waitForFile(page, "client/emotes.png")
	page.Eval(`people.open = false`, nil)

	page.WaitQuiet()
	page.Click(240+3*64, 160-64) // before the kiosk: three cells to the right and one up
	waitForText(page, "Open the website")
	page.Press("Space")
	page.WaitFor(`document.querySelector("iframe")?.src === ` + strconv.Quote(address+"/welcome.html"))

	page.Navigate(address + "/?name=Ann&map=office.tmj#from-roof")
	page.WaitFor(`location.hash === "#from-roof" && !document.querySelector("iframe") && document.body.innerText.includes("1 here")`)
	page.KeyDown("ArrowUp")
	page.WaitFor(`location.search.includes("roof.tmj")`)
	page.KeyUp("ArrowUp")
	page.Eval(`window.old = true`, nil)
	page.Reload()
	page.WaitFor(`!window.old && document.body?.innerText.includes("1 here")`)
	waitForFile(page, "roof-tiles.png")
}

func TestBehindATLSProxyUnderASubPath(t *testing.T) {
	node := startNode(t, "assets", host.Config{Page: browsertest.Build(t, site.Options{Package: "."}), Token: "secret"})
	target, err := url.Parse(browsertest.Serve(t, node))
	if err != nil {
		t.Fatal(err)
	}
	proxy := httptest.NewUnstartedServer(http.StripPrefix("/team/office", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target) // and with it the Host header
		r.SetXForwarded()
	}}))
	proxy.Config.ErrorLog = log.New(io.Discard, "", 0) // Chromium gives up each first handshake
	proxy.StartTLS()
	t.Cleanup(proxy.Close)
	tourOffice(t, proxy.URL+"/team/office")
}

func TestAMapIsEditedInABuiltSite(t *testing.T) {
	dir := t.TempDir()
	if _, err := browsertest.Build(t, site.Options{Package: "."}).Write(t.Context(), dir, site.None); err != nil {
		t.Fatal(err)
	}
	address := browsertest.Serve(t, startNode(t, dir, host.Config{}))
	ann := writer{browsertest.Open(t, address, browsertest.Options{Width: 400, Height: 320, Query: "name=Ann", Script: spy})}
	waitForText(ann.Page, "1 here")
	beside := start(t, drowsetest.Options{}).me.Pos.Add(geom.V(40, 0))
	bob := enterBot(t, address, "Bob", beside)
	waitForText(ann.Page, "With Bob")
	ann.Press("Enter")
	ann.keys("was")

	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join("assets", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for i, image := range []string{"edited.png", "rebuilt.png"} {
		sitetest.Write(t, filepath.Join(dir, image), read("office-tiles.png"))
		sitetest.Write(t, filepath.Join(dir, defaultMap), strings.ReplaceAll(read(defaultMap), "office-tiles.png", image))
		if image == "rebuilt.png" {
			sitetest.Write(t, filepath.Join(dir, "drowse-latest.json"), `{"script":"drowse-next.js"}`)
		}
		enterBot(t, address, "Newcomer "+strconv.Itoa(i), cell(25, 22))
		waitForFile(ann.Page, image)
	}
	ann.awaitDraft("was")
	ann.Press("Enter")
	bob.awaitChat("Ann: was")
	ann.WaitFor("spy.sockets === 1")
}
