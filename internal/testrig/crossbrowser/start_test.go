//go:build !js

package crossbrowser

import (
	"slices"
	"testing"
)

// timeFirstFrame notes when the GPU has finished the first frame, which reading a pixel waits for.
const timeFirstFrame = `{
	const { drawElements, readPixels } = WebGL2RenderingContext.prototype;
	WebGL2RenderingContext.prototype.drawElements = function (...args) {
		drawElements.apply(this, args);
		if (!window.drawing) queueMicrotask(() => {
			readPixels.call(this, 0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
			window.finished = performance.now();
		});
		window.drawing = true;
	};
}`

// BenchmarkFirstFrame reports the median time from the start of a first visit to its first finished frame.
// It fails if the office takes Firefox over twice as long as Chromium.
func BenchmarkFirstFrame(b *testing.B) {
	office := map[string]float64{}
	for _, scene := range []struct {
		name string
		url  func(b *testing.B) string
	}{
		{"office", func(b *testing.B) string { return serve(b, build(b, "../../../examples/office"), timeFirstFrame) }},
		{"sheet", func(b *testing.B) string { return serveLab(b, timeFirstFrame) + "?picture=sheet" }},
	} {
		for _, browser := range everyBrowser {
			b.Run(scene.name+"/"+browser.name, func(b *testing.B) {
				p := browser.open(b)
				var times []float64
				for b.Loop() {
					visit(p, scene.url(b)) // a new port has nothing cached
					p.WaitFor("window.finished")
					var ms float64
					p.Eval("finished", &ms)
					times = append(times, ms)
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(times[len(times)/2], "ms")
				if scene.name == "office" {
					office[browser.name] = times[len(times)/2]
				}
			})
		}
	}
	if firefox, chromium := office["Firefox"], office["Chromium"]; chromium > 0 && firefox > 2*chromium {
		b.Errorf("the office takes %.0f ms in Firefox, and %.0f in Chromium", firefox, chromium)
	}
}
