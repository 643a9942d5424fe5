package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/examples/office/internal/floor"
	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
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
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &s); err != nil {
		return s, fmt.Errorf("%s: %w", protocol.ConfigFile, err)
	}
	return s, nil
}

// address is a map, by its path from the page, and the name of an entry on it.
type address struct {
	Map   string `json:"map"`
	Entry string `json:"entry"`
}

// firstAddress reads ?map=PATH#entry.
func firstAddress(app *drowse.App, s server) (address, error) {
	name := cmp.Or(app.Param("map"), s.Map, defaultMap)
	to := address{Map: path.Clean(name)}
	if file, entry, found := strings.Cut(name, "#"); found && floor.IsMapName(file) { // a link that escaped its #
		to = address{path.Clean(file), entry}
	}
	if inside, ok := underPage(app, name); ok {
		to = inside
	} else if strings.Contains(name, "://") {
		return address{}, fmt.Errorf("?map=%s: give a path relative to this page, such as floors/2.tmj", name)
	}
	_, entry, _ := strings.Cut(app.URL(), "#")
	if plain, err := url.PathUnescape(entry); err == nil {
		entry = plain
	}
	to.Entry = cmp.Or(entry, to.Entry)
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
	return address{path.Clean(name), target.Fragment}, inside && floor.IsMapName(name)
}
