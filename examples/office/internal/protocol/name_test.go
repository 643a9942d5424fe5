package protocol_test

import (
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/examples/office/internal/protocol"
)

func TestNamesThatShowNothingAreEmpty(t *testing.T) {
	for _, name := range []string{
		"", " \t", "\u200b", "\u200d\u200c\u2060\ufeff", "\u3164", "\u115f\u1160", "\uffa0", "\u2800 \u2800", "\u0301\u0301",
		"\ufe0f", "\u00ad", "\u180e", "\U000e0041", "\u202e\x00", "\u3000\u00a0", "\U0001d159", "\u2065",
	} {
		if got := protocol.CleanName(name); got != "" {
			t.Errorf("%+q became %+q", name, got)
		}
	}
	if got := protocol.CleanName(strings.Repeat("\u200b", protocol.MaxName) + "Ann "); got != "Ann" {
		t.Errorf("a name after invisible characters became %+q", got)
	}
}

func TestNamesKeepTheirJoinersAndMarks(t *testing.T) {
	for _, name := range []string{
		"Zoe\u0308", "👩\u200d💻", "❤\ufe0f", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "\U0001fae9",
		"علی\u200cرضا", "क्\u200dष", "അവന്\u200d", "한", "⠁⠝", ".",
	} {
		if got := protocol.CleanName(name); got != name {
			t.Errorf("%+q became %+q", name, got)
		}
	}
}
