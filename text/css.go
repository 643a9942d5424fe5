package text

import "strings"

const genericFamilies = "\nserif\nsans-serif\nmonospace\ncursive\nfantasy\nsystem-ui\nemoji\nmath\n" +
	"ui-serif\nui-sans-serif\nui-monospace\nui-rounded\n"

// CSS returns the font's font-family, for use in the page's own elements. The value is "sans-serif"
// for nil, for a bitmap font, and for a font that has not arrived.
func (f *Font) CSS() string {
	f = f.plain()
	names := f.names()
	if f != nil && f.file != nil && f.file.family() != "" {
		names = []string{f.file.family()}
	}
	for i, name := range names {
		if !strings.Contains(genericFamilies, "\n"+strings.ToLower(name)+"\n") {
			names[i] = `"` + strings.ReplaceAll(strings.ReplaceAll(name, `\`, `\\`), `"`, `\"`) + `"`
		}
	}
	return strings.Join(append(names, "sans-serif"), ",")
}

func (f *Font) names() []string {
	if f == nil {
		return nil
	}
	return strings.FieldsFunc(f.families, func(r rune) bool { return r < ' ' })
}
