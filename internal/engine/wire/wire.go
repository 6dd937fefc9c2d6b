// Package wire works out how a program's functions hang together: who calls
// whom, what implements an interface, which calls can lead to a request, and
// where the program starts.
package wire

import (
	"slices"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// A Program is the code in view, and the part of it that is judged.
type Program struct {
	ir.Program
	// Judged are the packages whose roots are played, sorted by path.
	Judged []*ir.Package

	funcs           map[string]*ir.Func    // by symbol
	methods         map[string][]namedType // by the name of a method
	uses            map[*ir.Func][]*ir.Func
	callers         map[*ir.Func][]*ir.Func
	callees         map[string]bool // the symbols that the judged code calls
	sends           map[*ir.Func]bool
	passesOn        map[callSite]bool
	implementations map[*ir.Callee][]Implementation

	importers map[string][]string
	relatives map[string]map[string]bool
	answers   map[question]bool
}

type namedType struct {
	pkg *ir.Package
	*ir.Named
}

// New wires a program.
func New(program ir.Program, judged []*ir.Package) *Program {
	p := &Program{
		Program: program, Judged: judged, funcs: map[string]*ir.Func{}, implementations: map[*ir.Callee][]Implementation{}, answers: map[question]bool{},
		relatives: map[string]map[string]bool{},
		uses:      map[*ir.Func][]*ir.Func{}, callers: map[*ir.Func][]*ir.Func{}, sends: map[*ir.Func]bool{}, passesOn: map[callSite]bool{},
	}
	for _, pkg := range judged {
		for _, f := range pkg.Funcs {
			for _, used := range p.Uses(f) {
				p.callers[used] = append(p.callers[used], f)
			}
		}
	}
	return p
}

// IsJudged reports whether a package's roots are played.
func (p *Program) IsJudged(pkg *ir.Package) bool { return slices.Contains(p.Judged, pkg) }

// Size returns the number of instructions that are judged.
func (p *Program) Size() (size int) {
	for _, pkg := range p.Judged {
		size += p.Program[pkg.Path].Size
	}
	return size
}

// LocalSize returns the number of the user's instructions that are in view.
func (p *Program) LocalSize() (size int) {
	for _, chunk := range p.Program {
		if chunk.Local {
			size += chunk.Size
		}
	}
	return size
}

// Func is [ir.Program.Func]. A play asks for the same few all the time.
func (p *Program) Func(path, symbol string) *ir.Func {
	f, known := p.funcs[symbol]
	if !known {
		f = p.Program.Func(path, symbol)
		p.funcs[symbol] = f
	}
	return f
}

// Callers returns the judged functions that call f, or name it, directly or through an interface.
func (p *Program) Callers(f *ir.Func) []*ir.Func { return p.callers[f] }

// Uses returns the user's functions that f calls or names, directly or through an interface.
func (p *Program) Uses(f *ir.Func) []*ir.Func {
	used, known := p.uses[f]
	if known {
		return used
	}
	seen := map[*ir.Func]bool{f: true, nil: true}
	add := func(g *ir.Func) {
		if !seen[g] {
			seen[g], used = true, append(used, g)
		}
	}
	for _, callee := range f.Calls() {
		for _, target := range p.targets(callee) {
			add(target)
		}
	}
	for _, c := range f.Consts {
		if c.Kind == ir.FuncConst {
			add(p.local(c.Pkg, c.Text))
		}
	}
	p.uses[f] = used
	return used
}

// local returns a function of the user's, or nil. It decodes no dependency.
func (p *Program) local(pkg, symbol string) *ir.Func {
	if chunk := p.Program[pkg]; chunk != nil && chunk.Local {
		return chunk.Package().Func(symbol)
	}
	return nil
}

// targets returns the user's functions that a call may run.
func (p *Program) targets(callee *ir.Callee) []*ir.Func {
	if callee.Mode == ir.Static {
		if f := p.local(callee.Pkg, callee.Symbol); f != nil {
			return []*ir.Func{f}
		}
	}
	var targets []*ir.Func
	for _, impl := range p.Implementations(callee) {
		targets = append(targets, impl.Method)
	}
	return targets
}

// An Implementation is a type of the user's, with its method for one call of an interface.
type Implementation struct {
	Type   *ir.Type // the pointer type
	Method *ir.Func
}

// Implementations returns the user's types that implement the user's own interface that is called.
func (p *Program) Implementations(callee *ir.Callee) []Implementation {
	found, known := p.implementations[callee]
	if known || callee.Interface == nil {
		return found
	}
	for _, t := range p.typesWith(callee.Name) {
		lacks := slices.ContainsFunc(callee.Interface, func(want ir.Shape) bool {
			has := t.Method(want.Name)
			return has == nil || has.Hash != want.Hash && has.Hash != 0 && want.Hash != 0
		})
		ref := t.Method(callee.Name)
		if method := p.local(ref.Pkg, ref.Symbol); !lacks && method != nil {
			found = append(found, Implementation{&ir.Type{ID: "*" + t.Name, Pkg: t.pkg.Path}, method})
		}
	}
	p.implementations[callee] = p.nearest(found, callee.Pkg)
	return p.implementations[callee]
}

func (p *Program) typesWith(method string) []namedType {
	if p.methods == nil {
		p.methods = map[string][]namedType{}
		for _, pkg := range p.locals() {
			for i := range pkg.Named {
				for _, m := range pkg.Named[i].Methods {
					p.methods[m.Name] = append(p.methods[m.Name], namedType{pkg, &pkg.Named[i]})
				}
			}
		}
	}
	return p.methods[method]
}

// Sends reports whether f can lead to a request, through whichever implementation of an interface.
func (p *Program) Sends(f *ir.Func) bool {
	if sends, known := p.sends[f]; known || f.Effects&ir.Sends != 0 || f.Effects&ir.Dynamic == 0 {
		return sends || f.Effects&ir.Sends != 0
	}
	// If the search finds nothing, that holds for all that it went through.
	visited := map[*ir.Func]bool{f: true}
	for work := []*ir.Func{f}; len(work) > 0; work = work[1:] {
		for _, g := range p.Uses(work[0]) {
			sends, known := p.sends[g]
			if sends || g.Effects&ir.Sends != 0 {
				p.sends[f] = true
				return true
			}
			if !known && !visited[g] && g.Effects&ir.Dynamic != 0 {
				visited[g], work = true, append(work, g)
			}
		}
	}
	for g := range visited {
		p.sends[g] = false
	}
	return false
}

// MaySend reports whether an instruction of f can lead to a request.
func (p *Program) MaySend(f *ir.Func, in *ir.Instr) bool {
	namesSender := slices.ContainsFunc(in.Args, func(r ir.Reg) bool {
		if r >= 0 || f.Consts[^r].Kind != ir.FuncConst {
			return false
		}
		named := p.Func(f.Consts[^r].Pkg, f.Consts[^r].Text)
		return named != nil && p.Sends(named)
	})
	if namesSender || !in.IsCall() {
		return namesSender
	}
	callee := &f.Package().Callees[in.Ref]
	// A function value that can fail may be the "load" of a cache.
	loads := callee.Mode == ir.Value && len(callee.Results) > 1 && slices.Contains(callee.Results, ir.ErrorKind)
	return callee.Effects&ir.Sends != 0 || loads || slices.ContainsFunc(p.targets(callee), p.Sends)
}
