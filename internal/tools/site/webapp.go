//go:build !js

package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// webManifestName is the web app manifest. An asset of this name replaces the generated one.
const webManifestName = "manifest.webmanifest"

// noIcon is the default page's way to keep browsers from asking for an icon.
const noIcon = `<link rel="icon" href="data:,">`

// addedTag matches a tag of makeInstallable's, in a page that began as a copy of a built one.
var addedTag = regexp.MustCompile(`(?i)\n?<(?:link|meta)\s+data-drowse\b[^>]*>`)

type webManifest struct {
	Name string `json:"name"`
	// There is no id: a relative one starts from the origin, so two games there would share it.
	StartURL   string    `json:"start_url"`
	Scope      string    `json:"scope"`
	Display    string    `json:"display"`
	Background string    `json:"background_color"`
	Theme      string    `json:"theme_color"`
	Icons      []webIcon `json:"icons"`
}

type webIcon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

// makeInstallable adds the icons and the web app manifest to the assets, and returns the page with the tags that it lacked.
func (s *Site) makeInstallable(l *listing, page []byte) ([]byte, error) {
	page = bytes.Replace(page, []byte(noIcon), nil, 1)
	head := readHead(page)
	name := s.program.title(head)
	icon, err := s.program.findIcon(l, name)
	if err != nil {
		return nil, err
	}
	generated := map[string][]byte{}
	manifest := webManifest{Name: name, StartURL: "./", Scope: "./", Display: "standalone", Background: "#000000", Theme: "#000000"}
	for _, side := range []int{192, 512} {
		data := icon.encode(side, false)
		generated[iconName(side)] = data
		manifest.Icons = append(manifest.Icons, webIcon{
			// Browsers look for a new icon only when its URL changes.
			Source: iconName(side) + "?" + digest(data)[:8], Sizes: fmt.Sprintf("%dx%[1]d", side), Type: "image/png", Purpose: icon.purpose,
		})
	}
	generated[iconName(appleIconSide)] = icon.encode(appleIconSide, true)
	if _, own := l.files[webManifestName]; !own && !head.has["manifest"] {
		generated[webManifestName], _ = json.MarshalIndent(manifest, "", "\t") // strings always encode
	}
	for name, data := range generated {
		if err := s.addGenerated(l, name, data); err != nil {
			return nil, err
		}
	}

	var tags []byte
	for _, link := range [][2]string{{"manifest", webManifestName}, {"icon", iconName(192)}, {"apple-touch-icon", iconName(appleIconSide)}} {
		if !head.has[link[0]] {
			tags = fmt.Appendf(tags, "\n<link data-drowse rel=\"%s\" href=\"%s\">", link[0], link[1])
		}
	}
	for _, meta := range [][2]string{
		{"mobile-web-app-capable", "yes"}, {"apple-mobile-web-app-capable", "yes"},
		{"apple-mobile-web-app-title", name}, {"apple-mobile-web-app-status-bar-style", "black"},
	} {
		if !head.has[meta[0]] {
			tags = fmt.Appendf(tags, "\n<meta data-drowse name=\"%s\" content=\"%s\">", meta[0], escapeToASCII(meta[1]))
		}
	}
	// The service worker knows the page's build by this.
	tags = fmt.Appendf(tags, "\n<meta data-drowse name=\"drowse-build\" content=\"%s\">", scriptPlaceholder)
	return slices.Concat(page[:head.end], tags, page[head.end:]), nil
}

// pageHead is what a page says about itself.
type pageHead struct {
	title string
	has   map[string]bool // the rel of each link, and the name of each meta
	// end is a place that is in the head, even if the page has no such tag, and after its encoding.
	end int
}

func readHead(page []byte) pageHead {
	text := bytes.TrimPrefix(page, []byte("\ufeff"))
	at := len(page) - len(text)
	head, atStart, previous := pageHead{has: map[string]bool{}, end: at}, true, ""
	for tokens := html.NewTokenizer(bytes.NewReader(text)); tokens.Next() != html.ErrorToken; {
		at += len(tokens.Raw())
		t, tag := tokens.Token(), ""
		if t.Type == html.StartTagToken || t.Type == html.SelfClosingTagToken {
			tag = t.Data
		}
		switch {
		case t.Type == html.CommentToken, t.Type == html.TextToken && strings.TrimSpace(t.Data) == "":
		case atStart && (t.Type == html.DoctypeToken || tag == "html" || tag == "head" || tag == "meta"):
			head.end = at
		default:
			atStart = false
		}
		if previous == "title" && t.Type == html.TextToken && utf8.ValidString(t.Data) {
			head.title = cmp.Or(head.title, strings.Join(strings.Fields(t.Data), " "))
		}
		for _, a := range t.Attr {
			if tag == "link" && a.Key == "rel" || tag == "meta" && a.Key == "name" {
				for word := range strings.FieldsSeq(strings.ToLower(a.Val)) {
					head.has[word] = true
				}
			}
		}
		previous = tag
	}
	return head
}

// escapeToASCII returns text for an attribute of a page in any encoding.
func escapeToASCII(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if r < ' ' || r > '~' || strings.ContainsRune(`"&'<>(){}=`, r) {
			fmt.Fprintf(&escaped, "&#%d;", r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// title returns what the game is called where it is installed.
func (p *Program) title(head pageHead) string {
	return cmp.Or(p.configTitle(), head.title, filepath.Base(p.dir))
}

// configTitle returns the Title of a drowse.Config in the main package, if that is a string literal.
func (p *Program) configTitle() (title string) {
	main := p.packages[slices.IndexFunc(p.packages, func(l listedPackage) bool { return !l.DepOnly })]
	for _, name := range main.GoFiles {
		source, err := parser.ParseFile(token.NewFileSet(), filepath.Join(main.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			continue // it has changed since it compiled
		}
		for node := range ast.Preorder(source) {
			if literal, ok := node.(*ast.CompositeLit); ok {
				title = cmp.Or(title, titleOf(literal))
			}
		}
	}
	return title
}

func titleOf(literal *ast.CompositeLit) string {
	if typ, ok := literal.Type.(*ast.SelectorExpr); !ok || typ.Sel.Name != "Config" || fmt.Sprint(typ.X) != "drowse" {
		return ""
	}
	for _, element := range literal.Elts {
		if field, ok := element.(*ast.KeyValueExpr); ok && fmt.Sprint(field.Key) == "Title" {
			if value, ok := field.Value.(*ast.BasicLit); ok {
				title, _ := strconv.Unquote(value.Value) // it has compiled as a string
				return strings.TrimSpace(title)
			}
		}
	}
	return ""
}
