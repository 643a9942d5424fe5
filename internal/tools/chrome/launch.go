//go:build !js

package chrome

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
)

// Options says how to start the browser. The zero value is headless, draws
// WebGL2 in software, and resolves no host name but localhost.
type Options struct {
	Path          string   // the browser; Find's when empty
	Window        bool     // show a window
	GPU           bool     // draw with the machine's GPU instead of SwiftShader
	Network       bool     // let pages resolve host names other than localhost
	Width, Height int      // the window's size; 1280x720 when zero
	Flags         []string // more flags, as "--name" or "--name=value"; they override the defaults
}

// Launch starts a browser with a new profile. It returns a chromedp context for
// the first tab, from which chromedp.NewContext opens others, and a function that
// closes the browser and waits until its processes and files are gone.
func Launch(ctx context.Context, opts Options) (browser context.Context, stop func(), err error) {
	if opts.Path == "" {
		if opts.Path, err = Find(); err != nil {
			return nil, nil, err
		}
	}
	// A browser that is killed leaves its temporary files, so it gets a folder of its own.
	// The name is short because a socket lies in it, whose path has a limit.
	temp, err := os.MkdirTemp("", "cr")
	if err != nil {
		return nil, nil, fmt.Errorf("starting %s: %w", opts.Path, err)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(ctx, append(opts.allocatorOptions(), chromedp.Env("TMPDIR="+temp, "TMP="+temp))...)
	browser, stopTab := chromedp.NewContext(allocator)
	stop = sync.OnceFunc(func() {
		stopTab()
		stopAllocator()
		_ = inuse.Retry(func() error { return os.RemoveAll(temp) })
	})
	if err := chromedp.Do(browser); err != nil {
		stop()
		return nil, nil, fmt.Errorf("starting %s: %w", opts.Path, err)
	}
	return browser, stop, nil
}

// allocatorOptions leaves out chromedp's defaults, which switch off the
// throttling of hidden tabs that real players have. chromedp itself adds
// --no-sandbox, and only for root.
func (o Options) allocatorOptions() []chromedp.ExecAllocatorOption {
	if o.Width == 0 || o.Height == 0 {
		o.Width, o.Height = 1280, 720
	}
	opts := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(o.Path),
		chromedp.WindowSize(o.Width, o.Height),
		chromedp.WSURLReadTimeout(2 * time.Minute),
	}
	flags := strings.Fields(`--no-first-run --no-default-browser-check --enable-automation
		--disable-background-networking --disable-component-update --disable-sync --disable-quic
		--disable-breakpad --disable-default-apps --disable-extensions --disable-dev-shm-usage
		--disable-hang-monitor --disable-features=Translate --force-color-profile=srgb
		--password-store=basic --use-mock-keychain`)
	// Edge may otherwise start itself anew, in a process that has no pipe to this one.
	flags = append(flags, "--edge-skip-compat-layer-relaunch")
	if !o.Window {
		opts = append(opts, chromedp.Headless)
	}
	if o.GPU {
		flags = append(flags, "--enable-gpu", "--ignore-gpu-blocklist")
	} else {
		flags = append(flags, "--use-angle=swiftshader", "--enable-unsafe-swiftshader")
	}
	if !o.Network {
		flags = append(flags, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE ::1")
	}
	for _, flag := range append(flags, o.Flags...) {
		if name, value, ok := strings.Cut(strings.TrimLeft(flag, "-"), "="); ok {
			opts = append(opts, chromedp.Flag(name, value))
		} else {
			opts = append(opts, chromedp.Flag(name, true))
		}
	}
	return opts
}
