package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// PNG encodes the canvas. It panics if the canvas has no pixels.
func (c Canvas) PNG() []byte {
	var b bytes.Buffer
	if err := png.Encode(&b, c.NRGBA); err != nil {
		panic(err)
	}
	return b.Bytes()
}

// Files is a generator's output, by slash-separated path.
type Files map[string][]byte

// Write saves the files under dir.
func (f Files) Write(dir string) error {
	for name, data := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Check reports every file under dir that is missing or has other content. Pictures are
// compared by pixel, because compression differs between Go releases, and sounds to within
// one step, because rounding differs between processors.
func (f Files) Check(dir string) error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(f)) {
		same := bytes.Equal
		switch filepath.Ext(name) {
		case ".png":
			same = samePixels
		case ".wav":
			same = sameSamples
		}
		saved, err := os.ReadFile(filepath.Join(dir, name))
		if err == nil && !same(saved, f[name]) {
			err = fmt.Errorf("%s differs from its generator's output", name)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func samePixels(a, b []byte) bool {
	first, errA := png.Decode(bytes.NewReader(a))
	second, errB := png.Decode(bytes.NewReader(b))
	if errA != nil || errB != nil || first.Bounds() != second.Bounds() {
		return false
	}
	for y := range first.Bounds().Dy() {
		for x := range first.Bounds().Dx() {
			if color.NRGBAModel.Convert(first.At(x, y)) != color.NRGBAModel.Convert(second.At(x, y)) {
				return false
			}
		}
	}
	return true
}

func sameSamples(a, b []byte) bool {
	if len(a) != len(b) || len(a) < wavHeaderSize || !bytes.Equal(a[:wavHeaderSize], b[:wavHeaderSize]) {
		return false
	}
	sample := func(data []byte) int { return int(int16(binary.LittleEndian.Uint16(data))) }
	for i := wavHeaderSize; i+1 < len(a); i += 2 {
		if step := sample(a[i:]) - sample(b[i:]); step < -1 || step > 1 {
			return false
		}
	}
	return true
}
