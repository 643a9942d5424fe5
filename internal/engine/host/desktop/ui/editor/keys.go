//go:build !js

package editor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/drowse-engine/drowse/internal/engine/host/desktop"
)

// Key carries out a key that goes down or repeats, and reports whether it means anything. Letters come through Type.
func (e *Editor) Key(k desktop.Key) (used bool) {
	name := nameOf(k)
	switch mac := e.system == "darwin"; {
	case !k.Control && !k.Alt && !k.Meta:
		return e.plainKey(name, k.Shift)
	case mac && k.Meta && !k.Control && !k.Alt:
		return e.shortcut(name, k.Shift) || e.commandKey(name, k.Shift)
	case mac && k.Alt && !k.Control && !k.Meta:
		return e.wordKey(name, k.Shift)
	case mac && k.Control && !k.Alt && !k.Meta:
		return e.emacsKey(name, k.Shift)
	case k.Control && !k.Alt && !k.Meta: // Windows reports AltGr as Control and Alt
		return e.shortcut(name, k.Shift) || e.wordKey(name, k.Shift) || e.controlKey(name, k.Shift)
	}
	return false
}

// nameOf returns a key's letter in lower case, or else its code. On a layout without Latin letters, such as
// Russian, the letter is that of the key's position.
func nameOf(k desktop.Key) string {
	r, _ := utf8.DecodeRuneInString(strings.ToLower(k.Character))
	if r >= 'a' && r <= 'z' {
		return string(r)
	}
	if letter, ok := strings.CutPrefix(k.Code, "Key"); ok && r >= utf8.RuneSelf && !unicode.Is(unicode.Latin, r) {
		return strings.ToLower(letter)
	}
	return k.Code
}

func (e *Editor) plainKey(name string, shift bool) bool {
	switch {
	case name == "ArrowLeft" || name == "ArrowRight":
		e.stepSideways(name == "ArrowRight", shift)
	case name == "ArrowUp":
		e.moveDown(-1, shift)
	case name == "ArrowDown":
		e.moveDown(1, shift)
	case name == "PageUp":
		e.turnPage(-1, shift)
	case name == "PageDown":
		e.turnPage(1, shift)
	case name == "Home":
		e.moveTo(lineStart(e), shift)
	case name == "End":
		e.moveTo(lineEnd(e), shift)
	case name == "Backspace":
		e.erase(previousLetter)
	case name == "Delete" && shift && e.system != "darwin":
		e.cut()
	case name == "Delete":
		e.erase(nextLetter)
	case name == "Insert" && shift:
		e.paste()
	default:
		return false
	}
	return true
}

// shortcut is for a key with Control, or with Command on a Mac.
func (e *Editor) shortcut(name string, shift bool) bool {
	switch {
	case name == "z" && shift, name == "y" && !shift && e.system != "darwin":
		e.redo()
	case name == "v":
		e.paste()
	case shift:
		return false
	case name == "z":
		e.undo()
	case name == "a":
		e.SelectAll()
	case name == "c" || name == "Insert":
		e.copy()
	case name == "x":
		e.cut()
	default:
		return false
	}
	return true
}

// wordKey is for a key with Control, or with Option on a Mac.
func (e *Editor) wordKey(name string, shift bool) bool {
	switch name {
	case "ArrowLeft", "ArrowRight":
		e.moveSideways(name == "ArrowRight", previousWord, nextWord, shift)
	case "ArrowUp":
		e.moveTo(previousParagraph(e), shift)
	case "ArrowDown":
		e.moveTo(nextParagraph(e), shift)
	case "Backspace":
		e.erase(previousWord)
	case "Delete":
		e.erase(nextWord)
	default:
		return false
	}
	return true
}

func (e *Editor) controlKey(name string, shift bool) bool {
	switch name {
	case "Home":
		e.moveTo(textStart(e), shift)
	case "End":
		e.moveTo(textEnd(e), shift)
	default:
		return false
	}
	return true
}

func (e *Editor) commandKey(name string, shift bool) bool {
	switch name {
	case "ArrowLeft", "ArrowRight":
		e.moveSideways(name == "ArrowRight", lineStart, lineEnd, shift)
	case "ArrowUp":
		e.moveTo(textStart(e), shift)
	case "ArrowDown":
		e.moveTo(textEnd(e), shift)
	case "Backspace":
		e.erase(orLetter(lineStart, previousLetter))
	case "Delete":
		e.erase(orLetter(lineEnd, nextLetter))
	default:
		return false
	}
	return true
}

// emacsKeys holds the keys that Control and a letter stand for in every text box of a Mac.
var emacsKeys = map[string]string{"b": "ArrowLeft", "f": "ArrowRight", "p": "ArrowUp", "n": "ArrowDown", "h": "Backspace", "d": "Delete"}

func (e *Editor) emacsKey(name string, shift bool) bool {
	switch name {
	case "a":
		e.moveTo(paragraphStart(e), shift)
	case "e":
		e.moveTo(paragraphEnd(e), shift)
	case "k":
		e.erase(orLetter(paragraphEnd, nextLetter))
	default:
		return e.plainKey(emacsKeys[name], shift)
	}
	return true
}
