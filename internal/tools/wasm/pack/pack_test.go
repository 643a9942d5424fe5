//go:build !js

package pack_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/drowse-engine/drowse/internal/testrig/browsertest"
	"github.com/drowse-engine/drowse/internal/testrig/nodewasm"
	"github.com/drowse-engine/drowse/internal/tools/reloop"
	"github.com/drowse-engine/drowse/internal/tools/wasm"
	"github.com/drowse-engine/drowse/internal/tools/wasm/pack"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unpacker runs the engine's script in a browser.
type unpacker struct {
	page  *browsertest.Page
	files sync.Map
}

func newUnpacker(t *testing.T) *unpacker {
	u, mux := &unpacker{}, http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("../../../engine/host/web")))
	mux.HandleFunc("/files/{name}", func(w http.ResponseWriter, r *http.Request) {
		file, _ := u.files.Load(r.PathValue("name"))
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(file.([]byte))
	})
	mux.HandleFunc("/favicon.ico", func(http.ResponseWriter, *http.Request) {})
	u.page = browsertest.Open(t, browsertest.Serve(t, mux), browsertest.Options{})
	return u
}

// compare unpacks a file, and returns how the result differs from want, or "".
func (u *unpacker) compare(file, want []byte) (difference string) {
	u.files.Store("file", file)
	u.files.Store("want", want)
	u.page.Eval(`(async () => {
		const { unpack } = await import("./unpack1.js");
		const read = async (name) => new Uint8Array(await (await fetch("files/" + name)).arrayBuffer());
		const want = await read("want"), got = unpack(await read("file"));
		const at = want.findIndex((byte, i) => got[i] !== byte);
		return at < 0 && got.length === want.length ? "" : got.length + " bytes for " + want.length + ", which differ at " + at;
	})().catch((error) => error.message)`, &difference)
	return difference
}

func (u *unpacker) check(t *testing.T, name string, m *wasm.Module) {
	t.Helper()
	if difference := u.compare(pack.Pack(m), m.Encode()); difference != "" {
		t.Errorf("%s: %s", name, difference)
	}
}

func brotliSize(data []byte) int {
	var compressed bytes.Buffer
	w := brotli.NewWriterLevel(&compressed, 5)
	must(w.Write(data))
	must(0, w.Close())
	return compressed.Len()
}

func release(linked []byte) *wasm.Module {
	m := must(wasm.Parse(must(reloop.Module(linked))))
	must(0, m.Prune())
	return m
}

func TestAGameIsRestoredAndCompressesBetter(t *testing.T) {
	for _, toolchain := range nodewasm.Toolchains(t) {
		t.Run(toolchain.Name, func(t *testing.T) {
			u, linked := newUnpacker(t), toolchain.Build(t, "build", "../../../../examples/hello")
			u.check(t, "as it is linked", must(wasm.Parse(linked)))
			m := release(linked)
			u.check(t, "a release", m)
			plain, packed := brotliSize(m.Encode()), brotliSize(pack.Pack(m))
			must(0, m.Strip(func(string) bool { return false }))
			u.check(t, "stripped", m)
			// The first fails if the packer no longer recognizes what Go or package reloop writes.
			if stripped := brotliSize(pack.Pack(m)); packed > plain*76/100 || stripped > packed*90/100 {
				t.Errorf("under brotli it has %d bytes, %d when packed, and %d when also stripped", plain, packed, stripped)
			}
		})
	}
}

// A later Go may write anything.
func TestUnexpectedBytesAreRestored(t *testing.T) {
	linked := nodewasm.Toolchains(t)[0].Build(t, "build", "../testdata/unnamed")
	u := newUnpacker(t)
	for seed := range uint64(4) {
		m, random := release(slices.Clone(linked)), rand.New(rand.NewPCG(seed, 0))
		scramble := func(data []byte, oneIn int) {
			for range len(data) / oneIn {
				data[random.IntN(len(data))] = []byte{0, 1, 0x0e, 0x40, 0x7f, 0x80, 0xff, byte(random.Uint32())}[random.IntN(8)]
			}
		}
		for _, f := range m.Functions() {
			scramble(f.Code, 20<<seed)
		}
		scramble(m.Body(wasm.ElementSection), 500)
		data := m.Body(wasm.DataSection)
		symtab := wasm.FindSymtab(data)
		scramble(data[symtab.Names:symtab.Index], 50<<seed)
		scramble(data[symtab.End:], 50<<seed)
		for _, f := range symtab.Funcs {
			// With a wrong count the table is not found, and nothing of it is tested.
			scramble(f.Words[:4*wasm.FuncTableCount], 20)
			scramble(f.Words[4*wasm.FuncWords:], 20)
		}
		if seed == 0 {
			scramble(m.Body(wasm.CodeSection), 100)
			scramble(data, 100)
		}
		u.check(t, fmt.Sprint("seed ", seed), m)
	}
}

func TestOddAndBrokenFiles(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00"
	u := newUnpacker(t)
	for _, code := range []string{"", "\x80", "\x00", "\x01\x00", "\x01\x01\x00", "\x01\x82\x00\x00\x0b", "\x01\x02\x00\x42", "\x01\x09\x00"} {
		u.check(t, fmt.Sprintf("the code %q", code), must(wasm.Parse(wasm.AppendSized([]byte(header+"\x0a"), []byte(code)))))
	}
	plain := []byte(header + "\x0a\x04\x01\x02\x00\x0b")
	if difference := u.compare(plain, plain); difference != "" {
		t.Errorf("a plain file: %s", difference)
	}
	packed := pack.Pack(must(wasm.Parse(plain)))
	for _, length := range []int{0, 12, len(packed) - 1} {
		if got := u.compare(packed[:length], plain); !strings.Contains(got, "incomplete") {
			t.Errorf("a file that is cut to %d bytes gives %q", length, got)
		}
	}
}
