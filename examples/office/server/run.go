//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/drowse-engine/drowse/examples/office/internal/bus"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
	"github.com/drowse-engine/drowse/internal/tools/site"
)

const (
	clientPackage = "github.com/drowse-engine/drowse/examples/office"
	shutdownGrace = 8 * time.Second
)

// run serves until ctx is done. Building the client is slow, so it comes after all else that can fail.
func run(ctx context.Context, o options, log *slog.Logger, out io.Writer) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.addr)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	defer listener.Close()

	site.FixContentTypes()
	config := host.Config{Log: log, Token: o.token.value, Origins: o.origins, MaxClients: o.maxClients}
	var client *site.Program
	assets := o.site
	if o.site != "" {
		root, err := openSite(o.site)
		if err != nil {
			return err
		}
		defer root.Close()
		config.Page = host.Folder(root)
	} else if client, assets, err = findClient(ctx); err != nil {
		return err
	}

	root, err := os.OpenRoot(cmp.Or(o.maps, assets))
	if err != nil {
		return fmt.Errorf("--maps: %w", err)
	}
	defer root.Close()
	config.Maps = host.NewMaps(root)
	config.Maps.WarnOfWAM(log)
	if config.DefaultMap, err = firstMap(config.Maps, o.defaultMap); err != nil {
		return err
	}

	var nats *bus.NATS
	if o.nats.value == "" {
		nats, err = bus.Embed(log)
	} else {
		config.Heartbeat = host.DefaultHeartbeat
		nats, err = dialNATS(o, log)
	}
	if err != nil {
		return err
	}
	defer nats.Close()
	config.Bus = nats

	if client != nil {
		log.Info("building the client")
		if config.Page, err = client.Build(ctx); err != nil {
			return err
		}
	}
	log.Info("serving", "addr", listener.Addr().String(), "maps", root.Name(), "map", config.DefaultMap)
	fmt.Fprintf(out, "The office is at http://%s/\n", listener.Addr())
	return serve(ctx, listener, host.New(config), log)
}

func openSite(dir string) (*os.Root, error) {
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return nil, fmt.Errorf("--site needs a folder made by drowse build: %w", err)
	}
	return os.OpenRoot(dir)
}

// findClient returns the client's source and its assets folder.
func findClient(ctx context.Context) (*site.Program, string, error) {
	client, err := site.Load(ctx, site.Options{Package: clientPackage})
	if err == nil && len(client.AssetDirs) == 0 {
		err = errors.New("it has no assets folder")
	}
	if err != nil {
		return nil, "", fmt.Errorf("cannot find the client; run inside drowse's source, or give --site: %w", err)
	}
	return client, client.AssetDirs[0], nil
}

func firstMap(maps *host.Maps, given string) (string, error) {
	if given == "" {
		name, err := maps.Default()
		if err != nil {
			return "", fmt.Errorf("--maps: %w", err)
		}
		return name, nil
	}
	name := path.Clean(filepath.ToSlash(given))
	if err := maps.Check(name); err != nil {
		return "", fmt.Errorf("--map needs a path inside the maps folder: %w", err)
	}
	return name, nil
}

func serve(ctx context.Context, listener net.Listener, node *host.Host, log *slog.Logger) error {
	server := &http.Server{
		Handler:           node,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if late := errors.Join(node.Shutdown(grace), server.Shutdown(grace)); late != nil {
		log.Warn("some connections did not close in time")
	}
	return err
}
