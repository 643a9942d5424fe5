// Command devices does what the page tells it to, and reports by "log" messages.
package main

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"strings"
	"time"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/gamepad"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/save"
	"github.com/drowse-engine/drowse/socket"
	"github.com/drowse-engine/drowse/sound"
)

type game struct {
	*drowse.App
	level *drowse.Scene
	hero  drowse.Sprite
}

func main() {
	drowse.Run(drowse.Config{Title: "a/b"}, func(app *drowse.App) error {
		white := image.NewRGBA(image.Rect(0, 0, 8, 8))
		draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
		g := &game{app, app.NewScene(), app.NewLayer().NewSprite(app.NewImage(white))}
		g.hero.SetPos(geom.V(20, 20))
		app.OnMessage("close", func(string) { g.level.Close(); g.log("closed") })
		return map[string]func() error{"sound": g.sound, "gamepad": g.gamepad, "save": g.save, "socket": g.socket, "fetch": g.fetch}[app.Param("test")]()
	})
}

func (g *game) log(values ...any) { g.Send("log", strings.TrimSpace(fmt.Sprintln(values...))) }

func (g *game) sound() error {
	beep, err := sound.Load(g.level, "beep.wav")
	if err != nil {
		return err
	}
	music, err := sound.Stream(g.level, "thème #1.wav")
	if err != nil {
		return err
	}
	var voice *sound.Voice
	actions := map[string]func(){
		"beep":   func() { voice = beep.Play(); voice.OnEnd(func() { g.log("ended") }) },
		"hum":    func() { voice = beep.Loop() },
		"music":  func() { voice = music.Loop() },
		"song":   func() { voice = music.Play(); voice.OnEnd(func() { g.log("ended") }) },
		"mix":    func() { voice.SetVolume(0.5); voice.SetPan(-1); voice.SetRate(2) },
		"pause":  func() { voice.SetPaused(true) },
		"resume": func() { voice.SetPaused(false) },
		"stop":   func() { voice.Stop() },
		"mute":   func() { sound.SetVolume(g.App, 0) },
		"quiet":  func() { sound.Music(g.App).SetVolume(0.5); sound.Effects(g.App).SetVolume(0.25) },
		"hush":   func() { sound.Effects(g.App).SetVolume(0) },
		"hold":   func() { sound.SetPaused(g.App, true) },
		"free":   func() { sound.SetPaused(g.App, false) },
		"shy":    func() { sound.Music(g.App).SetPauseWhileHidden(true) },
		"unmute": func() { sound.SetVolume(g.App, 1) },
	}
	g.OnMessage("do", func(names string) {
		for name := range strings.FieldsSeq(names) {
			actions[name]()
		}
	})
	g.OnMessage("stream", func(path string) {
		var late *sound.Sound
		g.Async(func() (err error) { late, err = sound.Stream(g.level, path); return err }, func(err error) {
			g.log(err)
			late.Loop()
		})
	})
	g.OnMessage("load", func(path string) {
		for _, load := range []func(*drowse.Scene, string) (*sound.Sound, error){sound.Load, sound.Stream} {
			g.Async(func() error { _, err := load(g.level, path); return err }, func(err error) { g.log(errors.Is(err, fs.ErrNotExist), err) })
		}
	})
	return nil
}

func (g *game) gamepad() error {
	pads := gamepad.New(g.level)
	pads.OnConnect(func(p *gamepad.Pad) { g.log("connect", p.Index(), p.Name()) })
	pads.OnDisconnect(func(p *gamepad.Pad) { g.log("disconnect", p.Index(), p.Name()) })
	last := ""
	g.OnUpdate(func(t drowse.Tick) {
		if pads.Pressed(gamepad.North) {
			g.log("pressed")
		}
		if pads.Released(gamepad.North) {
			g.log("released")
		}
		now := fmt.Sprintf("%.2f %.2f %.2f", pads.LeftStick().X, pads.RightStick().Y, pads.Value(gamepad.RightTrigger))
		if now != last && last != "" {
			g.log(now)
		}
		last = now
		g.hero.Move(pads.LeftStick().Scale(100 * t.Dt))
	})
	return nil
}

func (g *game) save() error {
	store := save.Open(g.App, "")
	report := func(value any, err error) {
		g.log(fmt.Sprintf("%+q", value), errors.Is(err, save.ErrNotFound), errors.Is(err, save.ErrDenied), errors.Is(err, save.ErrFull))
	}
	g.OnMessage("write", func(string) {
		report("", errors.Join(store.Set("name", "\ufeffZoë 🐭"), store.Set("raw", "\x00\xff"), store.Set("gone", ""), store.Delete("gone")))
	})
	g.OnMessage("get", func(key string) { report(store.Get(key)) })
	g.OnMessage("keys", func(string) { report(store.Keys()) })
	g.OnMessage("flood", func(string) { report("", store.Set("name", strings.Repeat("x", 6<<20))) })
	return nil
}

func (g *game) socket() (err error) {
	var s *socket.Socket
	s, err = socket.Dial(g.level, "ws?room=1", socket.Options{
		Protocols: []string{"test"}, MinDelay: map[string]time.Duration{"": 20 * time.Millisecond, "slow": time.Hour}[g.Param("retry")],
		OnOpen:  func() { g.log("open") },
		OnClose: func(c socket.Closure) { g.log("close", c.Code, c.Reason) },
		OnMessage: func(m socket.Message) {
			g.log(fmt.Sprintf("%+q", m.Data), m.Text)
			if string(m.Data) == "move" {
				g.hero.Move(geom.V(10, 0))
			} else if m.Text {
				_ = s.SendText(string(m.Data))
			} else {
				_ = s.Send(m.Data)
			}
		},
	})
	g.OnMessage("dial", func(url string) {
		_, err := socket.Dial(g.level, url, socket.Options{})
		g.log(err)
	})
	return err
}
