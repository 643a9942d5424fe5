//go:build !js

package main

import (
	"testing"

	"github.com/drowse-engine/drowse/drowsetest"
)

func TestAbsoluteLinksAreFollowedWithinThePagesFolder(t *testing.T) {
	v := start(t, drowsetest.Options{URL: "https://office.test/team/index.html"})
	for link, want := range map[string]address{
		"https://office.test/team/roof.tmj#stairs":       {"roof.tmj", "stairs", ""},
		"/team/floors/2.json":                            {"floors/2.json", "", ""},
		"https://office.test/team/?map=roof.tmj#stairs":  {"roof.tmj", "stairs", ""},
		"https://office.test/team/caf%C3%A9%20floor.tmj": {"café floor.tmj", "", ""},
		"/team/roof.tmj#up%26down&moveTo=sofa":           {"roof.tmj", "up&down", "sofa"},
		"https://office.test/other/roof.tmj":             {},
		"https://office.test/team/../roof.tmj":           {},
		"https://elsewhere.test/team/roof.tmj":           {},
		"https://office.test/team/welcome.html":          {},
	} {
		got, inside := underPage(v.app, link)
		if inside != (want != address{}) || inside && got != want {
			t.Errorf("%s leads to %v, inside %v; want %v", link, got, inside, want)
		}
	}
}

func TestAnEscapedEntryIsRead(t *testing.T) {
	v := start(t, drowsetest.Options{URL: "?map=roof.tmj%23stairs"})
	if got, err := pageAddress(v.app, server{}); err != nil || got != (address{"roof.tmj", "stairs", ""}) {
		t.Errorf("the address is %v, %v", got, err)
	}
}
