package main

import (
	"slices"
	"strings"
)

// hasFlag reports whether an address has a name in its query, with or without a value.
func hasFlag(url, name string) bool {
	url, _, _ = strings.Cut(url, "#")
	_, query, _ := strings.Cut(url, "?")
	return slices.ContainsFunc(strings.Split(query, "&"), func(pair string) bool {
		key, _, _ := strings.Cut(pair, "=")
		return key == name
	})
}
