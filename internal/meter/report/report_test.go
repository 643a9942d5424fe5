//go:build !js

package report

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/meter"
)

func sample(names ...string) meter.Report {
	r := meter.Report{Machine: meter.Machine{Renderer: "SwiftShader", Software: true, NoPower: "there is no battery"}}
	for _, name := range names {
		result := meter.Result{Name: name}
		for _, cpu := range []float64{30, 10, 20} {
			result.Samples = append(result.Samples, meter.Sample{Values: meter.Values{meter.CPU: cpu, meter.DrawCalls: 2, meter.RAFRate: 0}})
		}
		r.Results = append(r.Results, result)
	}
	return r
}

func written(t *testing.T, write func(io.Writer, meter.Report) error, r meter.Report) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSON(t *testing.T) {
	var one map[string]any
	if err := json.Unmarshal([]byte(written(t, JSON, sample("a"))), &one); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]any{"draw_calls_per_frame": 2.0, "raf_per_second": 0.0, "cpu_ms_per_second": 20.0, "watts": nil, "software_renderer": true} {
		if got, ok := one[key]; !ok || got != want {
			t.Errorf("%s = %v, want %v", key, got, want)
		}
	}
	var several []map[string]any
	if err := json.Unmarshal([]byte(written(t, JSON, sample("a", "b"))), &several); err != nil || len(several) != 2 {
		t.Errorf("%d objects, %v", len(several), err)
	}
}

func TestReportsShowSpreadAndCaveats(t *testing.T) {
	for _, write := range []func(io.Writer, meter.Report) error{Text, HTML} {
		out := written(t, write, sample("a", "b"))
		for _, want := range []string{"20 ms/s", "10 to 30", "software renderer", "No power source could be read: there is no battery"} {
			if !strings.Contains(out, want) {
				t.Errorf("no %q in\n%s", want, out)
			}
		}
	}
}

func TestHTMLKeepsNamesAsText(t *testing.T) {
	out := written(t, HTML, sample("<script>", "b"))
	if strings.Contains(out, "<script") || !strings.Contains(out, "&lt;script&gt;") || !strings.Contains(out, "<svg") {
		t.Error(out)
	}
}
