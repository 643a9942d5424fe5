package smalljson

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

type sample struct {
	Name   string `json:"name"`
	Look   uint8  `json:"look"`
	Hidden string `json:"-"`
	Count  int32
	Pos    struct{ X, Y float32 }
	To     []struct{ ID string }
	Token  bool
	secret string
}

var texts = []string{
	`{"name":"Zoë \u003c\u0026\u003e \"A\" \\ \/ \b\f\n\r\t\u0001 \ud83d\ude00 😀 \ud83d \udc00","look":7}`,
	` { "NAME" : "", "count": -12, "pos": {"x": 1.5e-9, "Y": -0.25E+2}, "Token": true, "secret": "s", "Hidden": "h", "-": 1 } `,
	"{\"To\":[{\"ID\":\"a\xff\"},{},null],\n\"other\":[[],{\"a\":[false,null,\"x\",0]}],\"name\":null}",
	`{"look":255,"look":256}`, `{"To":[]}`, `{"Pos":{"X":1e39}}`, `null`, `[]`, `"a"`, ``,
}

// agree checks that both packages accept a text or neither does, and that they read and write the same.
func agree(t *testing.T, text string) (accepted bool) {
	t.Helper()
	var got, want, again sample
	err, wantErr := Unmarshal(text, &got), json.Unmarshal([]byte(text), &want)
	if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
		t.Fatalf("%q gives %+v, %v; want %+v, %v", text, got, err, want, wantErr)
	}
	if written := Marshal(want); err == nil && (json.Unmarshal([]byte(written), &again) != nil || !reflect.DeepEqual(again, want)) {
		t.Fatalf("%+v is written as %s", want, written)
	}
	return err == nil
}

func TestItAgreesWithEncodingJSON(t *testing.T) {
	const marks = "{}[]\",:\\u-+.eE019 \n\x00\xc3tn"
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for _, text := range texts {
		agree(t, text)
		for range 5000 {
			at := random.IntN(len(text) + 1)
			mark := random.IntN(len(marks))
			if agree(t, text[:at]+marks[mark:mark+random.IntN(2)]+text[min(at+random.IntN(3), len(text)):]) {
				accepted++
			}
		}
	}
	if accepted < 5000 {
		t.Errorf("only %d of the edited texts are valid", accepted)
	}
}

func TestMarshal(t *testing.T) {
	for want, value := range map[string]any{
		`{"name":"[{","look":0,"Count":0,"Pos":{"X":0.1,"Y":0},"To":null,"Token":false}`: sample{Name: "[{", Hidden: "h", secret: "s", Pos: struct{ X, Y float32 }{X: 0.1}},
		`[null,null,2]`: []float64{math.NaN(), math.Inf(-1), 2},
		`[[],["["]]`:    [][]string{{}, {"["}},
		`"a�"`:          "a\xff",
		`null`:          nil,
	} {
		if got := Marshal(value); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"Token\": \"yes\"}":            "line 2: expected a bool, found a string",
		"{\"name\": \"a\"\n\n\"look\": 1}":  "line 3: expected , or }",
		`{"look": 300}`:                     "line 1: expected a uint8, found 300",
		`{"a":` + strings.Repeat("[", 9999): "line 1: nested too deeply",
	} {
		if err := Unmarshal(text, new(sample)); err == nil || err.Error() != want {
			t.Errorf("%.30q gives %v, want %s", text, err, want)
		}
	}
}
