package ui_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/drowse-engine/drowse"
	"github.com/drowse-engine/drowse/geom"
	"github.com/drowse-engine/drowse/ui"
)

func TestZeroAndRemovedControlsPanicByName(t *testing.T) {
	_, hud := start(t)
	group := hud.NewGroup()
	controls := []any{
		ui.Control{}, ui.Button{}, ui.Field{}, ui.Progress{}, ui.NineSlice{},
		ui.NewControl(group, "", nil), ui.NewButton(group, "", nil, ui.ButtonOptions{}), ui.NewField(group, "", ui.FieldOptions{}),
		ui.NewProgress(group, "", ui.ProgressOptions{}), ui.NewNineSlice(group, nil, ui.Insets{}, geom.Vec{}),
		ui.Slider{}, ui.NewSlider(group, "", 0, nil, ui.SliderOptions{}), ui.Checkbox{}, ui.NewCheckbox(group, "", false, nil, ui.CheckboxOptions{}),
		ui.Choice{}, ui.NewChoice(group, "", nil, 0, nil, ui.ChoiceOptions{}), ui.Tabs{}, ui.NewTabs(group, nil, 0, nil, ui.TabsOptions{}),
	}
	group.Remove()
	for _, control := range controls {
		value := reflect.ValueOf(control)
		for i := range value.NumMethod() {
			name, method := value.Type().Method(i).Name, value.Method(i)
			if _, ofNode := reflect.TypeFor[drowse.Node]().MethodByName(name); ofNode {
				continue
			}
			t.Run(value.Type().Name()+"."+name, func(t *testing.T) {
				defer func() {
					if got := fmt.Sprint(recover()); !strings.Contains(got, "removed, or never made") {
						t.Errorf("the panic is %s", got)
					}
				}()
				var args []reflect.Value
				for j := range method.Type().NumIn() {
					args = append(args, reflect.Zero(method.Type().In(j)))
				}
				if method.Type().IsVariadic() {
					args = args[:len(args)-1]
				}
				method.Call(args)
			})
		}
	}
}

func TestAPartialThemeTakesDefaults(t *testing.T) {
	look := func(theme ui.Theme) []byte {
		g, hud := start(t)
		ui.NewButton(hud, "Go", nil, ui.ButtonOptions{Theme: &theme}).SetPos(geom.V(200, 50))
		ui.NewField(hud, "", ui.FieldOptions{Theme: &theme, Placeholder: "Name"}).SetPos(geom.V(200, 150))
		g.Settle()
		return bytes.Clone(g.Picture().Pix)
	}
	theme := ui.DefaultTheme()
	theme.Accent = 0xff8800
	want := look(theme)
	same(t, "a literal looks like a changed default", bytes.Equal(look(ui.Theme{Accent: 0xff8800}), want), true)
	theme.AccentText = drowse.Black
	same(t, "black in a copy of the default is ignored", bytes.Equal(look(theme), want), false)
}
