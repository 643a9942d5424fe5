package socket_test

import (
	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/socket"
)

func Example() {
	drowse.Run(drowse.Config{}, func(app *drowse.App) (err error) {
		const banned = 4003
		var chat *socket.Socket
		chat, err = socket.Dial(app.Scene, "chat?room=1", socket.Options{
			OnOpen:    func() { _ = chat.SendText("hello") },
			OnMessage: func(m socket.Message) { app.Send("line", string(m.Data)) },
			OnClose: func(c socket.Closure) {
				if c.Code == banned {
					chat.Close()
				}
			},
		})
		return err
	})
}
