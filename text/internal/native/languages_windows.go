package native

import (
	"sync"

	"golang.org/x/sys/windows"
)

// userLanguages returns those that the user reads, best first.
var userLanguages = sync.OnceValue(func() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none will do
	return languages
})
