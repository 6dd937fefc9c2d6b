package play

import (
	"go/token"
	"math"
	"time"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// exec plays one instruction that does not end its block.
func (f *frame) exec(in *ir.Instr) value.Value {
	var x value.Value
	if len(in.Args) > 0 {
		x = f.get(in.Args[0])
	}
	switch in.Op {
	case ir.Call, ir.Go, ir.Defer, ir.RunDefers:
		return f.execCall(in)
	case ir.MakeChan, ir.Send, ir.Receive:
		return f.execChannel(in, x)
	case ir.Extract:
		return value.At(x, int(in.Ref))
	case ir.Binary:
		result := f.binary(in, x, f.get(in.Args[1]))
		if in.Flags&ir.Integer != 0 && (in.Tok == token.MUL || in.Tok == token.SHL) {
			return f.wrap(in, value.ToNum(result))
		}
		return result
	case ir.Unary:
		return unary(in.Tok, x)
	case ir.Convert:
		if f.pkg.Types[in.Ref].Kind == ir.IntKind {
			x = f.truncate(in.Pos, x)
		}
		return convert(in, &f.pkg.Types[in.Ref], x)
	case ir.MakeIface:
		if t := &f.pkg.Types[in.Ref]; t.ID != "" {
			return value.Iface{Type: t, Value: x}
		}
		return x
	case ir.MakeClosure:
		fn := x.(*value.Closure)
		closure := &value.Closure{Symbol: fn.Symbol, Pkg: fn.Pkg, Bindings: f.operands(in.Args[1:])}
		f.noteClosure(in.Pos, closure)
		return closure
	case ir.Assert:
		return f.assert(in, x)
	case ir.Unknown:
		return value.Opaque(value.Tuple(f.operands(in.Args)))
	default:
		return f.execMemory(in, x)
	}
}

func (f *frame) binary(in *ir.Instr, x, y value.Value) value.Value {
	if f.attempt != nil && negated[in.Tok] != token.ILLEGAL {
		f.script.noteStatusTest(in.Tok, x, y)
		f.script.noteStatusTest(in.Tok, y, x)
	}
	switch in.Tok {
	case token.EQL, token.NEQ:
		return f.equality(in, x, y)
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		outcome := value.Compare(in.Tok, x, y)
		f.keepComparison(in.Tok, x, y, outcome)
		f.noteOutweighed(in.Pos, x, y)
		return outcome
	case token.ADD:
		if in.Flags&ir.Text != 0 {
			return value.Concat(value.ToStr(x), value.ToStr(y))
		}
	default:
	}
	a, b := value.ToNum(x), value.ToNum(y)
	result := value.Arith(in.Tok, a, b, in.Flags&ir.Integer != 0)
	isFactor := func(n value.Num) bool { return n.Lo > 1 && n.Hi <= 10 }
	switch {
	case in.Tok == token.XOR && result.Origin.Has(value.Xor):
		result.Origin.Literal = f.writtenAt(in).Literal
	case in.Tok == token.SHL && in.Flags&ir.Dropped == 0:
		return f.Raise(in.Pos, result, b)
	case in.Tok == token.SHL, result.Origin.Has(value.Unit) && (in.Tok == token.MUL && (isFactor(a) || isFactor(b)) || in.Tok == token.ADD && in.Args[0] == in.Args[1]):
		if result = result.Plus(value.Grown); in.Flags&ir.Dropped != 0 {
			f.noteGrown(in.Pos, result)
		}
	}
	return result
}

// equality plays == or !=, by which code may recognise a refusal.
func (f *frame) equality(in *ir.Instr, x, y value.Value) value.Num {
	if f.seeksRefusalInSuccess(x, y) {
		return value.Bool(in.Tok == token.NEQ)
	}
	result := value.Compare(in.Tok, x, y)
	if result.Origin.Has(value.Data) && !result.Exact() && (value.IsWord(x) || value.IsWord(y)) {
		result = result.Plus(value.State)
	}
	if f.attempt != nil {
		f.script.Tested[f.place(in.Pos).Site()] = true
		f.script.Inspected = f.script.Inspected || value.IsCode(y) && f.tellsOfRefusal(x)
		if result.Is(1) == (in.Tok == token.EQL) && result.Exact() {
			f.noteEqual(in.Pos, x, y)
		}
	}
	return result
}

// Raise records that a result is a power, with which exponent.
func (m *Machine) Raise(pos ir.Pos, result, exponent value.Num) value.Num {
	if m.last.number > 0 {
		m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Raised, Number: exponent})
	}
	return result.Plus(value.Grown)
}

// noteGrown records a delay that was computed for a later turn.
func (m *Machine) noteGrown(pos ir.Pos, v value.Value) {
	if n, ok := v.(value.Num); ok && m.last.number > 0 && n.Origin.Has(value.Grown) {
		m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Grew, Number: n})
	}
}

