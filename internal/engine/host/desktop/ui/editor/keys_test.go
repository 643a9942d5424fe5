//go:build !js

package editor

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

const family = "👩\u200d👩\u200d👧"

func TestKeysInOneLine(t *testing.T) {
	e, _ := newEditor(t, device.Traits{}, "linux")
	checkSteps(t, e, []step{
		{"|", "Left Right Backspace Delete Control+Backspace Control+Delete Up Down Home End Control+z Control+y Control+x", "|"},
		{"ab|c", "'X Left Left Delete", "a|Xc"},
		{"a^bc|d", "Left", "a|bcd"},
		{"a|bc^d", "Right", "abc|d"},
		{"a|bcd", "Shift+Right Shift+Right 'X", "aX|d"},
		{"ab|cd", "Shift+End Shift+Home", "|ab^cd"},
		{"ab|cd", "Up", "|abcd"},
		{"ab|cd", "Shift+Down", "ab^cd|"},
		{"ab|cd", "Control+a Backspace", "|"},
		{"ab|cd", "Control+Alt+a Alt+Left Meta+a Control+Shift+a", "ab|cd"},

		{"a" + family + "|", "Backspace", "a|"},
		{"|e\u0301\u0323x", "Delete", "|x"},
		{"🇩🇪🇫🇷🇮🇹|", "Left Backspace", "🇩🇪|🇮🇹"},
		{"|👍🏽1\ufe0f\u20e3x", "Right Shift+Right", "👍🏽^1\ufe0f\u20e3|x"},
		{"किताब|", "Left Left", "कि|ताब"},
		{"a\u2028b|", "Left Left", "a|\u2028b"},
		{"|שלום", "Left Left Right", "ש|לום"},
		{"سلام|", "Backspace Right", "سل|ا"},
		{"|שלום עולם", "Control+Shift+Left", "^שלום| עולם"},

		{"one  two|", "Control+Left", "one  |two"},
		{"one  |two", "Control+Left", "|one  two"},
		{"one|  two", "Control+Right", "one  two|"},
		{"|don't pay 3.50...", "Control+Right Control+Delete Control+Shift+Right", "don't^ 3.50|..."},
		{"a, cafe\u0301s|", "Control+Backspace Control+Backspace", "a|"},
		{"hi " + family + "|", "Control+Backspace", "hi |"},
		{"東京タワーへ|", "Control+Left Control+Left", "東京|タワーへ"},
	})
}

func TestKeysInWrappedLines(t *testing.T) {
	e, _ := newEditor(t, device.Traits{Multiline: true}, "linux")
	checkSteps(t, e, []step{
		{"0123|45 012345", "Down", "012345 0123|45"},
		{"0123|45\n0\n\n012345", "Down Down Down", "012345\n0\n\n0123|45"},
		{"0123|45\n0", "Down Down", "012345\n0|"},
		{"0123|45", "Shift+Up", "|0123^45"},
		{"01^2\n012|\n012", "Up", "|012\n012\n012"},
		{"01|2345 012345", "End", "012345 |012345"},
		{"01|2345 012345", "End Home", "|012345 012345"},
		{"01|2345678901234", "End End Down", "012345678901234|"},
		{"012345 0|12345", "Home Home", "012345 |012345"},
		{"0\n|1", "Backspace", "0|1"},
		{"0|\n\n1", "Right Right Left", "0\n|\n1"},
		{"0|\n1\n2\n3\n4", "PageDown", "0\n1\n2|\n3\n4"},
		{"0\n|1\n2", "Control+End Control+Shift+Home", "|0\n1\n2^"},
		{"0\n1|\n2", "Control+Up Control+Up", "|0\n1\n2"},
		{"one\n|two", "Control+Left", "|one\ntwo"},
	})
}

func TestEachSystemsConventions(t *testing.T) {
	mac, _ := newEditor(t, device.Traits{Multiline: true}, "darwin")
	checkSteps(t, mac, []step{
		{"a b|", "Meta+a Meta+c Meta+v Meta+v", "a ba b|"},
		{"a|", "'b Meta+z Meta+y", "a|"},
		{"a|", "'b Meta+z Meta+Shift+z", "ab|"},
		{"a b|", "Alt+Left Alt+Backspace", "|b"},
		{"a\nb |c\nd", "Meta+Left Meta+Shift+Right", "a\n^b c|\nd"},
		{"a\nb |c\nd", "Meta+Up Meta+Shift+Down", "^a\nb c\nd|"},
		{"a\nb |c", "Meta+Backspace Meta+Backspace", "a|c"},
		{"a\nbc|d\ne", "Control+a Control+f Control+k Control+k Control+e Control+h", "a\nb|"},
		{"^ab|", "Control+x Control+Left Alt+a", "^ab|"},
	})
	windows, b := newEditor(t, device.Traits{Multiline: true}, "windows")
	checkSteps(t, windows, []step{
		{"|one  two\nx", "Control+Right", "one  |two\nx"},
		{"one|\nx", "Control+Right", "one\n|x"},
		{"^a\nb|", "Shift+Delete Shift+Insert Shift+Insert", "a\nba\nb|"},
	})
	want(t, "the clipboard", b.clipboard, "a\r\nb")
}

