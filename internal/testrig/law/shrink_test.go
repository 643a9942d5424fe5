//go:build !js

package law

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
)

var shrinkFlag = flag.Bool("shrink", false, "leave out of a failing script all that it fails without")

// shrinkList leaves out ever shorter runs of a list, for as long as the rest still fails.
func shrinkList[T any](list []T, fails func([]T) bool) []T {
	for run := (len(list) + 1) / 2; run > 0; run /= 2 {
		for end := len(list); end > 0; end -= run {
			if rest := slices.Concat(list[:max(end-run, 0)], list[end:]); fails(rest) {
				list = rest
			}
		}
	}
	return list
}

func shrink(script []Step, fails func([]Step) bool) []Step {
	for before := ""; before != describe(script); {
		before, script = describe(script), slices.Clone(shrinkList(script, fails))
		for i := range script {
			script[i].Changes = shrinkList(script[i].Changes, func(changes []Change) bool {
				try := slices.Clone(script)
				try[i].Changes = changes
				return fails(try)
			})
		}
	}
	return script
}

func describe(script []Step) string {
	var text strings.Builder
	for _, step := range script {
		var names []string
		for _, c := range step.Changes {
			names = append(names, c.Name)
		}
		fmt.Fprintf(&text, "[%s] ", strings.Join(names, ", "))
	}
	return text.String()
}

func TestShrinkingKeepsWhatIsNeeded(t *testing.T) {
	needs := func(script []Step) bool {
		_, rest, _ := strings.Cut(describe(script), "crowd")
		return strings.Contains(rest, "scroll")
	}
	script := append(Themes[0].Script(1, 1), Step{}, Step{Changes: []Change{{Name: "herd"}, {Name: "scroll"}}}, Step{})
	if got, want := describe(shrink(script, needs)), "[crowd] [scroll] "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
