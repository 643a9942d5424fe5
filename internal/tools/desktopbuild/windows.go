//go:build !js

package desktopbuild

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/drowse-engine/drowse/internal/tools/site"
)

// defaultVersion is shown for a game that gives none.
const defaultVersion = "1.0.0"

// addResources copies a Windows executable, and adds the icon, the version and the manifest. The usual way,
// a .syso file, would have to lie in the game's folder: the go command ignores an -overlay when it packs one.
func (g *game) addResources(to, from string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	resources := &winres.ResourceSet{}
	// What a game brings itself is kept. Any other resource is a default of the compiler's.
	if slices.ContainsFunc(g.Packages, func(p site.Package) bool { return !p.Standard && p.SysoFiles != nil }) {
		if resources, err = winres.LoadFromEXE(in); err != nil && !errors.Is(err, winres.ErrNoResources) {
			return fmt.Errorf("reading the resources of %s: %w", g.opts.Package, err)
		}
	}
	if err := g.completeResources(resources); err != nil {
		return fmt.Errorf("making the resources of %s: %w", g.fileName(), err)
	}
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o777)
	if err != nil {
		return err
	}
	if err := errors.Join(resources.WriteToEXE(out, in), out.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", g.fileName(), err)
	}
	return nil
}

func (g *game) completeResources(resources *winres.ResourceSet) error {
	has := map[winres.Identifier]bool{}
	resources.Walk(func(kind, _ winres.Identifier, _ uint16, _ []byte) bool {
		has[kind] = true
		return true
	})
	if !has[winres.RT_MANIFEST] {
		resources.SetManifest(winres.AppManifest{
			Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, LongPathAware: true, UseCommonControlsV6: true,
		})
	}
	if !has[winres.RT_VERSION] {
		var info version.Info
		title := strings.ReplaceAll(g.Title, "\x00", "")
		for key, value := range map[string]string{
			version.ProductName: title, version.FileDescription: title, version.InternalName: g.name, version.OriginalFilename: g.fileName(),
		} {
			if err := info.Set(version.LangDefault, key, value); err != nil {
				return err
			}
		}
		info.SetFileVersion(cmp.Or(g.opts.Version, defaultVersion))
		info.SetProductVersion(cmp.Or(g.opts.Version, defaultVersion))
		resources.SetVersionInfo(info)
	}
	if has[winres.RT_GROUP_ICON] {
		return nil
	}
	var sizes []image.Image
	for _, side := range []int{256, 64, 48, 32, 24, 16} {
		sizes = append(sizes, g.Icon(side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return err
	}
	return resources.SetIcon(winres.Name("GLFW_ICON"), icon) // GLFW gives its windows the icon of this name
}