func TestShortcutsFollowTheLayout(t *testing.T) {
	e, _ := newEditor(t, device.Traits{}, "linux")
	for _, c := range []struct {
		layout, code, character string
		selects                 bool
	}{
		{"French", "KeyQ", "a", true}, {"French", "KeyA", "q", false}, {"Russian", "KeyA", "ф", true}, {"Russian", "KeyF", "а", false},
		{"Thai", "KeyA", "ฟ", true}, {"unknown", "KeyA", "", true}, {"with punctuation", "KeyA", ";", false}, {"with accents", "KeyA", "é", false},
	} {
		setMarked(e, "x|")
		e.Key(desktop.Key{Code: c.code, Character: c.character, Down: true, Control: true})
		want(t, c.layout+" "+c.code+" selects", marked(e) == "^x|", c.selects)
	}
}

func TestUndo(t *testing.T) {
	e, _ := newEditor(t, device.Traits{}, "linux")
	checkSteps(t, e, []step{
		{"|", "'one_two Control+z", "one |"},
		{"|", "'one_two Control+z Control+z Control+z Control+y", "one |"},
		{"|", "'ab Left 'c Control+z", "a|b"},
		{"a^bc|d", "'xy Control+z", "a^bc|d"},
		{"abc|def", "Backspace Backspace Delete Control+z", "abc|def"},
		{"abc|def", "Backspace Backspace Delete Control+z Control+Shift+z", "a|ef"},
		{"|", "'ab Backspace Control+z", "ab|"},
		{"|", "'a Control+z 'b Control+y", "b|"},
		{"^a|", "Control+c Control+v Control+v Control+v Control+z", "aa|"},
	})
	press(e, "'typed")
	e.SetText("set")
	press(e, "Control+z")
	want(t, "after SetText", marked(e), "set|")

	e.SetText("")
	press(e, strings.Repeat("'a Home ", maxEdits+5)+strings.Repeat("Control+z ", maxEdits+5))
	want(t, "what is too old to undo", e.Text(), "aaaaa")
}

func TestPasting(t *testing.T) {
	for _, c := range []struct {
		traits                   device.Traits
		before, clipboard, after string
	}{
		{device.Traits{}, "[|]", "\ufeffa\r\nb\x00\x1b\u2028c\td\n", "[a b c\td|]"},
		{device.Traits{}, "|", "a\xffb", "a\ufffdb|"},
		{device.Traits{}, "^a|", "", "^a|"},
		{device.Traits{}, "^a|", strings.Repeat("x", maxPaste+1), "^a|"},
		{device.Traits{Multiline: true}, "|", "a\r\nb\rc\n\nd\u2029", "a\nb\nc\n\nd\n|"},
		{device.Traits{MaxLength: 5}, "a^b|c", "12345", "a123|c"},
		{device.Traits{MaxLength: 5}, "abcde|", "1", "abcde|"},
		{device.Traits{MaxLength: 4}, "a|", "😀😀", "a😀|"},
		{device.Traits{MaxLength: 7}, "|", "a" + family, "a|"},
		{device.Traits{MaxLength: 2}, "|", "ae\u0301", "a|"},
		{device.Traits{MaxLength: 2}, "|", strings.Repeat("x", maxPaste+1), "xx|"},
	} {
		e, b := newEditor(t, c.traits, "linux")
		b.clipboard = c.clipboard
		checkSteps(t, e, []step{{c.before, "Control+v", c.after}})
	}
}

func TestASecretStaysSecret(t *testing.T) {
	e, b := newEditor(t, device.Traits{Secret: true}, "linux")
	b.clipboard = "pasted"
	checkSteps(t, e, []step{
		{"^é😀 b|", "Control+c Control+x Shift+Delete Control+Insert", "^é😀 b|"},
		{"é😀 b|", "Left Left Backspace", "é| b"},
		{"a b c|", "Control+Left", "|a b c"},
		{"a| b c", "Control+Right Control+v", "a b cpasted|"},
	})
	want(t, "the clipboard", b.clipboard, "pasted")
	want(t, "what is shown", e.View().Paragraphs[0].Text, strings.Repeat("•", 11))
}
