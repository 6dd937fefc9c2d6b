package wire

import (
	"slices"
	"strconv"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// LeadingTo returns the functions of some packages, and the judged ones that call or name those, at any remove.
func (p *Program) LeadingTo(paths []string) map[*ir.Func]bool {
	var work []*ir.Func
	for _, path := range paths {
		if pkg := p.Package(path); pkg != nil {
			work = append(work, pkg.Funcs...)
		}
	}
	work = slices.DeleteFunc(work, func(f *ir.Func) bool { return f.Traits&ir.Wrapper != 0 }) // it counts if what it wraps does
	found := map[*ir.Func]bool{}
	for ; len(work) > 0; work = work[1:] {
		if !found[work[0]] {
			found[work[0]], work = true, append(work, p.callers[work[0]]...)
		}
	}
	return found
}

// suppliedTo returns the functions that a package may run without naming them: the
// implementations of the interfaces that it calls, and the initialisers that register with it.
func (p *Program) suppliedTo(pkg *ir.Package) []*ir.Func {
	supplied := p.Registrations(pkg)
	for i := range pkg.Callees {
		for _, impl := range p.Implementations(&pkg.Callees[i]) {
			supplied = append(supplied, impl.Method)
		}
	}
	return supplied
}

// Wiring spells, for each of the user's packages, what its plays are told of the rest of the program.
// An edit can change that for a package which it leaves alone, as by adding a type that implements its interface.
func (p *Program) Wiring() map[string][]string {
	wiring := map[string][]string{}
	for _, pkg := range p.locals() {
		var facts []string
		for _, f := range p.suppliedTo(pkg) {
			facts = append(facts, f.Symbol)
		}
		for _, named := range pkg.Named {
			for _, symbol := range named.Builders {
				if builder := pkg.Func(symbol); builder != nil {
					facts = append(facts, strconv.FormatBool(p.IsCalledFromOutside(builder)))
				}
			}
		}
		wiring[pkg.Path] = append(wiring[pkg.Path], facts...)
		for _, f := range pkg.Funcs {
			if isWaitingTransport(f) || p.IsLimiting(f) {
				for path := range p.related(pkg.Path) {
					wiring[path] = append(wiring[path], f.Symbol)
				}
			}
		}
	}
	return wiring
}
