package main

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/drowse-engine/drowse/examples/idle/internal/rules"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/text"
	"github.com/drowse-engine/drowse/ui"
)

const (
	harborTab = iota
	ideasTab
	journalTab
	tabCount
)

// shop is the panel with the next goal and the three tabs.
type shop struct {
	*screen
	showGoal func(offer)
	progress ui.Progress
	tabs     ui.Tabs
	lists    [tabCount]ui.List
	noIdeas  *text.Label
	// ideas are those on offer, the cheapest first.
	ideas []int
}

func (s *screen) newShop(parent ui.Box) *shop {
	sh := &shop{screen: s}
	panel := ui.NewColumn(parent, ui.Layout{Grow: 1, MinSize: geom.V(310, 0), MaxSize: geom.V(440, 0), Padding: ui.Pad(8), Gap: 6, Background: night})

	goal := ui.NewColumn(panel, ui.Layout{Padding: ui.Pad(6), Gap: 5, Skin: s.skin(skinGoal)})
	sh.showGoal = s.fillCard(ui.NewRow(goal, ui.Layout{Gap: 8}))
	sh.progress = ui.NewProgress(goal, "Light saved for the next goal", ui.ProgressOptions{Size: geom.V(0, 8)})

	tabTheme := ui.ThemeOf(s.app)
	tabTheme.AccentText, tabTheme.Text = gold, mist
	sh.tabs = ui.NewTabs(panel, []string{"Harbor", "Ideas", "Journal"}, harborTab, sh.open, ui.TabsOptions{Name: "Shop", Equal: true, Theme: &tabTheme})

	sh.noIdeas = text.New(panel, "No ideas just now. They come as the harbor grows.", centered(smallText))
	options := ui.ListOptions{Layout: ui.Layout{Grow: 1, Gap: 4}, Row: ui.Layout{Padding: ui.Pad(6), Gap: 8, Skin: s.skin(skinCard)}}
	cards := func(at func(index int) offer) func(ui.Box) func(int) {
		return func(row ui.Box) func(int) {
			show := s.fillCard(row)
			return func(index int) { show(at(index)) }
		}
	}
	sh.lists = [tabCount]ui.List{
		ui.NewList(panel, "Buildings", int(rules.Kinds), cards(func(i int) offer { return s.buildingOffer(rules.Kind(i)) }), options),
		ui.NewList(panel, "Ideas on offer", 0, cards(func(i int) offer { return s.ideaOffer(sh.ideas[i]) }), options),
		ui.NewList(panel, "The story so far", 0, s.fillJournalRow, options),
	}
	sh.tabs.Bind(sh.lists[harborTab], sh.lists[ideasTab], sh.lists[journalTab])
	return sh
}

func (sh *shop) open(tab int) {
	sh.tabs.SetIndex(tab)
	sh.refresh()
}

func (sh *shop) turn(by int) { sh.open((sh.tabs.Index() + by + tabCount) % tabCount) }

func (sh *shop) refresh() {
	h := &sh.harbor
	sh.showGoal(sh.goalOffer())
	sh.progress.SetVisible(!h.Won())
	sh.progress.SetValue(float32(int(200*min(1, h.Light/h.GoalCost()))) / 200) // in steps, so that most beats leave it alone

	sh.ideas = sh.ideas[:0]
	affordable := 0
	for i := range rules.Ideas {
		if h.Offers(i) {
			sh.ideas = append(sh.ideas, i)
			if rules.Ideas[i].Cost <= h.Light {
				affordable++
			}
		}
	}
	slices.SortFunc(sh.ideas, func(a, b int) int { return cmp.Compare(rules.Ideas[a].Cost, rules.Ideas[b].Cost) })
	ideas := "Ideas"
	if affordable > 0 {
		ideas += " (" + strconv.Itoa(affordable) + ")"
	}
	sh.tabs.SetLabels("Harbor", ideas, "Journal")
	sh.noIdeas.SetVisible(sh.tabs.Index() == ideasTab && len(sh.ideas) == 0)
	sh.lists[ideasTab].SetCount(len(sh.ideas))
	sh.lists[journalTab].SetCount(sh.journalLength())
	sh.lists[sh.tabs.Index()].Refresh()
}

// fillCard fills a row with an icon, two lines and a price, and returns the function that shows an offer in it.
func (s *screen) fillCard(row ui.Box) func(offer) {
	var shown offer
	icon := ui.NewImage(row, nil, uniform(48))
	lines := ui.NewColumn(row, ui.Layout{Grow: 1, AlignY: ui.Center})
	title, detail := text.New(lines, "", nameText), text.New(lines, "", smallText)
	tip := ui.NewTooltip(row, "", ui.TooltipOptions{Build: func(column ui.Box) {
		if shown.tooltip != "" {
			s.write(column, bodyText, shown.tooltip)
		}
	}})
	// What is too expensive is quiet instead of disabled, so that the focus can still reach it and its tooltip.
	price := ui.NewButton(row, "", func() {
		shown.buy()
		tip.Refresh()
	}, ui.ButtonOptions{Size: geom.V(102, 44), Icon: s.signs[signLight]})
	return func(o offer) {
		shown = o
		icon.SetImage(o.icon)
		s.rewrite(title, o.title)
		s.rewrite(detail, o.detail)
		tip.SetText(detail.Text()) // for screen readers
		price.SetVisible(o.buy != nil)
		price.SetText(rules.Short(o.cost))
		price.SetQuiet(o.cost > s.harbor.Light)
		name := o.name + ", " + rules.Short(o.cost) + " light"
		if o.cost > s.harbor.Light {
			name += ", too expensive"
		}
		price.SetName(name)
	}
}
