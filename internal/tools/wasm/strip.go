//go:build !js

package wasm

import "strings"

// wrapperName replaces the names of method wrappers. When one is called on nil, the runtime
// takes its name apart, and fails fatally unless it has this form.
const wrapperName = "?.(*?).?"

// Strip removes what only tracebacks read: the names of functions and files, the lines, and the lists of
// inlined calls. It keeps the names that the runtime depends on, and those that keep accepts.
func (m *Module) Strip(keep func(name string) bool) error {
	return m.rewrite(func(r *rewriter, index int, f Func) {
		if index == 0 {
			clear(r.memory[r.Units:r.Tables])
		}
		// recover counts the frames below a deferred call that are not wrappers, even if they are inlined into one.
		isWrapper := f.At(FuncFlags)&0xff == wrapperID
		for _, call := range r.inlined(f) {
			call.set(InlinedName, 0)
			call.set(InlinedStartLine, 0)
			if !isWrapper {
				clear(call)
			}
		}
		r.setTables(f, func(word int, old []byte) []byte {
			if word == FuncFileTable || word == FuncLineTable || word == unsafePointTable || word == liveArgsTable || word == inlineTable && !isWrapper {
				return nil
			}
			return old
		})
		dropData(f, argsLayout, liveArgs)
		if !isWrapper {
			dropData(f, inlinedCalls)
		}
		name := strings.TrimSuffix(string(r.name(f.At(FuncName))), "\x00")
		f.set(FuncName, r.names.add([]byte(strippedName(name, isWrapper, keep)+"\x00")))
		f.set(FuncUnit, 0)
		f.set(FuncStartLine, 0)
	})
}

func strippedName(name string, isWrapper bool, keep func(string) bool) string {
	switch {
	// The runtime knows its own goroutines, and reflect's frames of variable size, by their names.
	case strings.HasPrefix(name, "runtime."), name == "reflect.makeFuncStub", name == "reflect.methodValueCall", keep(name):
		return name
	case isWrapper && strings.Contains(name, ".(*"):
		return wrapperName
	}
	return ""
}
