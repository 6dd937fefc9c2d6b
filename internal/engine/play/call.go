package play

import (
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A Call is a call being played, as a model sees it.
type Call struct {
	*Machine
	Callee *ir.Callee
	Args   []value.Value // a method's receiver comes first
	Pos    ir.Pos
	Flags  ir.Flags

	relayed bool // a model makes it, in the course of the call at Pos
}

// Arg returns an argument, or nil if there is none.
func (c *Call) Arg(i int) value.Value {
	if i < 0 || i >= len(c.Args) {
		return nil
	}
	return c.Args[i]
}

// Num returns an argument as a number.
func (c *Call) Num(i int) value.Num { return value.ToNum(c.Arg(i)) }

// Str returns an argument as a string.
func (c *Call) Str(i int) value.Str { return value.ToStr(c.Arg(i)) }

// Place returns where the call is made.
func (c *Call) Place() effect.Place { return c.place(c.Pos) }

// Ended reports whether the way has ended, so that a model should do no more.
func (c *Call) Ended() bool { return c.dead }

// Exit ends the program.
func (c *Call) Exit() {
	c.Mark(effect.Exited, value.Origin{})
	c.end()
}

// Mark records an event.
func (c *Call) Mark(kind effect.MarkKind, o value.Origin) {
	c.mark(&effect.Mark{Place: c.Place(), Kind: kind, Origin: o})
}

// NoteDeadline records that a context ends after so long.
func (c *Call) NoteDeadline(after value.Num) {
	c.mark(&effect.Mark{Place: c.Place(), Kind: effect.Deadline, Number: after})
}

// NoteEqual records that the program found two values equal.
func (c *Call) NoteEqual(x, y value.Value) { c.noteEqual(c.Pos, x, y) }

// NoteTyped records that the program found an error to have the type that it asked for.
func (c *Call) NoteTyped(err value.Value) { c.noteTyped(c.Pos, err) }

// A target is what a static callee resolves to.
type target struct {
	model Model
	fn    *ir.Func
}

func (w *World) target(callee *ir.Callee) target {
	t, ok := w.targets[callee]
	if !ok {
		if t.model = w.library.Model(callee); t.model == nil && callee.Mode == ir.Static {
			t.fn = w.program.Func(callee.Pkg, callee.Symbol)
		}
		w.targets[callee] = t
	}
	return t
}

// A deferred call is an element of a persistent list.
type deferred struct {
	call Call
	next *deferred
}

func (d *deferred) count() (n int) {
	for ; d != nil; d = d.next {
		n++
	}
	return n
}

func (f *frame) runDefers() {
	for f.defers != nil && !f.dead {
		call := f.defers.call
		f.defers = f.defers.next
		call.dispatch()
	}
}

func (f *frame) execCall(in *ir.Instr) value.Value {
	if in.Op == ir.RunDefers {
		f.runDefers()
		return nil
	}
	c := &Call{f.Machine, &f.pkg.Callees[in.Ref], f.spelled(in), in.Pos, in.Flags, false}
	switch in.Op {
	case ir.Go:
		c.Spawn(func() { c.dispatch() })
	case ir.Defer:
		f.defers = &deferred{*c, f.defers}
	default:
		if f.attempt != nil && len(f.fn.Tests) > 0 {
			f.script.Tested[c.Place().Site()] = true
		}
		if f.attempt != nil && slices.Contains(c.Callee.Results, ir.BoolKind) && slices.ContainsFunc(c.Args, c.tellsOfRefusal) {
			f.script.Inspected = true // as by errors.Is
		}
		before := f.last.number
		f.verdict = verdict{}
		result := c.dispatch()
		if f.last.number > before && f.attempt == nil {
			return assumeSuccess(result, c.Callee.Results)
		}
		return result
	}
	return nil
}

func (c *Call) dispatch() value.Value {
	switch c.Callee.Mode {
	case ir.Builtin:
		return builtin(c)
	case ir.Invoke:
		return c.invoke()
	case ir.Value:
		return c.with(c.Callee, c.Args[1:]).callValue(c.Args[0])
	default:
		return c.callTarget(c.target(c.Callee), nil, false)
	}
}

// with returns a call from the same place.
func (c *Call) with(callee *ir.Callee, args []value.Value) *Call {
	return &Call{c.Machine, callee, args, c.Pos, c.Flags, c.relayed}
}

// relay returns a call that a model makes.
func (c *Call) relay(callee *ir.Callee, args []value.Value) *Call {
	return &Call{c.Machine, callee, args, c.Pos, c.Flags, true}
}

func (c *Call) callTarget(t target, bindings []value.Value, callback bool) value.Value {
	switch {
	case t.model != nil:
		return t.model(c)
	case t.fn != nil:
		return c.enter(t.fn, bindings, callback)
	}
	return c.Opaque()
}

// resolve finds a function by symbol, for a call that did not name it.
func (c *Call) resolve(pkg, symbol string) (*Call, target) {
	callee := *c.Callee
	if callee.Mode == ir.Value && callee.Symbol != "" {
		callee.Signature = nil // it is that of an SDK's function type
	}
	callee.Mode, callee.Pkg, callee.Symbol = ir.Static, pkg, symbol
	callee.Name = symbol[strings.LastIndexByte(symbol, '.')+1:]
	callee.Standard = c.program.Program[pkg] == nil && !strings.Contains(pkg, ".")
	callee.Quiet = callee.Quiet || callee.Standard
	if fn := c.plain[symbol]; fn != nil && callee.Signature == nil && callee.Outline == nil {
		return c.with(&callee, c.Args), target{fn: fn}
	}
	t := target{model: c.library.Model(&callee)}
	if t.model == nil {
		t.fn = c.program.Func(pkg, symbol)
		c.plain[symbol] = t.fn
	}
	return c.with(&callee, c.Args), t
}

func (c *Call) callValue(fn value.Value) value.Value {
	switch fn := value.Unwrap(fn).(type) {
	case value.Choice:
		return c.either(callable(fn), c.callValue)
	case *value.Closure:
		c.called[fn] = c.books.current()
		call, t := c.resolve(fn.Pkg, fn.Symbol)
		return call.callTarget(t, fn.Bindings, true)
	case *value.Native:
		return fn.Body.(Model)(c)
	}
	if yield, ok := c.Arg(0).(*value.Closure); ok && c.traitsOf(yield)&ir.Yield != 0 {
		items := value.Opaque(fn)
		c.Wait(&effect.Wait{Kind: effect.Take})
		c.Repeat(value.ToStr(items).Len(), func(i value.Num) value.Num {
			return value.ToNum(c.Apply(yield, items.Derive(value.IDOf(i)), nil))
		})
		return nil
	}
	if c.Callee.Doer {
		return c.unseenDoer()
	}
	if c.Callee.Symbol != "" && c.Callee.Mode == ir.Value {
		return c.callTarget(c.target(c.Callee), nil, false)
	}
	return c.Opaque()
}

// MayWait reports whether a call of a function value may wait or send.
func (c *Call) MayWait(fn value.Value) bool {
	closure, ok := value.Unwrap(fn).(*value.Closure)
	if !ok {
		return false
	}
	body := c.program.Func(closure.Pkg, closure.Symbol)
	return body != nil && body.Effects&(ir.Waits|ir.Sends) != 0
}

func (c *Call) traitsOf(closure *value.Closure) ir.Traits {
	if fn := c.program.Func(closure.Pkg, closure.Symbol); fn != nil {
		return fn.Traits
	}
	return 0
}

var anyCallee = ir.Callee{Mode: ir.Value, Results: []ir.Kind{ir.OtherKind}, Hook: true}

// Apply calls a function value.
func (c *Call) Apply(fn value.Value, args ...value.Value) value.Value {
	if c.dead {
		return nil
	}
	return c.relay(&anyCallee, args).callValue(fn)
}
