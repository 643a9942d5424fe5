//go:build !js

package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/drowse-engine/drowse/internal/tools/desktopbuild"
)

// defaultSystem is the value of a bare --desktop.
const defaultSystem = "GOOS"

var (
	// windowFlags are passed on to the game under their own names.
	windowFlags  = []string{"page-url", "window-size", "pixel-ratio", "fullscreen"}
	webFlags     = []string{"index", "zip", "compress", "offline", "strip", "sizes"}
	desktopFlags = slices.Concat(windowFlags, []string{"name", "param", "app-version", "app-id"})
)

// addWindowFlags adds what run and build --desktop share.
func addWindowFlags(set *pflag.FlagSet, opts *desktopbuild.Options) {
	set.StringVar(&opts.Name, "name", "", "the `NAME` of a desktop game's file (default: the end of its import path)")
	set.String("page-url", "", "the `URL` that a desktop game's relative addresses start from")
	set.String("window-size", "", "the window's `SIZE` at the start, such as 1280x720")
	set.String("pixel-ratio", "", "the window's pixel `RATIO` (default: the system's)")
	set.Bool("fullscreen", false, "start the window in full screen")
}

func windowParameters(cmd *cobra.Command) (parameters []string) {
	for _, name := range windowFlags {
		if flag := cmd.Flags().Lookup(name); flag.Changed {
			parameters = append(parameters, "--"+name+"="+flag.Value.String())
		}
	}
	return parameters
}

func addDesktopFlags(cmd *cobra.Command, opts *desktopbuild.Options) {
	set := cmd.Flags()
	set.StringVar(&opts.Target, "desktop", "", "write a native program in place of a site, for a `SYSTEM`: linux, windows, macos, or one such as macos/arm64")
	set.Lookup("desktop").NoOptDefVal = defaultSystem
	addWindowFlags(set, opts)
	set.StringArrayVar(&opts.Parameters, "param", nil, "give a desktop game the default parameter `NAME=VALUE` (repeatable)")
	set.StringVar(&opts.Version, "app-version", "", "the `VERSION` that Windows and macOS show (default: 1.0.0)")
	set.StringVar(&opts.ID, "app-id", "", "the bundle `ID` on macOS (default: the import path, as in com.example.mygame)")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("desktop", cobra.FixedCompletions([]string{"linux", "macos", "windows"}, cobra.ShellCompDirectiveNoFileComp)))
}

// checkKindOfBuild refuses the flags of the other kind.
func checkKindOfBuild(set *pflag.FlagSet, args []string) error {
	if !set.Changed("desktop") {
		if i := slices.IndexFunc(desktopFlags, set.Changed); i >= 0 {
			return fmt.Errorf("--%s is for a desktop build: add --desktop", desktopFlags[i])
		}
		return nil
	}
	if i := slices.IndexFunc(webFlags, set.Changed); i >= 0 {
		return fmt.Errorf("--%s is for a site, and does not go with --desktop", webFlags[i])
	}
	for _, arg := range args {
		system, _, _ := strings.Cut(arg, "/")
		if _, err := os.Stat(system); err != nil && slices.Contains([]string{"linux", "windows", "macos", "darwin"}, system) {
			return fmt.Errorf("there is no folder %s: to choose a system, write --desktop=%[1]s", arg)
		}
	}
	return nil
}

func runDesktopBuild(cmd *cobra.Command, flags buildFlags) error {
	opts := flags.desktop
	opts.Package, opts.Assets, opts.Tags = flags.Package, flags.Assets, flags.Tags
	opts.Parameters, opts.Progress = append(opts.Parameters, windowParameters(cmd)...), cmd.ErrOrStderr()
	if opts.Target == defaultSystem {
		opts.Target = ""
	}
	output := "dist"
	if cmd.Flags().Changed("output") {
		output = flags.output
	}
	built, err := desktopbuild.Build(cmd.Context(), opts, output)
	if err != nil {
		return cmp.Or(cmd.Context().Err(), err)
	}
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "%9s  %s\n%9.1f  code\n", "kB", "part", kB(built.Size-built.AssetSize))
	fmt.Fprintf(out, "%9.1f  assets (%d) and icon\n%9.1f  total\n\n", kB(built.AssetSize), built.Assets, kB(built.Size))
	for _, path := range []string{built.Executable, built.App} {
		if path != "" {
			fmt.Fprintln(out, "Wrote", filepath.Join(output, filepath.Base(path)), "for", built.Target)
		}
	}
	return nil
}
