package fake

import (
	"net/url"

	"github.com/drowse-engine/drowse/internal/engine/frame"
)

// Page is a platform.Page that keeps the messages that it is sent.
type Page struct {
	Address *url.URL
	// Received has the data of the messages of each name, oldest first.
	Received map[string][]string
}

// Send implements platform.Page.
func (p *Page) Send(name, data string) {
	if p.Received == nil {
		p.Received = map[string][]string{}
	}
	p.Received[name] = append(p.Received[name], data)
}

// Param implements platform.Page.
func (p *Page) Param(name string) string { return p.Address.Query().Get(name) }

// URL implements platform.Page.
func (p *Page) URL() string { return p.Address.String() }

// Matrix implements platform.Page.
func (*Page) Matrix() frame.Matrix { return frame.Identity }
