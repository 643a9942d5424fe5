//go:build !js

package decode

import (
	"bytes"
	"flag"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "encode the files in testdata again, with lame, oggenc and opusenc")

// encoded is a file in testdata. It holds a quarter of a second of tone.
type encoded struct {
	name, command  string
	rate, channels int
}

var fixtures = []encoded{
	{"stereo.mp3", "lame -V4 --id3v2-only --tt Tone IN OUT", 44100, 2},
	{"mono.mp3", "lame -b 64 -p --id3v1-only --tt Tone IN OUT", 48000, 1},
	{"22050.mp3", "lame -b 96 IN OUT", 22050, 1},
	{"11025.mp3", "lame -b 32 IN OUT", 11025, 2},
	{"stereo.ogg", "oggenc -s 1 IN -o OUT", 44100, 2},
	{"mono.ogg", "oggenc -s 1 IN -o OUT", 8000, 1},
	{"surround.ogg", "oggenc -s 1 IN -o OUT", 22050, 6},
	{"stereo.opus", "opusenc --serial 1 --padding 0 --max-delay 100 IN OUT", 48000, 2},
	{"mono.opus", "opusenc --serial 1 --padding 0 --bitrate 32 IN OUT", 48000, 1},
}

// tone returns the WAV file that was encoded. Each channel has a pitch of its own.
func (e encoded) tone() []byte {
	samples := make([]int16, e.rate/4*e.channels)
	for i := range samples {
		hertz := float64(300 + 170*(i%e.channels))
		samples[i] = int16(8000 * math.Sin(2*math.Pi*hertz*float64(i/e.channels)/float64(e.rate)))
	}
	return riff(chunk("fmt ", format(wavPCM, e.channels, e.rate, 16)), chunk("data", pack(samples)))
}

