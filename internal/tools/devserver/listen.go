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
			listener, url, err = Listen(strconv.Itoa(port))
			if err == nil {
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
	if listener, err = listenExclusive(addr); err != nil {
		return nil, "", fmt.Errorf("%w\nChoose another HOST:PORT with --addr; port 0 takes any free one", err)
	}
	at := *listener.Addr().(*net.TCPAddr)
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	return listener, "http://" + at.String() + "/", nil
}

// listenExclusive refuses to listen on all addresses while another program has the port on loopback.
// macOS and Windows allow that, and the URL that is printed would lead to the other program.
func listenExclusive(addr string) (net.Listener, error) {
	if host, port, _ := net.SplitHostPort(addr); net.ParseIP(host).IsUnspecified() {
		trial, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
		if err != nil {
			return nil, err
		}
		trial.Close()
	}
	return net.Listen("tcp", addr)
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
