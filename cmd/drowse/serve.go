//go:build !js

package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/drowse-engine/drowse/internal/tools/devserver"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

func newServeCommand() *cobra.Command {
	var opts site.Options
	var addr string
	cmd := &cobra.Command{
		Use:   "serve [PKG]",
		Short: "Play a game in the browser, and reload it on every save",
		Long: `Serve builds the main package PKG (by default, the current folder) and serves it
on this machine. Saving a Go file rebuilds the game and reloads the page. A saved
image or map is swapped in the running game, unless the game has built on what
changed, such as a map's objects or walls: then the page reloads, as for any other
asset. Compile errors, panics and warnings, such as of a missing asset, are shown
in the page and here.`,
		Example: `  drowse serve
  drowse serve ./examples/office --assets ~/maps
  drowse serve ./mygame --addr 0.0.0.0:9000    let a phone on your network in`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				opts.Package = args[0]
			}
			listener, url, err := devserver.Listen(addr)
			if err != nil {
				return err
			}
			defer listener.Close()
			group, ctx := errgroup.WithContext(cmd.Context())
			fmt.Fprintln(cmd.ErrOrStderr(), "Building...")
			server, err := devserver.New(ctx, opts, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Serving at %s (Ctrl+C stops)\n", url)
			group.Go(func() error {
				server.Watch(ctx)
				return nil
			})
			group.Go(func() error { return devserver.Serve(ctx, listener, server) })
			return group.Wait()
		},
		Args: cobra.MaximumNArgs(1),
	}
	addSiteFlags(cmd, &opts)
	cmd.Flags().StringVar(&addr, "addr", "", "listen on `HOST:PORT` (default: 127.0.0.1 and the first free port from 8080)")
	return cmd
}
