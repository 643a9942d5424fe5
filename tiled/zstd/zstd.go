// Package zstd lets package tiled read tile layers compressed with Zstandard.
// It is a separate package so that a game that has none does not download it.
package zstd

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/drowse-engine/drowse/tiled"
)

// Format returns the value for [tiled.Options.Formats].
func Format() tiled.Format {
	// One decoder serves all chunks, and DecodeAll may be called concurrently.
	decoder := sync.OnceValues(func() (*zstd.Decoder, error) {
		return zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	})
	return tiled.Format{Zstd: func(packed []byte, size int) (io.Reader, error) {
		d, err := decoder()
		if err != nil {
			return nil, err
		}
		data, err := d.DecodeAll(packed, make([]byte, 0, size))
		if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
			return nil, errors.New("the data goes past the declared size of " + strconv.Itoa(size/4) + " cells")
		} else if err != nil {
			return nil, errors.New("zstd: " + err.Error())
		}
		return bytes.NewReader(data), nil
	}}
}
