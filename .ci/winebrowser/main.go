// Winebrowser stands in for chrome.exe under Wine. It starts Linux's Chromium, and joins the
// DevTools pipes that it was given to that browser's through a socket, as Wine passes on no pipe.
package main

import (
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/exec"
)

// launch takes the socket's port, and then the browser's flags.
const launch = `exec 3<>"/dev/tcp/127.0.0.1/$0" 4>&3
unset TMPDIR TMP
profile=$(mktemp -d)
((EUID)) || set -- --no-sandbox "$@"
chromium --user-data-dir="$profile" "$@" &>/dev/null
rm -rf "$profile"`

func main() {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		log.Fatal(err)
	}
	args := []string{"/unix", "/bin/bash", "-c", launch, fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)}
	var commands, answers uintptr
	for _, arg := range os.Args[1:] {
		_, notPipes := fmt.Sscanf(arg, "--remote-debugging-io-pipes=%d,%d", &commands, &answers)
		if _, notProfile := fmt.Sscanf(arg, "--user-data-dir=%s", new(string)); notPipes != nil && notProfile != nil {
			args = append(args, arg)
		}
	}
	if err := exec.Command("start.exe", args...).Run(); err != nil {
		log.Fatal(err)
	}
	browser, err := listener.Accept()
	if err != nil {
		log.Fatal(err)
	}
	go io.Copy(browser, os.NewFile(commands, "commands"))
	io.Copy(os.NewFile(answers, "answers"), browser)
}
