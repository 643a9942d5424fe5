//go:build !js

package desktopbuild

import (
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse/internal/tools/site/sitetest"
)

func TestAnAppForMacOS(t *testing.T) {
	dir, out := tinyGame(t), t.TempDir()
	sitetest.Write(t, filepath.Join(dir, "index.html"), "<title>Tom &amp; &lt;Zoë&gt;</title>")
	g, err := load(t.Context(), Options{Dir: dir, Version: "2.5"})
	if err != nil {
		t.Fatal(err)
	}
	built := Built{Executable: filepath.Join(out, "game"), App: filepath.Join(out, "game.app")}
	sitetest.Write(t, filepath.Join(built.App, "Contents/_CodeSignature/stale"), "")
	assertError(t, g.checkReplaceable(built), "game.app is already there")
	stage := t.TempDir()
	sitetest.Write(t, filepath.Join(stage, "game"), "code")
	if err := g.commit(stage, filepath.Join(stage, "game"), &built); err != nil {
		t.Fatal(err)
	}
	contents := filepath.Join(built.App, "Contents")
	if got := names(t, contents); got != "/Info.plist /MacOS /MacOS/game /Resources /Resources/icon.icns" || read(t, g.appExecutable(built.App)) != "code" {
		t.Errorf("the app holds %s", got)
	}
	if info, err := os.Stat(g.appExecutable(built.App)); err != nil || info.Mode()&0o100 == 0 && filepath.Separator == '/' {
		t.Errorf("the app's program cannot be run: %v", err)
	}

	var plist struct {
		Dict struct {
			Items []struct {
				XMLName xml.Name
				Text    string `xml:",chardata"`
			} `xml:",any"`
		} `xml:"dict"`
	}
	if err := xml.Unmarshal([]byte(read(t, filepath.Join(contents, "Info.plist"))), &plist); err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for pair := range slices.Chunk(plist.Dict.Items, 2) {
		values[pair[0].Text] = pair[1].XMLName.Local + " " + pair[1].Text
	}
	for key, want := range map[string]string{
		"CFBundleExecutable": "string game", "CFBundleName": "string Tom & <Zoë>", "CFBundleIdentifier": "string com.example.game",
		"CFBundleShortVersionString": "string 2.5", "CFBundleIconFile": "string icon.icns", "NSHighResolutionCapable": "true ",
	} {
		if values[key] != want {
			t.Errorf("%s is %q, want %q", key, values[key], want)
		}
	}

	icns := read(t, filepath.Join(contents, "Resources/icon.icns"))
	length := func(chunk string) int { return int(binary.BigEndian.Uint32([]byte(chunk[4:8]))) }
	sides := map[string]int{}
	for rest := icns[8:]; rest != ""; rest = rest[length(rest):] {
		config, _ := png.DecodeConfig(strings.NewReader(rest[8:length(rest)]))
		sides[rest[:4]] = config.Width
	}
	if icns[:4] != "icns" || length(icns) != len(icns) || sides["ic07"] != 128 || sides["ic10"] != 1024 || sides["ic11"] != 32 {
		t.Errorf("the icon starts with %q, and has %v", icns[:8], sides)
	}
}

func TestAnyImportPathGivesAnIdentifier(t *testing.T) {
	for path, want := range map[string]string{"github.com/zoe_b/cats/v2": "com.github.zoe-b.cats.v2", "command-line-arguments": "com.example.my-game"} {
		if got := identifier(path, "my game"); got != want {
			t.Errorf("%s gave %s", path, got)
		}
	}
}
