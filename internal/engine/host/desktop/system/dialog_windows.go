package system

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

var (
	kernel32      = windows.NewLazySystemDLL("kernel32.dll")
	attachConsole = kernel32.NewProc("AttachConsole")
)

// Start prepares the process, before anything is printed. A program with a window gets no console, so it borrows that
// of the one that started it, for the outputs that are not redirected.
func Start() {
	const parentProcess = 0xffffffff
	if isOpen(os.Stdout) && isOpen(os.Stderr) {
		return
	}
	outputs := []struct {
		file **os.File
		id   uint32
		open bool // asked before attaching, which makes new handles
	}{{&os.Stdout, windows.STD_OUTPUT_HANDLE, isOpen(os.Stdout)}, {&os.Stderr, windows.STD_ERROR_HANDLE, isOpen(os.Stderr)}}
	_, _, _ = attachConsole.Call(parentProcess) // it also fails for a process that has a console already, as under Wine
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	logsToStderr := log.Writer() == os.Stderr
	for _, output := range outputs {
		if !output.open {
			replaced = append(replaced, *output.file)
			*output.file = console
		}
		_ = windows.SetStdHandle(output.id, windows.Handle((*output.file).Fd())) // for println and panics
	}
	if logsToStderr {
		log.SetOutput(os.Stderr)
	}
}

// replaced keeps files from being collected. That would close their handles' numbers, which may have come into use.
var replaced []*os.File

func isOpen(file *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(file.Fd()))
	return file != nil && err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// stderrIsUnseen is true for a game that Explorer or a launcher has started.
func stderrIsUnseen() bool { return !isOpen(os.Stderr) }

func (d dialog) show() <-chan struct{} {
	closed := make(chan struct{})
	style := uint32(windows.MB_ICONWARNING)
	if d.fatal {
		style = windows.MB_ICONERROR
	}
	go func() {
		defer close(closed)
		text, title := windows.StringToUTF16Ptr(d.text), windows.StringToUTF16Ptr(d.title)
		_, _ = windows.MessageBox(0, text, title, style|windows.MB_SETFOREGROUND|windows.MB_TOPMOST) // there is nobody left to tell
	}()
	return closed
}
