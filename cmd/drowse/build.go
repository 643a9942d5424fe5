//go:build !js

package main

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/internal/tools/desktopbuild"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

// zipBesideOutput is the value of a bare --zip.
const zipBesideOutput = "DIR.zip"

var compressions = map[string]site.Compression{"quick": site.Quick, "best": site.Best, "none": site.None}

type buildFlags struct {
	site.Options
	output, zip, compress string
	sizes                 bool
	desktop               desktopbuild.Options
}

func newBuildCommand() *cobra.Command {
	var flags buildFlags
	cmd := &cobra.Command{
		Use:   "build [PKG]",
		Short: "Write a game as a static site, or as a desktop program",
		Long: `Build compiles the main package PKG (by default, the current folder) and writes a
site that works on any static host and under any path: index.html, the wasm, its
loader, and the contents of PKG/assets. It replaces and removes only the files
that it wrote itself.

With Go 1.27 the engine uses wasm's vector instructions, unless GOEXPERIMENT has
nosimd.

With --desktop it writes one executable with the assets inside, and for macOS also
an app. That needs a C compiler; if it is missing, build says what to install.`,
		Example: `  drowse build . -o site
  drowse build ./examples/office -o site --assets ~/maps
  drowse build . --zip              also write site.zip, for itch.io
  drowse build . --offline          an installable game that starts without a network
  drowse build . --strip            a smaller game, whose panics name no lines
  drowse build . --compress best    the smallest copies of maps and other assets
  drowse build . --desktop          dist/NAME, a program for this system
  drowse build . --desktop=windows --app-version 1.2.0 -o release`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkKindOfBuild(cmd.Flags(), args); err != nil {
				return err
			}
			if err := flags.resolve(args); err != nil {
				return err
			}
			if cmd.Flags().Changed("desktop") {
				return runDesktopBuild(cmd, flags)
			}
			return runBuild(cmd, flags)
		},
	}
	addSiteFlags(cmd, &flags.Options)
	addDesktopFlags(cmd, &flags.desktop)
	set := cmd.Flags()
	set.StringVarP(&flags.output, "output", "o", "site", "write to `DIR`, which with --desktop is \"dist\" unless given")
	set.StringVar(&flags.zip, "zip", "", "also pack the site into a zip `FILE`, for itch.io")
	set.Lookup("zip").NoOptDefVal = zipBesideOutput
	set.StringVar(&flags.compress, "compress", "quick", "the `LEVEL` of the .gz and .br copies: quick, best or none")
	set.BoolVar(&flags.Offline, "offline", false, "make the game installable, and let it start without a network")
	set.BoolVar(&flags.Strip, "strip", false, "leave out function names and line numbers, so that a panic shows only its message")
	set.BoolVar(&flags.sizes, "sizes", false, "list every package's size, not only the largest")
	cobra.CheckErr(errors.Join(
		cmd.MarkFlagDirname("output"),
		cmd.RegisterFlagCompletionFunc("compress", cobra.FixedCompletions(slices.Sorted(maps.Keys(compressions)), cobra.ShellCompDirectiveNoFileComp)),
	))
	return cmd
}

// addGameFlags adds what build, serve and run share.
func addGameFlags(cmd *cobra.Command, assets, tags *[]string) {
	cmd.Flags().StringArrayVar(assets, "assets", nil, "add the contents of `DIR` to the assets (repeatable; later ones win)")
	cmd.Flags().StringSliceVar(tags, "tags", nil, "build `TAGS`, separated by commas")
	cmd.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	cobra.CheckErr(cmd.MarkFlagDirname("assets"))
}

// addSiteFlags adds what build and serve share.
func addSiteFlags(cmd *cobra.Command, opts *site.Options) {
	addGameFlags(cmd, &opts.Assets, &opts.Tags)
	cmd.Flags().StringVar(&opts.Index, "index", "", "use `FILE` as the page (default: PKG/index.html, or a generated one)")
	cobra.CheckErr(cmd.MarkFlagFilename("index", "html"))
}

// resolve checks the flags and reads the arguments. As the value of --zip is
// optional, the name in "--zip game.zip" arrives as an argument.
func (f *buildFlags) resolve(args []string) error {
	if f.output == "" {
		return errors.New("-o needs a folder's name")
	}
	if _, ok := compressions[f.compress]; !ok {
		return fmt.Errorf("--compress is quick, best or none, not %q", f.compress)
	}
	if f.zip == zipBesideOutput {
		output, err := filepath.Abs(f.output)
		if err != nil {
			return err
		}
		f.zip = output + ".zip"
		if i := slices.IndexFunc(args, func(arg string) bool { return filepath.Ext(arg) == ".zip" }); i >= 0 {
			f.zip = args[i]
			args = slices.Delete(args, i, i+1)
		}
	}
	if len(args) > 1 {
		return fmt.Errorf("build takes one package, but got %q and %q: name the output with -o", args[0], args[1])
	}
	if len(args) == 1 {
		f.Package = args[0]
	}
	return nil
}

func runBuild(cmd *cobra.Command, flags buildFlags) error {
	ctx, out := cmd.Context(), cmd.OutOrStdout()
	built, err := site.Build(ctx, flags.Options)
	if err != nil {
		return err
	}
	written, err := built.Write(ctx, flags.output, compressions[flags.compress])
	if err != nil {
		return err
	}
	printPackageSizes(out, built.Packages(), flags.sizes)
	printFileSizes(out, written)
	fmt.Fprintln(out, built.Vectors())
	fmt.Fprintln(out, "Wrote", flags.output)
	if flags.zip != "" {
		if err := built.Zip(ctx, flags.zip); err != nil {
			return err
		}
		warnings, err := site.ItchWarnings(flags.zip)
		if err != nil {
			return err
		}
		fmt.Fprintln(out, "Wrote", flags.zip)
		for _, warning := range warnings {
			fmt.Fprintln(cmd.ErrOrStderr(), "Warning:", warning)
		}
	}
	return nil
}
