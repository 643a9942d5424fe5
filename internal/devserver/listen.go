//go:build !js

package devserver

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const defaultPort = 8080

// Listen listens on addr and returns the URL to open. An empty addr means the
// first free loopback port from 8080 on, and one without a host means loopback.
func Listen(addr string) (listener net.Listener, url string, err error) {
	if addr == "" {
		for port := defaultPort; port < defaultPort+20; port++ {
			if listener, url, err = Listen(strconv.Itoa(port)); err == nil {
				return listener, url, nil
			}
		}
		addr = "0"
	}
	if !strings.Contains(addr, ":") {
		addr = ":" + addr
	}
	if strings.HasPrefix(addr, ":") {
		addr = "127.0.0.1" + addr
	}
	if listener, err = net.Listen("tcp", addr); err != nil {
		return nil, "", fmt.Errorf("%w\nChoose another HOST:PORT with --addr; port 0 takes any free one", err)
	}
	at := *listener.Addr().(*net.TCPAddr)
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	return listener, "http://" + at.String() + "/", nil
}

// Serve serves HTTP until ctx ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: time.Minute,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
