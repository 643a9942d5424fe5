//go:build !js

// Server runs one node of the office. It builds and serves the client too:
//
//	go run ./examples/office/server --addr 127.0.0.1:8080
//
// docs/office-hosting.md describes the rest.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/examples/office/internal/host"
)

type options struct {
	addr, maps, defaultMap, nats, site, token string

	origins          []string
	maxClients       int
	jsonLog, verbose bool
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := command().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "office:", err)
		os.Exit(1)
	}
}

func command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:           "server",
		Short:         "Run one node of the office, and serve its page and maps",
		Args:          cobra.NoArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if o.maxClients < 1 {
				return errors.New("--max-clients must be at least 1")
			}
			if !cmd.Flags().Changed("token") {
				o.token = os.Getenv("OFFICE_TOKEN")
			} else if o.token == "" {
				return errors.New("--token is empty, which would leave the office open; give a token or drop the flag")
			}
			return run(cmd.Context(), o, o.logger(cmd), cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8080", "the `address` to listen on")
	flags.StringVar(&o.maps, "maps", "", "the `folder` that maps come from (default: the client's own assets)")
	flags.StringVar(&o.defaultMap, "map", "", "the first map's `path` in that folder (default: office.tmj, or another near the top)")
	flags.StringVar(&o.nats, "nats", "", "the `URL` of a NATS cluster, to share rooms with other nodes (default: an embedded server)")
	flags.StringVar(&o.site, "site", "", "serve the client from this `folder`, made by drowse build, instead of building it")
	flags.StringVar(&o.token, "token", "", "admit only those who know this `secret` (default: $OFFICE_TOKEN)")
	flags.StringSliceVar(&o.origins, "origin", nil, "also accept sockets from pages on this `host`, such as *.example.com")
	flags.IntVar(&o.maxClients, "max-clients", host.DefaultMaxClients, "the most connections that this node takes")
	flags.BoolVar(&o.jsonLog, "log-json", false, "write the log as JSON")
	flags.BoolVar(&o.verbose, "verbose", false, "log every arrival and departure")
	return cmd
}

func (o options) logger(cmd *cobra.Command) *slog.Logger {
	var config slog.HandlerOptions
	if o.verbose {
		config.Level = slog.LevelDebug
	}
	if o.jsonLog {
		return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &config))
	}
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &config))
}
