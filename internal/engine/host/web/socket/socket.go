//go:build js

// Package socket is the browser's WebSocket.
package socket

import (
	"errors"
	"syscall/js"
	"unsafe"

	"github.com/drowse-engine/drowse/internal/engine/device"
	"github.com/drowse-engine/drowse/internal/engine/host/web"
)

//go:wasmimport drowse/socket send
//go:noescape
func send(id int32, data unsafe.Pointer, size int32, text bool) bool

//go:wasmimport drowse/socket buffered
func buffered(id int32) int32

//go:wasmimport drowse/socket close
func closeSocket(id int32)

func init() { web.Devices.Network = network{} }

// network is a device.Network.
type network struct{}

func (network) Dial(url string, protocols []string, _ int, receive func(device.SocketEvent)) (device.Conn, error) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		e := device.SocketEvent{Kind: device.SocketEventKind(args[0].Int()), Code: args[2].Int(), Data: make([]byte, args[1].Length())}
		js.CopyBytesToGo(e.Data, args[1])
		receive(e)
		return nil
	})
	args := []any{url, listener}
	for _, protocol := range protocols {
		args = append(args, protocol)
	}
	result := web.Part("socket").Call("dial", args...)
	if result.Type() == js.TypeString {
		listener.Release()
		return nil, errors.New(result.String())
	}
	return &conn{int32(result.Int()), listener}, nil
}

func (network) OnOnline(fn func()) {
	web.Part("socket").Call("onOnline", js.FuncOf(func(js.Value, []js.Value) any {
		fn()
		return nil
	}))
}

func (network) Random() float64 { return js.Global().Get("Math").Call("random").Float() }

type conn struct {
	id       int32
	listener js.Func
}

func (c *conn) Send(data []byte, text bool) bool {
	return send(c.id, unsafe.Pointer(unsafe.SliceData(data)), int32(len(data)), text)
}

func (c *conn) Buffered() int { return int(buffered(c.id)) }

func (c *conn) Close() {
	closeSocket(c.id)
	c.listener.Release()
}
