package save_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/drowsetest"
	"github.com/drowse-engine/drowse/save"
)

func open(t *testing.T, storage *drowsetest.Storage, title, name string) (store *save.Store) {
	drowsetest.Run(t, drowse.Config{Title: title}, storage.With(func(app *drowse.App) error {
		store = save.Open(app, name)
		return nil
	}), drowsetest.Options{})
	return store
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// Players' saves are in this layout. If this test fails, fix the code and not the test.
func TestLayoutNeverChanges(t *testing.T) {
	var storage drowsetest.Storage
	store := open(t, &storage, "Mice 100%/Café", "")
	must(t, store.Set("slot/1", "b:é"), store.Set("raw", "\x00\xff\xfe\x80"), store.Set("json", "{}"), store.Set("", ""))
	want := map[string]string{
		"drowse/Mice 100%25%2FCafé/slot/1": "s:b:é",
		"drowse/Mice 100%25%2FCafé/raw":    "b:AP/+gA==",
		"drowse/Mice 100%25%2FCafé/json":   "s:{}",
		"drowse/Mice 100%25%2FCafé/":       "s:",
	}
	if got := storage.Items(); !maps.Equal(got, want) {
		t.Errorf("stored %q, want %q", got, want)
	}
}

func TestValuesComeBackInTheNextRun(t *testing.T) {
	var storage drowsetest.Storage
	values := []string{"", "plain", "s:", "b:AA==", "\ufeff🐭\r\n", "\x00", "\xff\xfe", "\xed\xa0\x80"}
	first := open(t, &storage, "Old title", "game")
	for i, value := range values {
		must(t, first.Set(strings.Repeat("k", i), value))
	}
	second := open(t, &storage, "New title", "game")
	for i, want := range values {
		if got, err := second.Get(strings.Repeat("k", i)); err != nil || got != want {
			t.Errorf("%q came back as %q, %v", want, got, err)
		}
	}
}

func TestGamesAreKeptApart(t *testing.T) {
	var storage drowsetest.Storage
	titles := []string{"a", "a/b", "a%2Fb", "ab"}
	for _, title := range titles {
		store := open(t, &storage, title, "")
		must(t, store.Set("k", title), store.Set("b/k", title), store.Set("gone", ""), store.Delete("gone"), store.Delete("never"))
	}
	for _, title := range titles {
		store := open(t, &storage, title, "")
		keys, err := store.Keys()
		if value, _ := store.Get("k"); err != nil || value != title || !slices.Equal(keys, []string{"b/k", "k"}) {
			t.Errorf("%q has the keys %q and the value %q: %v", title, keys, value, err)
		}
	}
}

func TestErrors(t *testing.T) {
	var storage drowsetest.Storage
	store := open(t, &storage, "Game", "")
	if _, err := store.Get("best"); !errors.Is(err, save.ErrNotFound) || !strings.Contains(err.Error(), "Game/best") {
		t.Errorf("a missing key gave %v", err)
	}
	if store.Set("\xff", "") == nil {
		t.Error("a key that is not UTF-8 was accepted")
	}

	storage.SetQuota(40)
	must(t, store.Set("best", "12"))
	err := store.Set("best", strings.Repeat("9", 40))
	if value, _ := store.Get("best"); !errors.Is(err, save.ErrFull) || value != "12" {
		t.Errorf("over the quota: %v, and the value is %q", err, value)
	}

	storage.SetDenied(true)
	_, getErr := store.Get("best")
	_, keysErr := store.Keys()
	for _, err := range []error{getErr, keysErr, store.Set("best", "1"), store.Delete("best")} {
		if !errors.Is(err, save.ErrDenied) {
			t.Errorf("denied storage gave %v", err)
		}
	}
}

func TestAGameWithoutANamePanics(t *testing.T) {
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "Config.Title") {
			t.Errorf("got the panic %q", message)
		}
	}()
	open(t, &drowsetest.Storage{}, "", "")
}
