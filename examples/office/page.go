package main

import (
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/smalljson"
)

const noticeTime = 6 * time.Second

// page is the HTML around the canvas. Each message is JSON, for the scripts in assets.
type page struct {
	app    *drowse.App
	send   func(name, data string)
	texts  map[string]string
	notice *drowse.Task
	panels bool // are shown
}

func newPage(app *drowse.App) *page {
	return &page{app: app, send: app.Send, texts: map[string]string{}}
}

func (p *page) show(name string, value any) { p.send(name, smalljson.Marshal(value)) }

// update shows a text unless the page has it already. All start empty.
func (p *page) update(name, text string) {
	if p.texts[name] != text {
		p.texts[name] = text
		p.show(name, text)
	}
}

func (p *page) showPanels(shown bool) {
	p.panels = shown
	p.show("panels", shown)
	p.timeNotice()
}

// notify shows a sentence for a few seconds.
func (p *page) notify(text string) {
	p.update("notice", text)
	p.timeNotice()
}

// timeNotice starts the notice's time afresh. It does not run during the login or in a hidden tab.
func (p *page) timeNotice() {
	p.notice.Stop()
	if p.texts["notice"] != "" && p.panels && p.app.Status().Visible {
		p.notice = p.app.After(noticeTime, func() { p.update("notice", "") })
	}
}