// noteOutweighed records that a hint's bare number is weighed against a time, and so never gets to be a wait:
//
//	delay := max(time.Duration(seconds), backoff)
func (m *Machine) noteOutweighed(pos ir.Pos, x, y value.Value) {
	if m.attempt == nil {
		return
	}
	for _, pair := range [][2]value.Value{{x, y}, {y, x}} {
		hint, other := value.ToNum(pair[0]), value.ToNum(pair[1])
		bare := hint.Origin.Has(value.Hint) && !hint.Origin.Has(value.Unit|value.Clock) && hint.Is(effect.HintedWait.Seconds())
		if bare && other.Origin.Has(value.Unit) && other.Bounded() && other.Hi >= float64(10*time.Millisecond) {
			m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Outweighed, Number: hint})
		}
	}
}

// noteEqual records that two values were found equal, if that recognises the refusal.
func (m *Machine) noteEqual(pos ir.Pos, x, y value.Value) {
	if m.attempt == nil {
		return
	}
	o := value.OriginOf(x).With(value.OriginOf(y))
	switch v := value.Unwrap(x).(type) {
	case value.Num:
		// An SDK may have a number of its own for the status: status.Code(err) == codes.ResourceExhausted.
		if o.Has(value.Status|value.Code) && v.Is(float64(m.script.Reply.Status)) || o.Has(value.Status) && o.Has(value.Code) {
			m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Matched, Origin: value.Origin{Sources: value.Status}})
		}
	case value.Str:
		if o.Has(value.Status|value.Code|value.Remaining) && len(v.Parts) > 0 {
			m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Matched, Origin: o, Text: v.String()})
		}
	case value.Ptr:
		if err, ok := x.(value.Iface); ok && o.Has(value.Refusal) {
			m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Typed, Text: err.Type.ID})
		}
	}
}

func unary(op token.Token, x value.Value) value.Value {
	n := value.ToNum(x)
	switch op {
	case token.NOT:
		return n.Not()
	case token.SUB:
		return value.Scale(n, -1)
	default:
		return value.Sub(value.Exactly(-1), n)
	}
}

func convert(in *ir.Instr, to *ir.Type, x value.Value) value.Value {
	n, isNum := x.(value.Num)
	switch {
	case to.Kind == ir.TextKind && isNum:
		return value.Opaque(x)
	case to.Kind == ir.IntKind && isNum:
		if n.Exact() {
			return n.Map("trunc", math.Trunc)
		}
	case to.Kind == ir.FloatKind && in.Flags&ir.OfDuration != 0:
		if bare := isNum && n.Exact() && n.Lo > 0 && n.Lo < float64(time.Millisecond); !bare {
			return value.ToNum(x).Plus(value.Unit)
		}
	}
	return x
}

func (f *frame) assert(in *ir.Instr, x value.Value) value.Value {
	to := &f.pkg.Types[in.Ref]
	result, ok := f.As(x, to)
	if f.attempt != nil && f.tellsOfRefusal(x) {
		f.script.Inspected = true
	}
	if ok.Is(1) {
		f.noteTyped(in.Pos, x)
	}
	if in.Flags&ir.CommaOK != 0 {
		return value.Tuple{result, ok}
	}
	return result
}

func (m *Machine) noteTyped(pos ir.Pos, x value.Value) {
	if boxed, ok := x.(value.Iface); ok && m.attempt != nil {
		m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Typed, Text: boxed.Type.ID})
		m.noteLimitError(pos, boxed)
	}
}

// As asserts that x has a type, and returns the result and, as a boolean, whether it has.
func (m *Machine) As(x value.Value, to *ir.Type) (value.Value, value.Num) {
	toIface := to.Kind == ir.IfaceKind || to.Kind == ir.ErrorKind
	ok := value.Maybe(value.Mix(value.IDOf(x), value.Hash(to.ID)), value.OriginOf(x))
	switch v := x.(type) {
	case nil, value.Missing:
		return nil, value.False.From(value.OriginOf(x).Only(value.Soft))
	case value.Choice:
		x = v.Where(func(alt value.Value) bool {
			_, may := m.As(alt, to)
			return !may.Is(0)
		})
		if !toIface {
			x = value.Unwrap(x)
		}
	case value.Iface:
		if toIface {
			ok = m.implements(v.Type, to.Methods, ok)
		} else if x = v.Value; to.ID != "" {
			ok = value.Bool(v.Type.ID == to.ID)
		}
	case value.Str: // decoded JSON is not boxed
		ok = value.Bool(to.Kind == ir.TextKind).From(v.Origin)
	case value.Num:
		ok = value.Bool(to.Kind == ir.FloatKind || to.Kind == ir.BoolKind && v.Hi <= 1).From(v.Origin)
	case *value.Record:
		ok = value.Bool(to.Kind == ir.MapKind)
	}
	if ok.Is(0) {
		return nil, ok
	}
	return x, ok
}

func (m *Machine) implements(t *ir.Type, methods []string, unsure value.Num) value.Num {
	named := m.named(t.Pkg, t.Name())
	result := value.True
	for _, name := range methods {
		has, known := m.library.HasMethod(t.ID, name)
		if named != nil {
			has, known = named.Method(name) != nil, true
		}
		if !known {
			result = unsure
		} else if !has {
			return value.False
		}
	}
	return result
}
