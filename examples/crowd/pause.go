package main

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
)

func (p *play) pause() {
	menu, page := p.openMenu(0.6)
	p.tune.SetPaused(true)
	menu.OnClose(func() { p.tune.SetPaused(false) })

	sleeper := newBox(page)
	sleeper.size.Y = 64
	p.addDoll(sleeper, geom.V(-48, 0), 0.56, pajamas[4], frameAsleep).SetRotation(1.45)
	heading := label(page, "Paused", geom.Vec{}, outlined(48))
	help := label(page, "", geom.Vec{}, quiet(smallText))
	hand := p.newHandList(page, p.rules)

	var keys *focus
	buttons := newButtons(page)
	addExit := func(action, question string, leave func()) {
		buttons.add(action, func() {
			confirm(page, action, question, func() {
				menu.Close()
				leave()
			}).OnClose(keys.restore)
		})
	}
	buttons.add("Resume", menu.Close)
	p.addSoundButton(buttons)
	addExit("Restart", "Start again?", func() { p.start(p.presetCrowd) })
	addExit("Quit", "Quit to the title?", p.showTitle)
	keys = newFocus(buttons.controls())
	closeOn(menu, drowse.KeyEscape, drowse.KeyP)

	page.onLayout(func(r room) {
		left, right, width := r.columns()
		reflow(heading, r.largeOrPhone(48, 32), 0)
		help.SetText(leadHelp(p.usesTouch()) + "\n" + heaveHelp(p.usesTouch()))
		reflow(help, r.largeOrPhone(16, smallText), width)
		hand.arrange(width, r)

		// The sleeper and a single column of buttons are for a room that has the height to spare.
		gap := r.largeOrPhone(14, 8)
		buttons.arrange(1, width, r)
		all := []block{sleeper, heading, buttons, hand, help}
		tall := stackHeight(gap, all...) <= r.Size().Y
		sleeper.SetVisible(tall)
		if !tall {
			all = all[1:]
		}
		if stackHeight(gap, all...) > r.Size().Y {
			buttons.arrange(2, width, r)
		}
		if r.sideways && !tall {
			stack(left, gap, heading, buttons, help)
			stack(right, gap, hand)
			return
		}
		stack(geom.Vec{}, gap, all...)
	})
}
