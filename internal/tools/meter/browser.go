//go:build !js

// Package meter measures what a web page costs in Chromium, whatever engine made it.
package meter

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/klauspost/cpuid/v2"
	"github.com/prometheus/procfs"

	"github.com/drowse-engine/drowse/internal/tools/chrome"
	"github.com/drowse-engine/drowse/internal/tools/meter/power"
)

// ErrInterrupted is the error of a measurement whose context was canceled.
var ErrInterrupted = errors.New("interrupted")

// Machine says where figures were measured.
type Machine struct {
	CPU      string `json:"cpu"`
	Cores    int    `json:"cores"`
	OS       string `json:"os"`
	Browser  string `json:"browser"`
	Renderer string `json:"gl_renderer"`
	// Software says that the GL renderer runs on the CPU.
	Software       bool `json:"software_renderer"`
	GPUCompositing bool `json:"gpu_compositing"`
	// PowerSource is empty where watts cannot be read, and NoPower then says why.
	PowerSource string `json:"power_source"`
	NoPower     string `json:"power_error"`
}

// Browser is a running Chromium that measures one page at a time.
type Browser struct {
	Machine Machine

	ctx   context.Context
	stop  func()
	power *power.Source
	// procRoot is empty where there is no procfs.
	procRoot string
	// settle limits the wait for a quiet browser, and answerTimeout the wait for a page's answer.
	settle, answerTimeout time.Duration
}

// HasGPU reports whether the machine seems to have a GPU that Chromium could use.
func HasGPU() bool {
	_, err := os.Stat("/dev/dri")
	return runtime.GOOS != "linux" || err == nil
}

// Launch starts a browser, which runs until Close or the end of ctx.
func Launch(ctx context.Context, opts chrome.Options) (*Browser, error) {
	// A GPU that Chromium cannot use must leave WebGL in software, not off.
	opts.Flags = append([]string{"--enable-unsafe-swiftshader", oneProcessFlag}, opts.Flags...)
	browserCtx, stop, err := chrome.Launch(ctx, opts)
	if err != nil && ctx.Err() != nil {
		return nil, ErrInterrupted
	} else if err != nil {
		return nil, err
	}
	b := &Browser{ctx: browserCtx, stop: stop, settle: 6 * time.Second, answerTimeout: 30 * time.Second}
	if err := b.describe(); err != nil {
		defer stop()
		return nil, b.explain(ctx, fmt.Errorf("asking the browser about itself: %w", err))
	}
	if runtime.GOOS == "linux" {
		b.procRoot = procfs.DefaultMountPoint
		b.setPower(power.Find(os.DirFS("/sys")))
	} else {
		b.setPower(nil, errors.New("RAPL and batteries are read on Linux only"))
	}
	return b, nil
}

// Close ends the browser and waits until its processes are gone.
func (b *Browser) Close() { b.stop() }

const rendererJS = `(() => {
	const gl = document.createElement("canvas").getContext("webgl");
	if (!gl) return "none";
	const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
	gl.getExtension("WEBGL_lose_context").loseContext();
	return name;
})()`

var softwareRenderer = regexp.MustCompile(`(?i)swiftshader|llvmpipe|softpipe|lavapipe|software|basic render`)

func (b *Browser) describe() error {
	renderer, rendererErr := chromedp.Run(b.ctx, chromedp.Evaluate[string](rendererJS))
	version, versionErr := chromedp.CallBrowser(b.ctx, browser.GetVersion, cdp.Empty{})
	info, infoErr := chromedp.CallBrowser(b.ctx, systeminfo.GetInfo, cdp.Empty{})
	if err := errors.Join(rendererErr, versionErr, infoErr); err != nil {
		return err
	}
	var features map[string]string
	if err := json.Unmarshal(info.GPU.FeatureStatus, &features); err != nil {
		return err
	}
	b.Machine = Machine{
		CPU:            cmp.Or(cpuid.CPU.BrandName, runtime.GOARCH),
		Cores:          runtime.NumCPU(),
		OS:             runtime.GOOS,
		Browser:        version.Product,
		Renderer:       renderer,
		Software:       softwareRenderer.MatchString(renderer),
		GPUCompositing: strings.HasPrefix(features["gpu_compositing"], "enabled"),
	}
	return nil
}

func (b *Browser) setPower(source *power.Source, err error) {
	if err != nil {
		b.power, b.Machine.PowerSource, b.Machine.NoPower = nil, "", err.Error()
		return
	}
	b.power, b.Machine.PowerSource, b.Machine.NoPower = source, source.Name, ""
}

// watts reads the power source for d, and stops using it if it fails.
func (b *Browser) watts(ctx context.Context, d time.Duration) (float64, bool) {
	if b.power == nil {
		return 0, false
	}
	watts, err := b.power.Measure(ctx, d)
	if err != nil && ctx.Err() == nil {
		b.setPower(nil, err)
	}
	return watts, err == nil
}

// explain replaces the error of a canceled call with what canceled it.
func (b *Browser) explain(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ErrInterrupted
	case b.ctx.Err() != nil:
		return errors.New("the browser quit during the measurement")
	}
	return err
}
