package assetfile

import "testing"

func TestImage(t *testing.T) {
	for _, c := range [][3]string{
		{"art/a.json", "../b #1.png", "b #1.png"},
		{"art/a.json", "/Users/kim/b.png", "art/b.png"},
		{"https://cdn.example/art/a.json?v=1/2", "50% #1.png", "https://cdn.example/art/50%25 %231.png"},
		{"a.json", "https://cdn.example/b.png", "https://cdn.example/b.png"},
		{"art/a.json", "data:image/png;base64,a//b", "data:image/png;base64,a//b"},
		{"art.v2/a.b.xml", "", "art.v2/a.b.png"},
		{"https://cdn.example/a.json?v=1.2", "", "https://cdn.example/a.png"},
	} {
		if got := Image(c[0], c[1]); got != c[2] {
			t.Errorf("%q beside %q is %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestText(t *testing.T) {
	for _, saved := range []string{"é\n", "\ufeffé\r\n", "é\r", "\xff\xfe\xe9\x00\r\x00\n\x00", "\xfe\xff\x00\xe9\x00\n"} {
		if got := string(Text([]byte(saved))); got != "é\n" {
			t.Errorf("%q gives %q", saved, got)
		}
	}
}
