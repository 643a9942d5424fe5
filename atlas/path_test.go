package atlas

import "testing"

func TestBeside(t *testing.T) {
	for _, c := range [][3]string{
		{"art/a.json", "../b #1.png", "b #1.png"},
		{"art/a.json", "/Users/kim/b.png", "art/b.png"},
		{"https://cdn.example/art/a.json?v=1/2", "50% #1.png", "https://cdn.example/art/50%25 %231.png"},
		{"a.json", "https://cdn.example/b.png", "https://cdn.example/b.png"},
	} {
		if got := beside(c[0], c[1]); got != c[2] {
			t.Errorf("%q beside %q is %q, want %q", c[1], c[0], got, c[2])
		}
	}
}
