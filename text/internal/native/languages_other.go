//go:build !js && !windows

package native

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
)

// userLanguages returns those that the user reads, best first.
var userLanguages = sync.OnceValue(func() []string {
	list := os.Getenv("LANGUAGE") + ":" + cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if runtime.GOOS == "darwin" { // the Finder sets no such variable
		printed, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output() // none will do
		list = string(printed) + list
	}
	return strings.FieldsFunc(list, func(r rune) bool { return r == ':' || r == ',' })
})
