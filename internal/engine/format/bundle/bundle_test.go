//go:build !js

package bundle

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestABundleGivesBackWhatItWasGiven(t *testing.T) {
	linked, text := filepath.Join(t.TempDir(), "é x.ogg"), strings.Repeat("tile ", 1000)
	header := Header{Name: "Mon Été", Parameters: []string{"a=b c"}, Icon: []byte{0x89, 0}}
	var file bytes.Buffer
	w, err := NewWriter(&file, header)
	if err := errors.Join(err, os.WriteFile(linked, []byte("linked"), 0o666), w.Link("far.ogg", linked), w.Add("maps/café #1.tmj", strings.NewReader(text), true),
		w.Add("song.ogg", strings.NewReader("0123456789"), false), w.Add(`a\b`, strings.NewReader(""), false), w.Close()); err != nil {
		t.Fatal(err)
	}
	b, err := Read(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil || !reflect.DeepEqual(b.Header, header) || file.Len() > len(text)/4 {
		t.Fatalf("%d bytes gave %+v, %v", file.Len(), b, err)
	}
	for name, want := range map[string]string{"maps/café #1.tmj": text, "song.ogg": "0123456789", "far.ogg": "linked", `a\b`: ""} {
		if got, err := fs.ReadFile(b, name); err != nil || string(got) != want {
			t.Errorf("%s gave %.20q, %v", name, got, err)
		}
	}
	for _, name := range []string{"Song.ogg", "maps", ".", "a/b", "game.json", "../game.json"} {
		if _, err := b.Open(name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	song, _ := b.Open("song.ogg")
	if _, err := song.(io.Seeker).Seek(-3, io.SeekEnd); err != nil {
		t.Fatal(err)
	}
	if rest, _ := io.ReadAll(song); string(rest) != "789" {
		t.Errorf("after seeking, the song has %q", rest)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()), int64(file.Len()-9)); err == nil {
		t.Error("a bundle that is cut off was read")
	}
}

func TestAGameIsNamedAsGoBuildNamesIt(t *testing.T) {
	for path, want := range map[string]string{
		"example.com/a/office": "office", "cats": "cats", "example.com/cats/v2": "cats", "example.com/cats/v1": "v1", "command-line-arguments": "",
	} {
		if got := DefaultName(path); got != want {
			t.Errorf("%s gave %q", path, got)
		}
	}
}
