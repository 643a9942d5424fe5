package overlay

import (
	"strconv"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/inspect"
	"github.com/drowse-engine/drowse/internal/engine/ext"
	page "github.com/drowse-engine/drowse/internal/engine/host/web/inspect"
)

type panel struct {
	app  *drowse.App
	text []byte
}

func (p *panel) write(r *inspect.Report) {
	var area float32
	for _, rect := range r.Damage {
		area += rect.Size().X * rect.Size().Y
		corner := ext.ToElement(p.app, rect.Min)
		size := ext.ToElement(p.app, rect.Max).Sub(corner)
		page.Flash(corner.X, corner.Y, size.X, size.Y)
	}
	if screen := p.app.Screen().Size(); len(r.Damage) > 0 {
		page.Frame(float64(r.DrawCalls), float64(r.Pixels), float64(min(area/(screen.X*screen.Y), 1)), float64(r.Bytes),
			float64(r.Visited), r.Update.Seconds()*1000, r.Render.Seconds()*1000)
	}
	p.text = appendCauses(append(appendCauses(p.text[:0], r.Causes), page.ListEnd), r.Next)
	p.text = append(append(p.text, page.ListEnd), r.FullBecause...)
	page.Tick(p.text, r.Asleep, r.Wait.Seconds()*1000, float64(r.TextureBytes))
}

// appendCauses writes what Cause.String would, without allocating.
func appendCauses(text []byte, causes []inspect.Cause) []byte {
	for _, c := range causes {
		text = append(text, c.What...)
		if c.File != "" {
			text = append(append(append(text, " at "...), c.File...), ':')
			text = strconv.AppendInt(text, int64(c.Line), 10)
		}
		text = append(text, page.CauseEnd)
	}
	return text
}

func (*panel) remove() { page.Remove() }
