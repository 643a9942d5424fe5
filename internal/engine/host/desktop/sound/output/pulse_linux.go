package output

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/jfreymuth/pulse/proto"
)

const (
	// pulseLatency is the time from the mixer to the speaker, in frames. The server splits it between its buffers.
	pulseLatency = Rate * 40 / 1000
	probeTime    = 200 * time.Millisecond
)

var errPulseGone = errors.New("the sound server has closed the stream")

// pulse is a connection to PulseAudio, or to PipeWire, which speaks the same protocol.
//
// It uses the library's lower level. The upper one does not report a stream that the server has removed, and it is
// woken by the streams of other programs.
type pulse struct {
	client *proto.Client
	conn   net.Conn
	name   string
	// wanted is the bytes that the server has asked for.
	wanted atomic.Int64
	gone   atomic.Bool
	news   chan struct{}
}

func dialPulse(name string) (*pulse, error) {
	client, conn, err := proto.Connect("")
	if err == nil && client == nil {
		err = errors.New("PULSE_SERVER names another machine's server")
	}
	if err != nil {
		return nil, fmt.Errorf("neither PulseAudio nor PipeWire answers (%w)", err)
	}
	p := &pulse{client: client, conn: conn, name: name, news: make(chan struct{}, 1)}
	client.SetTimeout(stallTime)
	client.Callback = p.receive
	return p, nil
}

func (p *pulse) receive(message any) {
	switch message := message.(type) {
	case *proto.Request:
		p.wanted.Add(int64(message.Length))
	case *proto.PlaybackStreamKilled, *proto.ConnectionClosed:
		p.gone.Store(true)
	default:
		return
	}
	select {
	case p.news <- struct{}{}:
	default:
	}
}

func (p *pulse) createStream() (stream proto.CreatePlaybackStreamReply, err error) {
	err = p.client.Request(&proto.SetClientName{Props: proto.PropList{
		"application.name":       proto.PropListString(p.name),
		"application.process.id": proto.PropListString(strconv.Itoa(os.Getpid())),
	}}, &proto.SetClientNameReply{})
	if err != nil {
		return stream, err
	}
	err = p.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: 2, Rate: Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes:        proto.ChannelVolumes{proto.VolumeNorm, proto.VolumeNorm},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    pulseLatency * frameBytes,
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  pulseLatency / 4 * frameBytes,
		AdjustLatency:         true,
		Properties:            proto.PropList{"media.name": proto.PropListString(p.name)},
	}, &stream)
	return stream, err
}

// play closes the connection, and with it the stream.
func (p *pulse) play(fill Fill) error {
	defer p.conn.Close()
	stream, err := p.createStream()
	if err != nil {
		return fmt.Errorf("the sound server has no output for the game (%w)", err)
	}
	p.wanted.Add(int64(stream.Missing))
	samples := make([]float32, 2*pulseLatency)
	watchdog := time.NewTimer(probeTime)
	defer watchdog.Stop()
	for !p.gone.Load() {
		frames := min(p.wanted.Load()/frameBytes, pulseLatency)
		if frames == 0 {
			if err := p.wait(watchdog); err != nil {
				return err
			}
			continue
		}
		if !fill(samples[:2*frames]) {
			return nil
		}
		p.wanted.Add(-frames * frameBytes)
		if p.client.Send(stream.StreamIndex, unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), frames*frameBytes)) != nil {
			break
		}
	}
	return errPulseGone
}

// wait blocks until there is news. It probes a quiet server, because the library does not report a connection that was reset.
func (p *pulse) wait(watchdog *time.Timer) error {
	for range stallTime / probeTime {
		watchdog.Reset(probeTime)
		select {
		case <-p.news:
			return nil
		case <-watchdog.C:
			if p.client.Request(&proto.GetServerInfo{}, nil) != nil {
				return errPulseGone
			}
		}
	}
	return errStalled
}
