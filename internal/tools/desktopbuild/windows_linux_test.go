package desktopbuild

import (
	"bytes"
	"debug/pe"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/drowse-engine/drowse/internal/testrig/windowtest"
)

func TestHelloDrawsAndTakesAKeyUnderWine(t *testing.T) {
	display := windowtest.NewDisplay(t)
	wine := startWine(t, display)
	built, err := Build(t.Context(), Options{Package: "../../../examples/hello", Target: "windows/amd64", Version: "1.2.3"}, filepath.Join(t.TempDir(), "Zoë's games"))
	if err != nil {
		t.Fatal(err)
	}
	checkHeaders(t, built.Executable)
	checkResources(t, built.Executable)

	cmd := wine.command("wine", built.Executable, "--window-size=320x240")
	cmd.Dir = t.TempDir()
	game := display.Start(t, cmd)
	var start image.Rectangle
	game.WaitPicture("the hero is drawn in the middle", func(shot *image.RGBA) bool {
		start = heroIn(shot)
		return start.Dx() < 100 && image.Pt(160, 120).In(start.Inset(-4))
	})
	game.Do("windowfocus", "--sync", "WINDOW", "mousemove", "--window", "WINDOW", "20", "20", "click", "1", "keydown", "Right")
	game.WaitPicture("the hero has gone right", func(shot *image.RGBA) bool {
		now := heroIn(shot)
		return now.Empty() && isBackground(shot, 0, 0) || now.Min.X > start.Min.X && now.Min.Y == start.Min.Y
	})
	game.Do("keyup", "Right")
}

func isBackground(shot *image.RGBA, x, y int) bool {
	return bytes.HasPrefix(shot.Pix[shot.PixOffset(x, y):], []byte{0x2b, 0x2d, 0x4a})
}

func heroIn(shot *image.RGBA) (bounds image.Rectangle) {
	for y := range shot.Rect.Dy() {
		for x := range shot.Rect.Dx() {
			if !isBackground(shot, x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// checkHeaders fails unless the program opens no console, and needs only what comes with Windows.
func checkHeaders(t *testing.T, path string) {
	file, err := pe.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if subsystem := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI || filepath.Base(path) != "hello.exe" {
		t.Errorf("%s is for subsystem %d", path, subsystem)
	}
	symbols, err := file.ImportedSymbols()
	if len(symbols) == 0 {
		t.Errorf("it imports nothing: %v", err)
	}
	for _, symbol := range symbols {
		_, library, _ := strings.Cut(strings.ToLower(symbol), ":")
		if !slices.Contains([]string{"kernel32.dll", "msvcrt.dll", "user32.dll", "gdi32.dll", "shell32.dll", "opengl32.dll"}, library) && !strings.HasPrefix(library, "api-ms-win-crt-") {
			t.Fatalf("it imports %s", symbol)
		}
	}
}

func checkResources(t *testing.T, path string) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	resources, err := winres.LoadFromEXE(file)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := resources.GetIcon(winres.Name("GLFW_ICON")); err != nil {
		t.Error("the icon: ", err)
	}
	manifest, err := winres.AppManifestFromXML(resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault))
	if err != nil || manifest.DPIAwareness != winres.DPIPerMonitorV2 {
		t.Errorf("the manifest is %+v, %v", manifest, err)
	}
	info, err := version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), winres.LCIDDefault))
	if err != nil || info.FileVersion != [4]uint16{1, 2, 3} || info.Table().GetMainTranslation()[version.ProductName] != "Hello" {
		t.Errorf("the version is %+v, %v", info, err)
	}
}
