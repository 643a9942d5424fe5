package art

import (
	"encoding/binary"
	"math"
)

// SampleRate is the number of samples in a second of Sound.
const SampleRate = 22050

const wavHeaderSize = 44

// Sound is mono audio, with samples from -1 to 1.
type Sound []float64

// Silence returns a sound of the given length to add to.
func Silence(seconds float64) Sound { return make(Sound, int(seconds*SampleRate)) }

// Add mixes in wave, a function of the seconds since start. What runs past the end
// continues at the beginning, so that a loop has no seam.
func (s Sound) Add(start, seconds float64, wave func(t float64) float64) {
	first := int(start * SampleRate)
	for i := range int(seconds * SampleRate) {
		s[(first+i)%len(s)] += wave(float64(i) / SampleRate)
	}
}

// Note mixes in a percussive tone that slides from one pitch to another, in hertz, and fades out.
func (s Sound) Note(start, seconds, from, to, volume float64) {
	s.Add(start, seconds, func(t float64) float64 {
		phase := 2 * math.Pi * t * (from + (to-from)*t/seconds/2)
		left := 1 - t/seconds
		return volume * min(t/0.004, 1) * left * left * left * (math.Sin(phase) + 0.25*left*math.Sin(2*phase))
	})
}

// WAV encodes the sound as a 16-bit PCM file, clipping what is too loud.
func (s Sound) WAV() []byte {
	le := binary.LittleEndian
	b := le.AppendUint32([]byte("RIFF"), uint32(wavHeaderSize-8+2*len(s)))
	b = le.AppendUint32(append(b, "WAVEfmt "...), 16)
	b = le.AppendUint16(le.AppendUint16(b, 1), 1) // PCM, one channel
	b = le.AppendUint32(le.AppendUint32(b, SampleRate), 2*SampleRate)
	b = le.AppendUint16(le.AppendUint16(b, 2), 16) // bytes and bits a sample
	b = le.AppendUint32(append(b, "data"...), uint32(2*len(s)))
	for _, sample := range s {
		b = le.AppendUint16(b, uint16(int16(math.Round(max(-1, min(1, sample))*math.MaxInt16))))
	}
	return b
}
