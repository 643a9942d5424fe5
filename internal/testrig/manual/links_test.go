//go:build !js

package manual

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeSpan    = regexp.MustCompile("`[^`]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: +(\S+)`)
	heading     = regexp.MustCompile(`^#+ +(.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestLinksResolve(t *testing.T) {
	for _, p := range pages(t) {
		for _, fault := range brokenLinks(t, p) {
			t.Error(fault)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	p := parsePage(root+"/docs/new.md", "# A `b`, c\n[](#a-b-c) [](sleep.md#timers) [](https://example.com) `f[0](x)`\n"+
		"[](#d) [](sleep.md#d) ![](images/none.png) <img src=\"none.png\">\n")
	if faults := brokenLinks(t, p); len(faults) != 4 {
		t.Errorf("want the four of line 3, got %q", faults)
	}
}

func brokenLinks(t *testing.T, p page) (faults []string) {
	for i, line := range p.prose {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(line, ""), -1) {
			if err := follow(t, p, strings.Join(match[1:], "")); err != nil {
				faults = append(faults, fmt.Sprintf("%s:%d: %v", p.path, i+1, err))
			}
		}
	}
	return faults
}

func follow(t *testing.T, p page, target string) error {
	to, err := url.Parse(target)
	if err != nil || to.IsAbs() {
		return err
	}
	if to.Path != "" {
		path := filepath.Join(filepath.Dir(p.path), to.Path)
		if _, err := os.Stat(path); err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		p = readPage(t, path)
	}
	if to.Fragment != "" && !slices.Contains(anchors(p), to.Fragment) {
		return fmt.Errorf("%s has no heading #%s", p.path, to.Fragment)
	}
	return nil
}

// anchors returns the ids that GitHub gives a page's headings.
func anchors(p page) (ids []string) {
	for _, line := range p.prose {
		if match := heading.FindStringSubmatch(line); match != nil {
			ids = append(ids, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
		}
	}
	return ids
}
