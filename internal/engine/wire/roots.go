package wire

import (
	"cmp"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// Roots returns where the judged code starts, programs first: each main and
// init, the functions that nothing calls, and the exported ones that no other
// judged package calls.
func (p *Program) Roots() []*ir.Func {
	var roots []*ir.Func
	for _, pkg := range p.Judged {
		for _, f := range pkg.Funcs {
			if f.Traits&(ir.Wrapper|ir.Yield) == 0 && p.isRoot(f) {
				roots = append(roots, f)
			}
		}
	}
	// Transports come last, when it is known whether the program sends through them.
	order := func(f *ir.Func) int {
		switch {
		case IsProgram(f):
			return 0
		case f.Traits&ir.Private != 0:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(roots, func(f, g *ir.Func) int { return cmp.Compare(order(f), order(g)) })
	return roots
}

// IsProgram reports whether f is a program's main function.
func IsProgram(f *ir.Func) bool { return f.Traits&ir.Main != 0 && f.Symbol == f.Package().Path+".main" }

// IsCommand reports whether a package has a main function.
func IsCommand(pkg *ir.Package) bool { return pkg.Func(pkg.Path+".main") != nil }

func (p *Program) isRoot(f *ir.Func) bool {
	callers := p.callers[f]
	if f.Traits&ir.Exported == 0 || IsCommand(f.Package()) {
		// A function that only its own literals call has no caller.
		return !slices.ContainsFunc(callers, func(caller *ir.Func) bool { return !caller.IsLiteralOf(f) })
	}
	return !p.IsCalledFromOutside(f)
}

// IsCalledFromOutside reports whether a judged package other than its own calls f.
func (p *Program) IsCalledFromOutside(f *ir.Func) bool {
	if !p.Program[f.Package().Path].Local {
		return p.callsLibrary(f.Symbol)
	}
	return slices.ContainsFunc(p.callers[f], func(caller *ir.Func) bool { return caller.Package() != f.Package() })
}

func (p *Program) callsLibrary(symbol string) bool {
	if p.callees == nil {
		p.callees = map[string]bool{}
		for _, pkg := range p.Judged {
			for i := range pkg.Callees {
				p.callees[pkg.Callees[i].Symbol] = true
			}
		}
	}
	return p.callees[symbol]
}

// TopDown returns the judged functions, each before those that it uses, cycles aside.
func (p *Program) TopDown() []*ir.Func {
	var order []*ir.Func
	seen := map[*ir.Func]bool{}
	var visit func(*ir.Func)
	visit = func(f *ir.Func) {
		if seen[f] {
			return
		}
		seen[f] = true
		for _, caller := range p.callers[f] {
			visit(caller)
		}
		order = append(order, f)
	}
	for _, pkg := range p.Judged {
		for _, f := range pkg.Funcs {
			visit(f)
		}
	}
	return order
}

// A SendingCall is a call of a symbol that sends a request.
type SendingCall struct {
	Func   *ir.Func
	Pos    ir.Pos
	Symbol string
}

// SendingCalls returns the inventory: every call, in the judged code, of a
// function that sends and whose body is not the user's.
func (p *Program) SendingCalls() []SendingCall {
	var calls []SendingCall
	for _, pkg := range p.Judged {
		for _, f := range pkg.Funcs {
			add := func(in *ir.Instr, callee *ir.Callee) {
				if f.Traits&ir.Wrapper == 0 && p.isSender(callee) {
					calls = append(calls, SendingCall{f, in.Pos, callee.Symbol})
				}
			}
			for in, callee := range f.Calls() {
				add(in, callee)
			}
			for _, in := range f.Unplayed {
				add(&in, &pkg.Callees[in.Ref])
			}
		}
	}
	return calls
}

// isSender reports whether a callee sends a request, and is not the user's own function.
func (p *Program) isSender(callee *ir.Callee) bool {
	switch chunk := p.Program[callee.Pkg]; {
	case callee.Effects&ir.Sends == 0:
		return false
	case callee.Mode == ir.Invoke: // an SDK's services may be interfaces
		return callee.Doer || callee.Modelled && callee.Signature != nil
	case callee.Mode != ir.Static:
		return false
	case chunk == nil:
		return true
	default: // of a library that is played, a constructor may only name a function that sends
		return !chunk.Local && callee.Responds
	}
}
