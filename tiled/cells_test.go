package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"maps"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/drowse-engine/drowse/tiled"
)

func pack(compression string, gids ...uint32) string {
	raw, _ := binary.Append(nil, binary.LittleEndian, gids)
	var out bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zlib":
		w = zlib.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = w.Write(raw)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func packed(compression string, gids ...uint32) string {
	return fmt.Sprintf(`"encoding":"base64","compression":%q,"data":%q`, compression, pack(compression, gids...))
}

// encodings returns one map in every encoding.
func encodings() []string {
	all := []string{
		jsonMap(tileLayer(`"data":[1,0,2147483650,4]`)),
		jsonMap(tileLayer("\"data\":[\n 1.0 ,\n 0,\n -2147483646,\n 4\n]")),
		xmlMap(`<layer><data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data></layer>`),
		xmlMap("<layer><data encoding='csv'>\n1,0,\n2147483650,4\n</data></layer>"),
	}
	for _, c := range []string{"", "gzip", "zlib", "zstd"} {
		gids := []uint32{1, 0, 1<<31 | 2, 4}
		all = append(all, jsonMap(tileLayer(packed(c, gids...))),
			xmlMap(fmt.Sprintf("<layer><data encoding='base64' compression=%q>\n  %s\n  </data></layer>", c, pack(c, gids...))),
			strings.Replace(xmlMap(fmt.Sprintf(`<layer><data encoding="base64" compression=%q><chunk x="0" y="0" width="2" height="1">%s</chunk>
				<chunk x="0" y="1" width="2" height="1">%s</chunk></data></layer>`, c, pack(c, gids[:2]...), pack(c, gids[2:]...))),
				"<map", `<map infinite="1"`, 1))
	}
	return all
}

func TestEncodings(t *testing.T) {
	for _, content := range encodings() {
		l := load(t, content).Layers[0]
		same(t, content, maps.Collect(l.Cells(l.Area())), map[image.Point]tiled.GID{{0, 0}: 1, {0, 1}: 2 | tiled.FlipX, {1, 1}: 4})
	}
}

func TestSetCell(t *testing.T) {
	l := load(t, jsonMap(tileLayer(`"data":[0,0,0,0]`))).Layers[0]
	same(t, "set", []bool{l.SetCell(1, 1, 3), l.SetCell(2, 0, 3), l.SetCell(-1, 1, 3)}, []bool{true, false, false})
	same(t, "cells", maps.Collect(l.Cells(image.Rect(-9, -9, 9, 9))), map[image.Point]tiled.GID{{1, 1}: 3})
}

func TestChunksFarApart(t *testing.T) {
	const far = 2_000_000_000
	m := load(t, jsonMap(`"infinite":true,`+tileLayer(`"chunks":[
		{"x":2000000000,"y":2000000000,"width":1,"height":1,"data":[2]},
		{"x":-2000000001,"y":-2000000000,"width":2,"height":1,"data":[1,3]}]`)))
	l := m.Layers[0]
	l.SetCell(-1, 7, 4)
	var order []tiled.GID
	for _, gid := range l.Cells(m.Area()) {
		order = append(order, gid)
	}
	same(t, "order", order, []tiled.GID{1, 3, 4, 2})
	same(t, "area", m.Area(), image.Rect(-far-16, -far, far+16, far+16))
	says(t, tiled.Limits{}.CheckPixels("m", m.PictureBounds().Size()), "Limits.Pixels")
}

func squareMap(side int, compression string) string {
	data := `"data":[` + strings.Repeat("1, 2, 3, 4, ", side*side/4-1) + `1, 2, 3, 4]`
	if compression != "" {
		gids := make([]uint32, side*side)
		for i := range gids {
			gids[i] = uint32(i%4 + 1)
		}
		data = packed(compression, gids...)
	}
	return jsonMap(fmt.Sprintf(`"width":%d,"height":%[1]d,`, side) + tileLayer(data))
}

func TestAllocationsDoNotGrowWithCells(t *testing.T) {
	count := func(side int) float64 {
		fsys := files("m", squareMap(side, ""))
		return testing.AllocsPerRun(3, func() { loadFrom(t, fsys, "m", tiled.Options{}) })
	}
	if small, large := count(16), count(512); large > small+10 {
		t.Errorf("%v allocations for 16x16, but %v for 512x512", small, large)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, compression := range []string{"", "zlib"} {
		for _, side := range []int{256, 1024, 4096} {
			b.Run(fmt.Sprintf("json%s/%d", compression, side), func(b *testing.B) {
				fsys := files("m", squareMap(side, compression))
				b.ReportAllocs()
				for b.Loop() {
					loadFrom(b, fsys, "m", tiled.Options{})
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(side*side), "ns/cell")
			})
		}
	}
}
