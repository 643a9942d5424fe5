// Package patterns lets package tiled find a world's maps by regular
// expression. It is a separate package so that other games do not download regexp.
package patterns

import (
	"errors"
	"regexp"

	"github.com/drowse-engine/drowse/tiled"
)

// Format returns the value for [tiled.Options.Formats].
func Format() tiled.Format { return tiled.Format{Pattern: compile} }

func compile(expr string) (func(string) []string, error) {
	re, err := regexp.Compile(expr)
	if err != nil {
		return nil, err
	}
	if re.NumSubexp() != 2 {
		return nil, errors.New("it needs two groups in parentheses, for x and y")
	}
	return re.FindStringSubmatch, nil
}
