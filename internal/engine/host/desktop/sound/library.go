//go:build !js

package sound

import (
	"bytes"
	"errors"
	"io"
	"sync"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop/sound/decode"
	"github.com/drowse-engine/drowse/internal/engine/platform"
)

type opener func(name string) (io.ReadSeekCloser, error)

// library holds the clips. Any goroutine may call its methods.
type library struct {
	open opener

	mu       sync.Mutex
	clips    map[int32]*clip
	lastClip int32
}

// clip does not change once it is loaded.
type clip struct {
	name           string
	rate, channels int
	frames         int64
	// A clip has either its interleaved samples, or a file that each voice decodes.
	samples []float32
	file    *decode.File
	source  *sharedFile
}

func (l *library) Decode(name string, data []byte) (*device.Clip, error) {
	var samples []float32
	file, err := decode.Open(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		samples, err = file.ReadAll()
	}
	if err != nil {
		return nil, &platform.NamedError{Name: name, Err: err}
	}
	return l.keep(&clip{name: name, rate: file.Rate, channels: file.Channels, frames: int64(len(samples) / file.Channels), samples: samples}), nil
}

func (l *library) Stream(path string) (*device.Clip, error) {
	opened, err := l.open(path)
	if err != nil {
		return nil, err
	}
	var file *decode.File
	source := &sharedFile{file: opened}
	size, err := opened.Seek(0, io.SeekEnd)
	if err == nil {
		file, err = decode.Open(source, size)
	}
	if err != nil {
		source.close()
		return nil, &platform.NamedError{Name: path, Err: err}
	}
	return l.keep(&clip{name: path, rate: file.Rate, channels: file.Channels, frames: file.Frames, file: file, source: source}), nil
}

func (l *library) keep(c *clip) *device.Clip {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lastClip++
	l.clips[l.lastClip] = c
	return &device.Clip{Name: c.name, ID: l.lastClip, Seconds: float64(c.frames) / float64(c.rate)}
}

// clip returns nil for one that has been freed.
func (l *library) clip(c *device.Clip) *clip {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.clips[c.ID]
}

func (l *library) Free(c *device.Clip) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if clip := l.clips[c.ID]; clip != nil && clip.source != nil {
		go clip.source.close() // a voice may be waiting for the disk
	}
	delete(l.clips, c.ID)
}

// sharedFile lets several voices read one file, which for a URL was downloaded once.
type sharedFile struct {
	mu   sync.Mutex
	file io.ReadSeekCloser
}

func (f *sharedFile) ReadAt(to []byte, offset int64) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, err := f.file.Seek(offset, io.SeekStart); err != nil {
		return 0, err
	}
	n, err := io.ReadFull(f.file, to)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	return n, err
}

func (f *sharedFile) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.file.Close()
}