func (e encoded) encode(t *testing.T) {
	in := filepath.Join(t.TempDir(), "tone.wav")
	if err := os.WriteFile(in, e.tone(), 0o666); err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(e.command)
	words[slices.Index(words, "IN")], words[slices.Index(words, "OUT")] = in, filepath.Join("testdata", e.name)
	if out, err := exec.CommandContext(t.Context(), words[0], words[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", e.command, err, out)
	}
}

func fixture(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A delay of one sample would count as noise, and be over the limit.
func TestCompressedFilesGiveWhatWasEncoded(t *testing.T) {
	for _, e := range fixtures {
		if *update {
			e.encode(t)
		}
		source, want, _ := decodeAll(e.tone())
		f, got, err := decodeAll(fixture(t, e.name))
		if err != nil {
			t.Fatalf("%s: %v", e.name, err)
		}
		if f.Rate != e.rate || f.Channels != source.Channels || f.Frames != source.Frames || len(got) != len(want) {
			t.Fatalf("%s has %d samples in %d frames at %d Hz, want %d at %d Hz", e.name, len(got), f.Frames, f.Rate, len(want), e.rate)
		}
		// Encoders change the loudness a little, so this compares the shape.
		var both, gotPower, wantPower float64
		for i := range got {
			both, gotPower, wantPower = both+float64(got[i]*want[i]), gotPower+float64(got[i]*got[i]), wantPower+float64(want[i]*want[i])
		}
		if noise, loudness := math.Sqrt(1-both*both/gotPower/wantPower), both/wantPower; !(noise < 0.04) || math.Abs(loudness-1) > 0.06 {
			t.Errorf("%s has %.3f of noise, and a loudness of %.2f", e.name, noise, loudness)
		}
	}
}

func TestTagsAndJunkAroundAnMP3AreSkipped(t *testing.T) {
	plain := fixture(t, "22050.mp3")
	_, want, _ := decodeAll(plain)
	picture := pack("ID3\x04\x00\x10\x00\x00\x08\x00", plain[:1024], "3DI\x04\x00\x10\x00\x00\x08\x00")
	for name, data := range map[string][]byte{
		"two tags with frames inside": pack(picture, picture, plain),
		"zeros and a false header":    pack(make([]byte, 700), plain[:4], make([]byte, 900), plain),
		"an APE tag":                  pack(plain, "APETAGEX\xff\xfb\x90\x00\xff\xe3\x18\x00", make([]byte, 900)),
	} {
		if _, got, err := decodeAll(data); err != nil || !slices.Equal(got, want) {
			t.Errorf("with %s it has %d samples, want the same %d: %v", name, len(got), len(want), err)
		}
	}
}

func TestACutFilePlaysUpToTheCut(t *testing.T) {
	for _, name := range []string{"mono.mp3", "stereo.opus"} {
		data := fixture(t, name)
		_, whole, _ := decodeAll(data)
		f, got, err := decodeAll(data[:len(data)*2/3])
		if err != nil || len(got) >= len(whole) || len(got) != int(f.Frames)*f.Channels || !slices.Equal(got, whole[:len(got)]) {
			t.Errorf("%s gives %d of %d samples: %v", name, len(got), len(whole), err)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	change := func(name string, at int) []byte {
		data := fixture(t, name)
		data[(at+len(data))%len(data)] ^= 0x55
		return data
	}
	ogg := func(packet string) []byte {
		return pack("OggS", make([]byte, 22), "\x01\x20", packet, make([]byte, 32))
	}
	for want, data := range map[string][]byte{
		"the file is empty":                 nil,
		"not a WAV, Ogg Vorbis, Ogg Opus":   []byte("la la la"),
		"a web page, and not a sound":       []byte("<!doctype html><html>"),
		"a Git LFS pointer":                 []byte("version https://git-lfs.github.com/spec/v1"),
		"a FLAC file, which":                []byte("ID3\x03\x00\x00\x00\x00\x00\x00fLaC"),
		"M4A file, which":                   []byte("\x00\x00\x00\x20ftypM4A "),
		"an AAC file, which":                []byte("\xff\xf1\x50\x80"),
		"an MP2 file, which":                []byte("\xff\xfd\x90\x00"),
		"an MP3 file at 8000 Hz":            bytes.Repeat(pack("\xff\xe3\x18\xc0", make([]byte, 68)), 3),
		"an Ogg FLAC file":                  ogg("\x7fFLAC"),
		"not start with Vorbis or Opus":     ogg("\x80theora"),
		"more than one mono or stereo":      ogg("OpusHead\x01\x06"),
		"IMA ADPCM, which":                  wav(0x11, 1, 4, "...."),
		"convert it to Ogg Vorbis, MP3 or":  wav(wavPCM, 1, 0, "...."),
		"no channels":                       wav(wavPCM, 0, 16, "...."),
		"no samples":                        wav(wavPCM, 1, 16),
		"no data chunk":                     wav(wavPCM, 1, 16, "....")[:40],
		"fmt chunk has only 4 bytes":        wav(wavPCM, 1, 16, "....")[:24],
		"sample rate is 0 Hz":               riff(chunk("fmt ", format(wavPCM, 1, 0, 8)), chunk("data", []byte(".."))),
		"cut off before its first sample":   fixture(t, "stereo.ogg")[:2000],
		"damaged at its start":              change("stereo.ogg", 1000),
		"no Ogg page starts at byte 58":     change("stereo.ogg", 58),
		"damaged at 0.19 s: expected and a": change("stereo.opus", -5),
	} {
		if _, _, err := decodeAll(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// endless is a file that goes on with zeros, and counts the bytes that are read.
type endless struct {
	start []byte
	read  int
}

func (e *endless) ReadAt(to []byte, at int64) (int, error) {
	clear(to[copy(to, e.start[min(at, int64(len(e.start))):]):])
	e.read += len(to)
	return len(to), nil
}

func TestTooLongASoundIsRefusedUnread(t *testing.T) {
	file := &endless{start: wav(wavPCM, 2, 16)}
	f, err := Open(file, 44+200<<20)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := f.ReadAll(); err == nil || !strings.Contains(err.Error(), "400 MB, and the limit is 256 MB") || file.read > 32<<10 {
		t.Errorf("after %d bytes: %v", file.read, err)
	}
}

func TestTheSoundsOfTheExamplesDecode(t *testing.T) {
	count := 0
	for _, folder := range []string{"examples", "internal/tools/starter"} {
		files := os.DirFS("../../../../../../" + folder)
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains([]string{".wav", ".ogg", ".opus", ".mp3"}, filepath.Ext(name)) {
				return err
			}
			count++
			data, err := fs.ReadFile(files, name)
			if _, samples, decodeErr := decodeAll(data); decodeErr != nil || slices.Max(samples) < 0.01 {
				t.Errorf("%s is silent: %v", name, decodeErr)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if count < 20 {
		t.Errorf("found only %d sounds", count)
	}
}

func FuzzDecode(f *testing.F) {
	seeds := [][]byte{wav(wavPCM, 6, 24, make([]byte, 90))}
	for _, e := range fixtures {
		seeds = append(seeds, fixture(f, e.name))
	}
	for _, data := range seeds {
		f.Add(data)
		for at := 1; at < len(data); at += at/2 + 3 {
			f.Add(data[:at])
			f.Add(pack(data[:at], ^data[at], data[at+1:]))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, samples, err := decodeAll(data)
		if err != nil {
			if strings.Contains(err.Error(), "runtime error") {
				t.Error(err)
			}
			return
		}
		if len(samples) == 0 || len(samples)%file.Channels != 0 || len(samples) > int(file.Frames)*file.Channels {
			t.Errorf("%d samples for %d frames of %d channels", len(samples), file.Frames, file.Channels)
		}
		if slices.ContainsFunc(samples, func(s float32) bool { return finite(s/4) != s/4 }) {
			t.Error("a sample is not finite")
		}
	})
}
