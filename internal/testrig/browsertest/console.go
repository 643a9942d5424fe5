//go:build !js

package browsertest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"
)

// flushMark is logged through the page, to learn that all before it has arrived.
const flushMark = "browsertest: flush"

// console collects a tab's messages.
type console struct {
	mu      sync.Mutex
	lines   []string
	errors  []string
	flushed chan struct{}
}

func watchConsole(ctx context.Context) *console {
	c := &console{flushed: make(chan struct{}, 1)}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			c.add(message)
		}
	}()
	return c
}

func (c *console) add(m chromedp.ConsoleMessage) {
	if m.Text == flushMark {
		select {
		case c.flushed <- struct{}{}:
		default:
		}
		return
	}
	text := m.Text
	if m.Source == "network" {
		if strings.HasSuffix(m.URL, "/favicon.ico") {
			return
		}
		text += " " + m.URL
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lines = append(c.lines, text)
	// Chromium reports GL errors as warnings, and Go prints panics as plain logs.
	glError := strings.Contains(text, "INVALID_") || strings.Contains(text, "OUT_OF_MEMORY")
	crash := strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: ")
	if m.Type == chromedp.ConsoleError || m.IsException() || crash || glError && m.Type == chromedp.ConsoleWarning {
		c.errors = append(c.errors, text)
	}
}

// flushConsole moves the page's GL errors to its console and waits for that to arrive.
func (p *Page) flushConsole() {
	if p.eval(fmt.Sprintf("globalThis.probe?.logGLErrors(); console.debug(%q)", flushMark), nil) != nil {
		return // a closed or reloading page has nothing more to say
	}
	select {
	case <-p.console.flushed:
	case <-time.After(patience):
		p.t.Error("the page's console does not answer")
	}
}

// Console returns every message that the page has logged.
func (p *Page) Console() []string {
	p.flushConsole()
	p.console.mu.Lock()
	defer p.console.mu.Unlock()
	return slices.Clone(p.console.lines)
}

// Errors takes the console errors, exceptions, failed requests, panics and GL
// errors since the last call. Any that are never taken fail the test.
func (p *Page) Errors() []string {
	p.flushConsole()
	p.console.mu.Lock()
	defer p.console.mu.Unlock()
	taken := p.console.errors
	p.console.errors = nil
	return taken
}

func (p *Page) reportErrors() {
	for _, text := range p.Errors() {
		p.t.Errorf("error in the page: %s", text)
	}
	if p.t.Failed() {
		lines := p.Console()
		p.t.Logf("the end of the page's console:\n%s", strings.Join(lines[max(0, len(lines)-40):], "\n"))
	}
}
