//go:build !js

// Gallery serves the examples in its folders, each with its source.
//
//	go run ./examples/gallery
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"strings"

	"github.com/drowse-engine/drowse/internal/tools/devserver"
)

const importPath = "github.com/drowse-engine/drowse/examples/gallery"

func main() {
	log.SetFlags(0)
	addr := flag.String("addr", "", "`HOST:PORT` to listen on (default 127.0.0.1 and the first free port from 8080)")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("gallery takes no arguments. To serve one example: drowse serve ./examples/gallery/NAME")
	}
	if err := run(*addr); err != nil {
		log.Fatalf("gallery: %v", err)
	}
}

func run(addr string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	list := exec.CommandContext(ctx, "go", "list", "-find", "-f", "{{.Dir}}", importPath)
	list.Stderr = os.Stderr
	dir, err := list.Output()
	if err != nil {
		return fmt.Errorf("finding the examples: %w\nRun it inside a clone of drowse", err)
	}
	listener, url, err := devserver.Listen(addr)
	if err != nil {
		return err
	}
	fmt.Println("The gallery is at", url)
	return devserver.Serve(ctx, listener, newServer(strings.TrimSpace(string(dir))))
}
