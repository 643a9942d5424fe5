//go:build !js

package main

import (
	"log/slog"
	"os"
	"strings"
)

// setting is a flag that an environment variable can stand in for. The flag wins.
type setting struct {
	value    string
	variable string
	source   string // the flag or the variable that gave the value, for messages
}

// define reads the variable, such as OFFICE_NATS_CA for --nats-ca, and adds the flag. The variable is not
// the flag's default, which --help would print.
func (s *setting) define(add func(name, usage string, set func(string) error), name, usage string) {
	s.variable = "OFFICE_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
	s.value, s.source = os.Getenv(s.variable), s.variable
	add(name, usage+" (or set "+s.variable+")", func(value string) error {
		s.value, s.source = value, "--"+name
		return nil
	})
}

func (s setting) onCommandLine() bool { return s.source != s.variable }

func (s setting) warnIfOnCommandLine(log *slog.Logger) {
	if s.onCommandLine() {
		log.Warn(s.source + " holds a secret, which other users can see in the list of processes; set " + s.variable + " instead")
	}
}
