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
	if strings.Contains(name, "://") {
		return address{}, fmt.Errorf("?map=%s: give a path relative to this page, such as floors/2.tmj", name)
	}
	_, entry, _ := strings.Cut(app.URL(), "#")
	if plain, err := url.PathUnescape(entry); err == nil {
		entry = plain
	}
	return address{path.Clean(name), entry}, nil
}
