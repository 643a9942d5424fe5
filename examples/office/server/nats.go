//go:build !js

package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"

	"github.com/drowse-engine/drowse/examples/office/internal/bus"
	"github.com/drowse-engine/drowse/examples/office/internal/host"
)

// dialNATS joins the cluster. An error begins with the setting that is most likely wrong.
func dialNATS(o options, log *slog.Logger) (*bus.NATS, error) {
	servers, err := bus.ParseURLs(o.nats.value)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.nats.source, err)
	}
	if slices.ContainsFunc(servers, func(server *url.URL) bool { return server.User != nil }) {
		o.nats.warnIfOnCommandLine(log)
	}
	var access []nats.Option
	for _, file := range []struct {
		setting
		read func(string) (nats.Option, error)
	}{{o.natsCreds, bus.Credentials}, {o.natsCA, bus.CA}} {
		if file.value == "" {
			continue
		}
		option, err := file.read(file.value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.source, err)
		}
		access = append(access, option)
	}
	cluster, err := bus.Dial(o.nats.value, host.DefaultHeartbeat, log, access...)
	if err != nil {
		return nil, explainDialError(o, servers, err)
	}
	return cluster, nil
}

func explainDialError(o options, servers []*url.URL, err error) error {
	var hosts []string
	for _, server := range servers {
		hosts = append(hosts, server.Host)
	}
	err = fmt.Errorf("%s: %w", strings.Join(hosts, ","), err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	denied := errors.Is(err, nats.ErrAuthorization) || errors.Is(err, nats.ErrAuthExpired)
	switch {
	case (untrusted || errors.Is(err, nats.ErrSecureConnWanted)) && o.natsCA.value != "":
		return fmt.Errorf("%s %s: %w", o.natsCA.source, o.natsCA.value, err)
	case denied && o.natsCreds.value != "":
		return fmt.Errorf("%s %s: %w", o.natsCreds.source, o.natsCreds.value, err)
	case untrusted:
		return fmt.Errorf("%s: %w; --nats-ca names the authority to trust", o.nats.source, err)
	case denied:
		return fmt.Errorf("%s: %w; check the URL's user and password, or give --nats-creds", o.nats.source, err)
	}
	return fmt.Errorf("%s: %w", o.nats.source, err)
}
