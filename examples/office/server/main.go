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
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/drowse-engine/drowse/examples/office/internal/host"
)

type options struct {
	addr, maps, defaultMap, site string

	token, nats, natsCreds, natsCA setting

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
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.check(args); err != nil {
				return err
			}
			log := o.logger(cmd)
			o.token.warnIfOnCommandLine(log)
			return run(cmd.Context(), o, log, cmd.OutOrStdout())
		},
	}
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		cause, _, _ := strings.Cut(err.Error(), "=") // the error for -token=SECRET quotes it whole
		return errors.New(cause)
	})
	flags := cmd.Flags()
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8080", "the `address` to listen on")
	flags.StringVar(&o.maps, "maps", "", "the `folder` that maps come from (default: the client's own assets)")
	flags.StringVar(&o.defaultMap, "map", "", "the first map's `path` in that folder (default: office.tmj, or another near the top)")
	o.nats.define(flags.Func, "nats", "share rooms with other nodes through the NATS cluster at this `URL`")
	o.natsCreds.define(flags.Func, "nats-creds", "log in to NATS with this credentials `file`")
	o.natsCA.define(flags.Func, "nats-ca", "require TLS from NATS, and trust the certificates in this PEM `file`")
	flags.StringVar(&o.site, "site", "", "serve the client from this `folder`, made by drowse build, instead of building it")
	o.token.define(flags.Func, "token", "admit only those who know this `secret`")
	flags.StringSliceVar(&o.origins, "origin", nil, "also accept sockets from pages on this `host`, such as *.example.com")
	flags.IntVar(&o.maxClients, "max-clients", host.DefaultMaxClients, "the most connections that this node takes")
	flags.BoolVar(&o.jsonLog, "log-json", false, "write the log as JSON")
	flags.BoolVar(&o.verbose, "verbose", false, "log every arrival and departure")
	return cmd
}

func (o options) check(args []string) error {
	switch {
	case len(args) > 0: // not quoted, since it may be a secret that has lost its flag
		return errors.New("the server takes only flags; --help lists them")
	case o.maxClients < 1:
		return errors.New("--max-clients must be at least 1")
	case strings.TrimSpace(o.token.value) == "" && (o.token.value != "" || o.token.onCommandLine()):
		return fmt.Errorf("%s is empty, which would leave the office open; give a token or drop the setting", o.token.source)
	}
	for _, file := range []setting{o.natsCreds, o.natsCA} {
		if file.value != "" && o.nats.value == "" {
			return fmt.Errorf("%s needs the cluster's URL, in --nats or %s", file.source, o.nats.variable)
		}
	}
	return nil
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
