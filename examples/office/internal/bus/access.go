//go:build !js

package bus

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats.go"
)

// The errors here never quote a URL or a file's content, since either may hold a secret.

// ParseURLs reads a list of NATS servers, which commas separate. The client's own errors would quote a
// malformed URL, or name a part of its password as the host.
func ParseURLs(list string) (servers []*url.URL, err error) {
	for address := range strings.SplitSeq(list, ",") {
		address = strings.TrimSpace(address)
		if address == "" {
			continue
		}
		_, rest, hasScheme := strings.Cut(address, "://")
		if !hasScheme {
			address, rest = "nats://"+address, address
		}
		server, err := url.Parse(address)
		user := rest[:max(0, strings.LastIndex(rest, "@"))]
		cutAtComma := !hasScheme && user != "" && len(servers) > 0 && servers[len(servers)-1].User == nil
		if err != nil || cutAtComma || strings.ContainsAny(user, "/?#") {
			return nil, errors.New("it is not a URL such as nats://user:password@host:4222; " +
				"in a password, write / ? # % and a comma as %2F %3F %23 %25 and %2C")
		}
		servers = append(servers, server)
	}
	if len(servers) == 0 {
		return nil, errors.New("it names no server")
	}
	return servers, nil
}

// Credentials returns the option to log in with a .creds file, which is read again at each reconnection.
// It checks the file first, because the client would send any other file to the server as if it were a JWT.
func Credentials(file string) (nats.Option, error) {
	if _, err := jwt.ParseDecoratedNKey([]byte(file)); err == nil || strings.Contains(file, "\n") {
		return nil, errors.New("give the path of a credentials file, not its content")
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	token, _ := jwt.ParseDecoratedJWT(content) // without one, the next line fails
	if _, err := jwt.DecodeUserClaims(token); err != nil {
		return nil, fmt.Errorf("%s has no user JWT; nsc generate creds makes such a file", file)
	}
	if _, err := jwt.ParseDecoratedUserNKey(content); err != nil {
		return nil, fmt.Errorf("%s has no user's seed: %w", file, err)
	}
	return nats.UserCredentials(file), nil
}

// CA returns the option to require TLS, and to trust only the certificates in a PEM file.
func CA(file string) (nats.Option, error) {
	option := nats.RootCAs(file)
	return option, option(new(nats.Options))
}
