//go:build !js

package meter

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

const maxErrors, maxErrorLength = 5, 1000

// tab is a page under measurement, and what its events have reported so far.
type tab struct {
	ctx context.Context
	// fail ends ctx with the reason why the page cannot be measured.
	fail          context.CancelCauseFunc
	answerTimeout time.Duration

	mu                    sync.Mutex
	files, errors         []string
	downloads             map[network.RequestID]bool
	tallies               map[runtime.ExecutionContextID]bool
	unpacked, transferred float64
	status                int64
	// thrown is the first uncaught exception or Go panic.
	thrown   string
	thrownAt time.Time
}

func (t *tab) onEvent(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch e := event.(type) {
	case *inspector.EventTargetCrashed:
		t.fail(errors.New("the page crashed: its process died, most often for lack of memory"))
	case *inspector.EventDetached:
		t.fail(errors.New("the page was closed"))
	case *page.EventJavascriptDialogOpening:
		t.fail(fmt.Errorf("the page stopped at a dialog: %q", e.Message))
	case *runtime.EventBindingCalled:
		switch e.Name {
		case joinBinding:
			t.tallies[e.ExecutionContextID] = true
		case diedBinding:
			message, _, _ := strings.Cut(e.Payload, "\n\ngoroutine ")
			t.fail(fmt.Errorf("the game died: %s", message))
		}
	case *network.EventResponseReceived:
		if t.status == 0 && e.Type == network.ResourceTypeDocument {
			t.status = e.Response.Status
		}
		// A blob or data URL is no download.
		if strings.HasPrefix(e.Response.URL, "http") {
			t.files = appendNew(t.files, e.Response.URL)
			t.downloads[e.RequestID] = true
		}
	case *network.EventDataReceived:
		if t.downloads[e.RequestID] {
			t.unpacked += float64(e.DataLength)
		}
	case *network.EventLoadingFinished:
		if t.downloads[e.RequestID] {
			t.transferred += e.EncodedDataLength
		}
	case *runtime.EventExceptionThrown:
		text := e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			text = describe(thrown)
		}
		t.note(text, true)
	case *runtime.EventConsoleAPICalled:
		if len(e.Args) == 0 {
			return
		}
		// Go's runtime prints a panic through console.log.
		text := describe(e.Args[0])
		if panicked := strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: "); panicked || e.Type == "error" {
			t.note(text, panicked)
		}
	case *log.EventEntryAdded:
		if (e.Entry.Level == "error" || strings.Contains(e.Entry.Text, "INVALID_")) && !strings.HasSuffix(e.Entry.URL, "/favicon.ico") {
			t.note(strings.TrimSpace(e.Entry.Text+" "+e.Entry.URL), false)
		}
	}
}

func describe(o *runtime.RemoteObject) string {
	if o.Description != "" {
		return o.Description
	}
	return strings.Trim(string(o.Value), `"`)
}

func (t *tab) note(text string, thrown bool) {
	text, _, _ = strings.Cut(text, "\n")
	if short := fmt.Sprintf("%.*s", maxErrorLength, text); short != text {
		text = short + "…"
	}
	if thrown && t.thrown == "" {
		t.thrown, t.thrownAt = text, time.Now()
	}
	if len(t.errors) < maxErrors {
		t.errors = appendNew(t.errors, text)
	}
}

// withTimeout runs something that needs the page's main thread, and times out if the page is stuck.
func (t *tab) withTimeout(f func(context.Context) error) error {
	hung := fmt.Errorf("the page has not answered for %v: it seems stuck in a loop", t.answerTimeout)
	ctx, cancel := context.WithTimeoutCause(t.ctx, t.answerTimeout, hung)
	defer cancel()
	err := f(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// evaluate returns the value of a JavaScript expression.
func evaluate[T any](t *tab, expression string, options ...chromedp.EvaluateOption) (value T, err error) {
	err = t.withTimeout(func(ctx context.Context) error {
		value, err = chromedp.Run(ctx, chromedp.Evaluate[T](expression, options...))
		return err
	})
	return value, err
}
