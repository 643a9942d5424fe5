//go:build !js

package native

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

var (
	likeArial   = []string{"Arial", "Helvetica", "Liberation Sans", "Arimo", "Nimbus Sans"}
	likeTimes   = []string{"Times New Roman", "Times", "Liberation Serif", "Tinos", "Nimbus Roman"}
	likeCourier = []string{"Courier New", "Courier", "Liberation Mono", "Cousine", "Nimbus Mono PS"}
)

// standIns are the families that a window tries for a name, as browsers do. Those for a real family have its widths.
// Fontscan's own choice for "fantasy" may be a font of dingbats.
var standIns = map[string][]string{
	"arial": likeArial, "helvetica": likeArial, "times new roman": likeTimes, "times": likeTimes, "courier new": likeCourier, "courier": likeCourier,
	"georgia": {"Gelasio"}, "calibri": {"Carlito"}, "cambria": {"Caladea"},
	"cursive": {"Comic Sans MS", "Apple Chancery", "Comic Neue", "Z003", "URW Chancery L"},
	"fantasy": {"Impact", "Papyrus"},
	"math":    {"Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre"},
}

// family returns the font for a CSS name, or nil.
func (fs *Fonts) family(name string, aspect font.Aspect) *font.Face {
	name = strings.ToLower(name)
	if fs.Desktop && slices.Contains([]string{"ui-serif", "ui-sans-serif", "ui-monospace"}, name) {
		name = name[len("ui-"):]
	}
	switch {
	case name == "sans-serif" || name == "system-ui" || name == "monospace":
		return fs.goFont(name == "monospace", aspect.Weight == font.WeightBold, aspect.Style == font.StyleItalic)
	case fs.Desktop && standIns[name] != nil:
		return fs.firstInstalled(aspect, append([]string{name}, standIns[name]...)...)
	case name == "serif" || name == "cursive" || name == "fantasy":
		return fs.find(aspect, ' ', name)
	}
	return fs.firstInstalled(aspect, name)
}

// emojiFamilies are those of the systems, with fontscan's longer list after them.
var emojiFamilies = []string{"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji", "Twemoji Mozilla", fontscan.Emoji}

// emojiByDefault are the symbols before U+1F000 that Unicode shows as emoji without a selector.
const emojiByDefault = "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕"

// The families for Chinese, Japanese and Korean. Each draws the characters that they share in its own way.
var (
	japanese    = []string{"Noto Sans CJK JP", "Yu Gothic", "Meiryo", "Hiragino Sans"}
	korean      = []string{"Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"}
	simplified  = []string{"Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"}
	traditional = []string{"Noto Sans CJK TC", "Microsoft JhengHei", "PingFang TC", "Heiti TC"}
)

// hanFamilies returns those for a list of languages such as "en-US" and "zh_TW.UTF-8". The first that has any counts.
func hanFamilies(languages []string) []string {
	for _, tag := range languages {
		parts := strings.FieldsFunc(strings.ToLower(tag), func(r rune) bool { return r < 'a' || r > 'z' })
		switch {
		case len(parts) == 0:
		case parts[0] == "ja":
			return japanese
		case parts[0] == "ko":
			return korean
		case parts[0] != "zh":
		case len(parts) > 1 && slices.Contains([]string{"hant", "tw", "hk", "mo"}, parts[1]):
			return traditional
		default:
			return simplified
		}
	}
	return nil
}

// fallbacks returns the lists of families to try for a character that a face's own fonts lack.
func (fs *Fonts) fallbacks(r rune) [][]string {
	plain := []string{fontscan.SansSerif}
	switch {
	case r >= 0x231a && r <= 0x2b55 && (!fs.Desktop || strings.ContainsRune(emojiByDefault, r)):
		return [][]string{emojiFamilies, plain}
	case fs.Desktop && r >= 0xe00 && r <= 0xeff: // fontscan would take Noto Looped Thai, whose tone marks land on the vowels
		return [][]string{{"Noto Sans Thai", "Noto Sans Lao", "Leelawadee UI", "Thonburi", fontscan.SansSerif}}
	case fs.Desktop && (r >= 0x2e80 && r <= 0x9fff || r >= 0xf900 && r <= 0xfaff || r >= 0xff00 && r <= 0xffef || r >= 0x20000 && r <= 0x3ffff):
		return [][]string{slices.Concat(hanFamilies(userLanguages()), plain)}
	}
	return [][]string{plain, emojiFamilies}
}
