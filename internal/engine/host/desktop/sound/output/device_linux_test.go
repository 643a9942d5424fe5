package output

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// server is a PulseAudio of the test's own, whose only output is a null sink.
type server struct {
	*proto.Client
	process *os.Process
	// recorded is the samples that the sink has played, without silence.
	recorded chan float32
}

func startServer(t *testing.T) *server {
	if testing.Short() {
		t.Skip("it needs PulseAudio")
	}
	dir, err := os.MkdirTemp("", "pulse") // the test's name would make the socket's path too long
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	t.Setenv("HOME", dir)
	t.Setenv("XDG_RUNTIME_DIR", dir)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "socket"))
	cmd := exec.CommandContext(t.Context(), "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=info", "--log-target=stderr",
		"--load=module-null-sink norewinds=1 format=float32le rate=48000", "--load=module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(dir, "socket"))
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatalf("%v; ./test.sh installs it", err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	for lines := bufio.NewScanner(log); lines.Scan() && !strings.HasSuffix(lines.Text(), "Daemon startup complete."); {
		t.Log(lines.Text())
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()

	client, conn, err := proto.Connect("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	s := &server{client, cmd.Process, make(chan float32, 4*Rate)}
	client.SetTimeout(time.Minute)
	client.Callback = func(message any) {
		if packet, ok := message.(*proto.DataPacket); ok {
			for i := 0; i+4 <= len(packet.Data); i += 4 {
				if sample := math.Float32frombits(binary.LittleEndian.Uint32(packet.Data[i:])); sample != 0 {
					s.recorded <- sample
				}
			}
		}
	}
	s.ask(t, &proto.CreateRecordStream{
		SampleSpec: proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: 2, Rate: Rate}, ChannelMap: proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes: proto.ChannelVolumes{proto.VolumeNorm, proto.VolumeNorm},
		SourceIndex:    proto.Undefined, DirectOnInputIndex: proto.Undefined, BufferMaxLength: proto.Undefined, BufferFragSize: 4096,
	}, &proto.CreateRecordStreamReply{})
	return s
}

func (s *server) ask(t *testing.T, request proto.RequestArgs, reply proto.Reply) {
	if err := s.Request(request, reply); err != nil {
		t.Errorf("%T: %v", request, err)
	}
}

func (s *server) streams(t *testing.T) (list proto.GetSinkInputInfoListReply) {
	s.ask(t, &proto.GetSinkInputInfoList{}, &list)
	return list
}

// playAndCompare plays a ramp, and then silence until the sink has played all of it.
func (s *server) playAndCompare(t *testing.T, device Device) {
	const length = Rate / 5
	var done atomic.Bool
	go func() {
		defer done.Store(true)
		for i := 1; i <= length; i++ {
			if got := <-s.recorded; got != float32(i)/length {
				t.Errorf("sample %d is %v", i, got*length)
				return
			}
		}
	}()
	sent := 0
	err := device(func(samples []float32) bool {
		clear(samples)
		for i := range samples {
			if sent++; sent <= length {
				samples[i] = float32(sent) / length
			}
		}
		return !done.Load() && sent < 60*Rate
	})
	if err != nil || !done.Load() {
		t.Fatalf("after %d samples the ramp has not been played: %v", sent, err)
	}
}

func TestPulseAudioPlaysEverySampleAndIsLeftWithoutAStream(t *testing.T) {
	s, device := startServer(t), New("Moon Movers")
	for range 2 {
		s.playAndCompare(t, device)
		for tries := 0; len(s.streams(t)) > 0; tries++ { // until the server has seen the connection close
			if tries == 1000 {
				t.Fatal("the stream is still there")
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func TestAStreamOrAServerThatGoesAwayIsAnError(t *testing.T) {
	s, device := startServer(t), New("Moon Movers")
	for _, remove := range []func(){
		func() {
			stream := s.streams(t)[0]
			if name := stream.Properties["application.name"].String(); name != "Moon Movers" {
				t.Errorf("the stream belongs to %q", name)
			}
			s.ask(t, &proto.KillSinkInput{SinkInputIndex: stream.SinkInputIndex}, nil)
		},
		func() { _ = s.process.Kill() },
	} {
		calls := 0
		err := device(func([]float32) bool {
			if calls++; calls == 3 {
				remove()
			}
			return true
		})
		if !errors.Is(err, errPulseGone) {
			t.Errorf("got %v", err)
		}
	}
	if err := device(nil); err == nil || !strings.Contains(err.Error(), "neither PulseAudio nor PipeWire answers") {
		t.Errorf("got %v", err)
	}
}
