//go:build !js

package meter

// Key names a figure in JSON and in budgets.
type Key string

// The figures of a measurement.
const (
	CPU             Key = "cpu_ms_per_second"
	PageCPU         Key = "page_cpu_ms_per_second"
	MainCPU         Key = "main_thread_cpu_ms_per_second"
	GPUProcessCPU   Key = "gpu_process_cpu_ms_per_second"
	BrowserCPU      Key = "browser_cpu_ms_per_second"
	Watts           Key = "watts"
	Wakeups         Key = "wakeups_per_second"
	RAFRate         Key = "raf_per_second"
	TimerRate       Key = "timers_per_second"
	FrameRate       Key = "frames_per_second"
	CPUPerFrame     Key = "cpu_ms_per_frame"
	MainCPUPerFrame Key = "main_thread_cpu_ms_per_frame"
	FrameMedian     Key = "frame_ms_median"
	FrameP95        Key = "frame_ms_p95"
	IntervalMedian  Key = "frame_interval_ms_median"
	IntervalP95     Key = "frame_interval_ms_p95"
	GPUTime         Key = "gpu_ms_per_frame"
	DrawCalls       Key = "draw_calls_per_frame"
	UploadBytes     Key = "upload_bytes_per_frame"
	RepaintedPixels Key = "repainted_pixels_per_frame"
	PresentedPixels Key = "presented_pixels_per_frame"
	CanvasPixels    Key = "canvas_pixels"
	DownloadBytes   Key = "download_bytes"
	TransferBytes   Key = "transfer_bytes"
	FirstFrame      Key = "first_frame_ms"
	WasmMemory      Key = "wasm_memory_bytes"
	OtherCPU        Key = "other_programs_cpu_ms_per_second"
)

// Values holds figures by key. A figure that could not be measured is absent.
type Values map[Key]float64

// Metric describes a figure to a reader.
type Metric struct {
	Key         Key
	Label, Unit string
}

// Group is a list of metrics with a title.
type Group struct {
	Title   string
	Metrics []Metric
}

// Groups returns every metric, in the order of a report.
func Groups() []Group {
	return []Group{
		{"CPU and power", []Metric{
			{CPU, "All processes", "ms/s"},
			{PageCPU, "Page process", "ms/s"},
			{MainCPU, "Page's main thread", "ms/s"},
			{GPUProcessCPU, "GPU process", "ms/s"},
			{BrowserCPU, "Browser and helpers", "ms/s"},
			{Watts, "Power above a blank page", "W"},
		}},
		{"Activity", []Metric{
			{Wakeups, "Thread wake-ups", "/s"},
			{RAFRate, "rAF callbacks", "/s"},
			{TimerRate, "Timer callbacks", "/s"},
			{FrameRate, "Frames drawn", "/s"},
		}},
		{"A frame", []Metric{
			{CPUPerFrame, "CPU, all processes", "ms"},
			{MainCPUPerFrame, "CPU, main thread", "ms"},
			{FrameMedian, "Frame time, median", "ms"},
			{FrameP95, "Frame time, p95", "ms"},
			{IntervalMedian, "Frame interval, median", "ms"},
			{IntervalP95, "Frame interval, p95", "ms"},
			{GPUTime, "GPU time", "ms"},
			{DrawCalls, "Draw calls", ""},
			{UploadBytes, "Uploaded", "B"},
			{RepaintedPixels, "Repainted, at most", "px"},
			{PresentedPixels, "Presented", "px"},
		}},
		{"The page", []Metric{
			{CanvasPixels, "Canvas", "px"},
			{DownloadBytes, "Download, unpacked", "B"},
			{TransferBytes, "Download, as sent", "B"},
			{FirstFrame, "First frame after", "ms"},
			{WasmMemory, "Wasm memory", "B"},
		}},
		{"Noise", []Metric{{OtherCPU, "CPU of other programs", "ms/s"}}},
	}
}

// Keys returns the key of every metric, in the order of a report.
func Keys() []Key {
	var keys []Key
	for _, g := range Groups() {
		for _, m := range g.Metrics {
			keys = append(keys, m.Key)
		}
	}
	return keys
}
