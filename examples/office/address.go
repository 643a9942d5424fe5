package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
	"github.com/drowse-engine/drowse/examples/office/internal/smalljson"
)

const defaultMap = "office.tmj"

// server is the content of protocol.ConfigFile. Without a Socket, the visitor is alone.
type server struct {
	Socket, Map string
	Token       bool
}

func loadServer(app *drowse.App) (s server, err error) {
	data, err := app.LoadFile(protocol.ConfigFile)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return s, err
	}
	if err := smalljson.Unmarshal(strings.TrimPrefix(string(data), "\ufeff"), &s); err != nil {
		return s, fmt.Errorf("%s: %w", protocol.ConfigFile, err)
	}
	return s, nil
}

// firstRoom is the map for an address that names none.
func (s server) firstRoom() string { return path.Clean(cmp.Or(s.Map, defaultMap)) }

// address is a map, by its path from the page, an entry on it, and a place to walk to from there.
type address struct {
	Map    string `json:"map"`
	Entry  string `json:"entry"`
	MoveTo string `json:"-"`
}

func newAddress(file, fragment string) address {
	entry, moveTo := floor.ParseFragment(fragment)
	return address{path.Clean(file), entry, moveTo}
}

// pageAddress reads ?map=PATH#entry.
func pageAddress(app *drowse.App, s server) (address, error) {
	name := cmp.Or(app.Param("map"), s.firstRoom())
	to := newAddress(name, "")
	if file, fragment, found := strings.Cut(name, "#"); found && floor.IsMapName(file) { // a link that escaped its #
		to = newAddress(file, fragment)
	}
	if inside, ok := underPage(app, name); ok {
		to = inside
	} else if strings.Contains(name, "://") {
		return address{}, fmt.Errorf("?map=%s: give a path relative to this page, such as floors/2.tmj", name)
	}
	if _, fragment, _ := strings.Cut(app.URL(), "#"); fragment != "" {
		to = newAddress(to.Map, fragment)
	}
	return to, nil
}

// underPage reads an absolute address that leads to a map in the page's folder, or to the page itself with ?map=.
func underPage(app *drowse.App, link string) (to address, ok bool) {
	bare, _, _ := strings.Cut(app.URL(), "#")
	page, err := url.Parse(bare)
	if err != nil {
		return to, false
	}
	target, err := page.Parse(link)
	if absolute := strings.HasPrefix(link, "/") || strings.Contains(link, "://"); err != nil || !absolute || target.Host != page.Host {
		return to, false
	}
	folder, _ := path.Split(page.Path)
	name, inside := strings.CutPrefix(target.Path, cmp.Or(folder, "/"))
	if name == "" || name == "index.html" {
		name = target.Query().Get("map")
	}
	return newAddress(name, target.EscapedFragment()), inside && floor.IsMapName(name)
}
