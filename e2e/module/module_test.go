// Package module_test runs the modules in web/dist with no browser, beside the same game compiled by
// Go. It shows that TinyGo changes nothing, and counts what the native tests cannot see.
package module_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"sync"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"example.com/flappy/internal/base/letters"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// The modules, by the start of their files' names.
const plainModule, onlineModule = "game", "online"

// module is one instance, with what web/src/module.js does for it.
type module struct {
	t         *testing.T
	instance  api.Module
	exports   map[string]api.Function
	onRequest func(json []byte) (answer string)
	onSound   func(number int32)
	held      string // a message that the module is about to read
	printed   bytes.Buffer
}

// callerKey finds, in the context of an import, the module that called it.
type callerKey struct{}

func caller(ctx context.Context) *module { return ctx.Value(callerKey{}).(*module) }

var engine = sync.OnceValue(func() wazero.Runtime {
	ctx := context.Background()
	engine := wazero.NewRuntime(ctx)
	wasi_snapshot_preview1.MustInstantiate(ctx, engine)
	for name, functions := range imports {
		builder := engine.NewHostModuleBuilder(name)
		for name, function := range functions {
			builder.NewFunctionBuilder().WithFunc(function).Export(name)
		}
		testenv.Must(builder.Instantiate(ctx))
	}
	return engine
})

var imports = map[string]map[string]any{
	"env": {"arc4random": func() uint32 { return 2026 }},
	"page": {
		"play": func(ctx context.Context, number int32) { caller(ctx).onSound(number) },
		"read": func(ctx context.Context, into uint32) { caller(ctx).write(into, caller(ctx).held) },
		"request": func(ctx context.Context, address, size uint32) int32 {
			m := caller(ctx)
			m.held = m.onRequest(m.read(address, size))
			return int32(len(m.held))
		},
	},
	"text": {
		"fold": func(ctx context.Context, address, size, into, room uint32) int32 {
			folded := letters.Fold(string(caller(ctx).read(address, size)))
			if len(folded) <= int(room) {
				caller(ctx).write(into, folded)
			}
			return int32(len(folded))
		},
		"firstSize": func(ctx context.Context, address, size uint32) int32 {
			return int32(letters.FirstSize(string(caller(ctx).read(address, size))))
		},
	},
}

var compiled = map[string]func() wazero.CompiledModule{plainModule: compileOnce(plainModule), onlineModule: compileOnce(onlineModule)}

func compileOnce(name string) func() wazero.CompiledModule {
	return sync.OnceValue(func() wazero.CompiledModule {
		path := testenv.Must(fs.Glob(web.Site(), "assets/"+name+"-*.wasm"))[0]
		return testenv.Must(engine().CompileModule(context.Background(), testenv.Must(fs.ReadFile(web.Site(), path))))
	})
}

// load starts a module. When the test ends, it checks that most of the stack was never needed.
func load(t *testing.T, name string) *module {
	m := &module{t: t, exports: map[string]api.Function{}}
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions().WithStdout(&m.printed).WithStderr(&m.printed)
	m.instance = testenv.Must(engine().InstantiateModule(t.Context(), compiled[name](), config))

	// The stack is first in memory, and grows down. What keeps this mark was never written.
	const unused = "\xa5"
	m.write(0, string(bytes.Repeat([]byte(unused), stackSize())))
	t.Cleanup(func() {
		used := len(bytes.TrimLeft(m.read(0, uint32(stackSize())), unused))
		if t.Logf("the stack reached %d of its %d bytes", used, stackSize()); used == 0 || used > stackSize()/4 {
			t.Error("the stack should be first in memory, and four times as large as any test needs")
		}
		testenv.Check(t, m.instance.Close(context.Background()))
	})
	m.call("_initialize")
	return m
}

var stackSize = sync.OnceValue(func() int {
	target := testenv.Must(os.ReadFile("../../internal/publish/reactor/target.json"))
	return testenv.Must(strconv.Atoi(string(regexp.MustCompile(`stack-size=(\d+)`).FindSubmatch(target)[1])))
})

// try calls an export with ints and float64s.
func (m *module) try(name string, arguments ...any) ([]uint64, error) {
	if m.exports[name] == nil {
		m.exports[name] = m.instance.ExportedFunction(name)
	}
	var words []uint64
	for _, argument := range arguments {
		if number, isFloat := argument.(float64); isFloat {
			words = append(words, api.EncodeF64(number))
		} else {
			words = append(words, api.EncodeI32(int32(argument.(int))))
		}
	}
	return m.exports[name].Call(context.WithValue(context.Background(), callerKey{}, m), words...)
}

// call is try that ends the test on a trap. It returns the export's result, if it has one.
func (m *module) call(name string, arguments ...any) uint32 {
	results, err := m.try(name, arguments...)
	if err != nil {
		m.t.Fatalf("%s%v: %s%v", name, arguments, &m.printed, err)
	}
	if len(results) == 0 {
		return 0
	}
	return api.DecodeU32(results[0])
}

func (m *module) result() (result bridge.Result) {
	testenv.Must(binary.Decode(m.read(m.call("result"), uint32(binary.Size(result))), binary.LittleEndian, &result))
	return result
}

// read returns a view of the memory, which is valid until the next call.
func (m *module) read(address, size uint32) []byte {
	view, ok := m.instance.Memory().Read(address, size)
	if !ok {
		panic("a read outside the module's memory")
	}
	return view
}

func (m *module) write(address uint32, text string) { copy(m.read(address, uint32(len(text))), text) }

func TestAPanicShowsItsCause(t *testing.T) {
	for _, name := range []string{plainModule, onlineModule} {
		for event, cause := range map[string]string{
			message("resise", 1, 1):   "panic: unknown event: resise",
			message("resize", 1.5, 1): "panic: malformed message: resize",
			message("toggleMenu"):     "nil pointer dereference", // since no game has started
		} {
			m := load(t, name)
			m.held = event
			if _, err := m.try("event", len(event)); err == nil || !bytes.Contains(m.printed.Bytes(), []byte(cause)) {
				t.Errorf("%s: %q should trap and print %q. It printed %q, and ended with %v", name, event, cause, &m.printed, err)
			}
		}
	}
}
