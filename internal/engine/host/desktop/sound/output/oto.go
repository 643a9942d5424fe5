//go:build !js && (!windows || 386)

package output

import (
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/ebitengine/oto/v3"
)

const (
	// otoLatency is the device's buffer. oto takes up to half of it at once, which its player must have ready.
	otoLatency    = 64 * time.Millisecond
	otoReadyBytes = Rate * int(otoLatency/time.Millisecond) / 1000 / 2 * frameBytes
)

// otoDevice is never closed, because a process may make only one context.
type otoDevice struct {
	name    string
	context *oto.Context
	player  *oto.Player
	err     error

	fill    Fill
	done    chan struct{}
	pulled  atomic.Bool
	samples [2 * Rate / 100]float32
}

func (d *otoDevice) open() error {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: otoLatency, ApplicationName: d.name,
	})
	if err != nil {
		return err
	}
	<-ready
	d.context, d.player = context, context.NewPlayer(d)
	d.player.SetBufferSize(otoReadyBytes)
	return context.Err()
}

func (d *otoDevice) play(fill Fill) error {
	if d.context == nil && d.err == nil {
		d.err = d.open()
	}
	if d.err != nil {
		return d.err
	}
	d.fill, d.done = fill, make(chan struct{}, 1)
	d.player.Play()
	defer func() {
		d.player.PauseAndStopReading()
		_ = d.context.Suspend() // Resume gives the same error
	}()
	if err := d.context.Resume(); err != nil {
		return err
	}
	// oto does not report a failure until it is asked.
	watchdog := time.NewTicker(stallTime)
	defer watchdog.Stop()
	for {
		select {
		case <-d.done:
			return nil
		case <-watchdog.C:
			if err := d.context.Err(); err != nil {
				return err
			} else if !d.pulled.Swap(false) {
				return errStalled
			}
		}
	}
}

// Read gives oto's player 10 ms at a time. More would add to the latency.
func (d *otoDevice) Read(to []byte) (int, error) {
	d.pulled.Store(true)
	samples := d.samples[:min(len(d.samples), len(to)/frameBytes*2)]
	if !d.fill(samples) {
		select {
		case d.done <- struct{}{}:
		default:
		}
	}
	return copy(to, unsafe.Slice((*byte)(unsafe.Pointer(&d.samples)), 4*len(samples))), nil
}
