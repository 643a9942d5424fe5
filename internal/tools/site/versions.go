//go:build !js

package site

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// versions holds a short hash of each asset, by its name. As a query in the asset's URL,
// it keeps a cache from answering with another build's file.
type versions map[string]string

// versionOf returns a file's hash. The loader computes the same one, to check what it downloads.
func versionOf(f file) (string, error) {
	in, err := f.open()
	if err != nil {
		return "", err
	}
	hash := fnv.New32a()
	_, err = io.Copy(hash, in)
	return strconv.FormatUint(uint64(hash.Sum32()), 36), errors.Join(err, in.Close())
}

// addVersions returns the assets' versions, and puts them into the URLs of the page and of the style sheets.
func (l *listing) addVersions(page []byte) (v versions, versionedPage []byte, err error) {
	v = versions{}
	for name, f := range l.files {
		if v[name], err = versionOf(f); err != nil {
			return nil, nil, err
		}
	}
	// A page with integrity hashes would refuse a rewritten style sheet.
	if !bytes.Contains(page, []byte(" integrity=")) {
		if err := l.versionStyleSheets(v); err != nil {
			return nil, nil, err
		}
	}
	// A module that is also imported by its plain URL would run twice.
	inPage, scripts := maps.Clone(v), l.scriptText()
	for _, script := range commentOrScript.FindAll(page, -1) {
		_, body, _ := bytes.Cut(script, []byte(">"))
		scripts = append(scripts, body...)
	}
	maps.DeleteFunc(inPage, func(name, _ string) bool {
		return isScript(name) && bytes.Contains(scripts, []byte("/"+path.Base(name)))
	})
	return v, inPage.addToHTML(page), nil
}

// versionStyleSheets rewrites the style sheets. They may import each other, so they all use one
// version, which is a hash of the whole site.
func (l *listing) versionStyleSheets(v versions) error {
	inSheets, whole := maps.Clone(v), digest(fmt.Append(nil, v))[:7]
	var sheets []file
	for name, f := range l.files {
		if path.Ext(name) == ".css" {
			inSheets[name], sheets = whole, append(sheets, f)
		}
	}
	for _, f := range sheets {
		text, err := os.ReadFile(f.source)
		if err != nil {
			return err
		}
		f.data = inSheets.addToCSS(text, path.Dir(f.name))
		l.files[f.name] = f
		if v[f.name], err = versionOf(f); err != nil {
			return err
		}
	}
	return nil
}

// In a match of the first two, exactly one of the three groups holds the URL.
var (
	cssURL       = regexp.MustCompile(`(?i)(?:\burl\(\s*|@import\s*)(?:"([^"]*)"|'([^']*)')|\burl\(\s*([^\s"'()]+)`)
	attributeURL = regexp.MustCompile(`(?i)\s(?:src|href|poster)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)
	versionQuery = regexp.MustCompile(`\?v=[0-9a-z]+$`) // in a page that began as a copy of a built one
)

func (v versions) addToHTML(page []byte) []byte {
	var out []byte
	inStyle := false
	for tokens := html.NewTokenizer(bytes.NewReader(page)); ; {
		kind := tokens.Next()
		raw := bytes.Clone(tokens.Raw())
		tag, _ := tokens.TagName()
		switch kind {
		case html.ErrorToken:
			return append(out, raw...)
		case html.StartTagToken, html.SelfClosingTagToken:
			raw = v.addToCSS(raw, ".")
			if string(tag) != "a" && string(tag) != "area" { // users see a link's address, so it stays plain
				raw = v.addTo(raw, attributeURL, ".")
			}
		case html.TextToken:
			if inStyle {
				raw = v.addToCSS(raw, ".")
			}
		}
		out, inStyle = append(out, raw...), kind == html.StartTagToken && string(tag) == "style"
	}
}

func (v versions) addToCSS(text []byte, dir string) []byte { return v.addTo(text, cssURL, dir) }

// addTo gives a version to each URL that a pattern finds, if it leads from dir to an asset.
func (v versions) addTo(text []byte, pattern *regexp.Regexp, dir string) []byte {
	out, done := []byte{}, 0
	for _, match := range pattern.FindAllSubmatchIndex(text, -1) {
		from, to := max(match[2], match[4], match[6]), max(match[3], match[5], match[7])
		address, _, _ := strings.Cut(string(text[from:to]), "#")
		plain := versionQuery.ReplaceAllString(address, "")
		u, err := url.Parse(plain)
		if err != nil || u.Scheme != "" || strings.HasPrefix(plain, "/") || strings.Contains(plain, "?") {
			continue
		}
		if version, ok := v[path.Join(dir, u.Path)]; ok {
			out = fmt.Appendf(out, "%s%s?v=%s", text[done:from], plain, version)
			done = from + len(address)
		}
	}
	return append(out, text[done:]...)
}
