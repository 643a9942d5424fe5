//go:build !js

package decode

import "encoding/binary"

// widener rewrites the frames of files below 32000 Hz as MPEG-2 at 160 kbit/s, with the same coded samples.
//
// go-mp3 reads a padded frame at 22050 Hz one byte short at half of the bit rates, which garbles the next frame.
// It also refuses MPEG-2.5, whose 11025 and 12000 Hz are coded exactly as 16000 Hz is.
type widener struct {
	// reservoir is the end of the coded data so far. A frame's own data starts up to 255 bytes back in it.
	reservoir []byte
	frame     [720]byte
}

// widen takes a frame and the start of the next. The result is valid until the next call.
func (w *widener) widen(frame, following []byte) []byte {
	const bitrateAndPadding, topBitrate, sampleRate, at16000 = 0xf200, 14 << 12, 3 << 10, 2 << 10
	h := headerOf(frame)
	wide := h&^bitrateAndPadding | topBitrate | mpegNoCRC
	if h.version() == mpeg25 {
		wide = wide&^sampleRate | at16000 | mpeg2<<19
	}
	out := w.frame[:wide.size()]
	clear(out)
	binary.BigEndian.PutUint32(out, uint32(wide))
	copy(out[4:], frame[h.sideStart():])

	w.reservoir = append(w.reservoir, frame[h.sideStart()+h.sideSize():]...)
	w.reservoir = append(w.reservoir[:0], w.reservoir[max(len(w.reservoir)-255, 0):]...)
	if next := headerOf(following); len(following) > next.sideStart() && next&mpegStream == h&mpegStream {
		// The next frame counts back from the end of this one.
		back := min(int(following[next.sideStart()]), len(w.reservoir))
		copy(out[len(out)-back:], w.reservoir[len(w.reservoir)-back:])
	}
	return out
}
