//go:build !js

package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/drowse-engine/drowse/internal/tools/devserver"
	"github.com/drowse-engine/drowse/internal/tools/mapview"
)

func newViewCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "view MAP",
		Short: "Look at a Tiled map or world in the browser",
		Long: `View shows a Tiled map or world as a game would draw it. Drag to pan, use the
wheel to zoom, and switch layers on and off. When Tiled saves, the page reloads
and keeps its view. Only the files that the map names are served.`,
		Example: `  drowse view office.tmj
  drowse view --addr 9000 levels/all.world`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one map: %s MAP", cmd.CommandPath())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			listener, url, err := devserver.Listen(addr)
			if err != nil {
				return err
			}
			defer listener.Close()
			group, ctx := errgroup.WithContext(cmd.Context())
			fmt.Fprintln(cmd.ErrOrStderr(), "Building the viewer...")
			server, err := mapview.New(ctx, args[0], warnTo(cmd.ErrOrStderr()))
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
	}
	cmd.Flags().StringVar(&addr, "addr", "", "listen on `HOST:PORT` (default: 127.0.0.1 and the first free port from 8080)")
	return cmd
}
