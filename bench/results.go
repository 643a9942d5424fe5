//go:build !js

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/drowse-engine/drowse/internal/tools/inuse"
	"github.com/drowse-engine/drowse/internal/tools/meter"
)

// run is one section's measurements. Its targets compare only rows of the same run.
type run struct {
	Date     string        `json:"date"`
	Machine  meter.Machine `json:"machine"`
	Flags    []string      `json:"chrome_flags,omitempty"`
	Versions []string      `json:"versions"`
	// Rows and Failures are keyed by row.id.
	Rows     map[string]meter.Result `json:"rows"`
	Failures map[string]string       `json:"failures,omitempty"`
}

// value returns a row's median, or NaN, which spreads to all that is computed from it.
func (r run) value(of row, key meter.Key) float64 {
	if s, ok := r.Rows[of.id()].Spread(key); ok {
		return s.Median
	}
	return math.NaN()
}

// repainted returns the pixels repainted per frame in a scene that moves. In such a scene, zero
// means a stalled page or drawing that the meter cannot see.
func (r run) repainted(of row) float64 {
	if pixels := r.value(of, meter.RepaintedPixels); pixels > 0 {
		return pixels
	}
	return math.NaN()
}

func (r run) percentRepainted(of row) float64 {
	return 100 * r.repainted(of) / float64(of.width*of.height)
}

// activity is zero only for a page that sleeps.
func (r run) activity(of row) float64 {
	return r.value(of, meter.RAFRate) + r.value(of, meter.TimerRate) + r.value(of, meter.FrameRate)
}

// lowest returns the lowest value among rows and that row's label. The value is NaN if any row is
// missing, since that row might have been the best.
func (r run) lowest(rows []row, key meter.Key) (float64, string) {
	least, label := math.Inf(1), ""
	for _, of := range rows {
		v := r.value(of, key)
		if v < least {
			label = of.label
		}
		least = min(least, v)
	}
	return least, label
}

// results holds the latest run of each section.
type results map[string]run

func loadResults(file string) (results, error) {
	stored := results{}
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return stored, nil
	} else if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%s: %w; delete it to start afresh", file, err)
	}
	return stored, nil
}

func (r results) save(file string) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return replaceFile(file, append(data, '\n'))
}

// replaceFile never leaves a file half written.
func replaceFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(file+".new", data, 0o666); err != nil {
		return err
	}
	return inuse.Retry(func() error { return os.Rename(file+".new", file) })
}
