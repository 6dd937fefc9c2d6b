package wire

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// locals returns the user's packages, by path.
func (p *Program) locals() []*ir.Package {
	var all []*ir.Package
	for _, name := range slices.Sorted(maps.Keys(p.Program)) {
		if chunk := p.Program[name]; chunk.Local {
			all = append(all, chunk.Package())
		}
	}
	return all
}

// importersOf returns the packages in view that refer to one, in no order.
func (p *Program) importersOf(pkg string) []string {
	if p.importers == nil {
		p.importers = map[string][]string{}
		for name, chunk := range p.Program {
			for _, need := range chunk.Needs {
				p.importers[need] = append(p.importers[need], name)
			}
		}
	}
	return p.importers[pkg]
}

// related returns the user's packages that some package uses together with the
// given one. A module may hold many programs, and what one builds is nothing to another.
func (p *Program) related(pkg string) map[string]bool {
	if p.relatives[pkg] == nil {
		above := p.spread([]string{pkg}, p.importersOf)
		p.relatives[pkg] = p.spread(slices.Collect(maps.Keys(above)), func(name string) []string { return p.Program[name].Needs })
	}
	return p.relatives[pkg]
}

// spread returns the user's packages that next leads to from the given ones, and those.
func (p *Program) spread(work []string, next func(string) []string) map[string]bool {
	found := map[string]bool{}
	for ; len(work) > 0; work = work[1:] {
		if chunk := p.Program[work[0]]; chunk != nil && chunk.Local && !found[work[0]] {
			found[work[0]], work = true, append(work, next(work[0])...)
		}
	}
	return found
}

// nearest keeps the implementations that are used together with an interface's
// package or, if nothing wires them up yet, those below it or else beside it.
func (p *Program) nearest(all []Implementation, pkg string) []Implementation {
	for _, near := range []func(string) bool{
		func(other string) bool { return p.related(pkg)[other] },
		func(other string) bool { return strings.HasPrefix(other, pkg+"/") },
		func(other string) bool { return path.Dir(other) == path.Dir(pkg) || other == path.Dir(pkg) },
	} {
		if kept := slices.DeleteFunc(slices.Clone(all), func(impl Implementation) bool { return !near(impl.Type.Pkg) }); len(kept) > 0 {
			return kept
		}
	}
	return nil
}

// has reports whether a package that is used together with pkg has a function that passes a test.
func (p *Program) has(pkg *ir.Package, test func(*ir.Func) bool) bool {
	for name := range p.related(pkg.Path) {
		if slices.ContainsFunc(p.Package(name).Funcs, test) {
			return true
		}
	}
	return false
}

// TransportsWait reports whether a package's programs have a transport that waits.
// If not, an *http.Client whose making is not in view cannot be the missing wait.
func (p *Program) TransportsWait(pkg *ir.Package) bool {
	return p.remember(question{pkg, ir.Transport}, isWaitingTransport)
}

func isWaitingTransport(f *ir.Func) bool {
	literalOrRoundTrip := f.Traits&ir.Handler != 0 || f.Traits&(ir.Method|ir.Exported) == 0 && f.Free > 0
	return f.Traits&ir.Transport != 0 && literalOrRoundTrip && f.Effects&ir.Waits != 0
}

// LimitsVisitors reports whether a package's programs have a middleware that
// limits the requests which a server takes, and so those that its handlers send.
// It leaves out those that are known to wrap only certain handlers.
func (p *Program) LimitsVisitors(pkg *ir.Package, narrow map[*ir.Func]bool) bool {
	return p.remember(question{pkg, ir.Serves}, p.IsLimiting) && p.has(pkg, func(f *ir.Func) bool { return !narrow[f] && p.IsLimiting(f) })
}

// IsLimiting reports whether f is a server's middleware that consults a limiter.
func (p *Program) IsLimiting(f *ir.Func) bool {
	return f.Traits&ir.Serves != 0 && f.Effects&ir.Limits != 0 && !p.Sends(f)
}

// A question is about the functions with some trait in a package's programs.
type question struct {
	pkg   *ir.Package
	trait ir.Traits
}

func (p *Program) remember(q question, test func(*ir.Func) bool) bool {
	answer, known := p.answers[q]
	if !known {
		answer = p.has(q.pkg, func(f *ir.Func) bool { return f.Traits&q.trait != 0 && test(f) })
		p.answers[q] = answer
	}
	return answer
}

// maxRegistrations is the most that are played. A larger registry is searched by a name that is not known.
const maxRegistrations = 12

// Registrations returns the init functions of the user's other packages that hand code to a package:
//
//	func init() { probes.Register("speed", measure) }
func (p *Program) Registrations(pkg *ir.Package) (inits []*ir.Func) {
	if !p.Program[pkg.Path].Local {
		return nil
	}
	for _, path := range slices.Sorted(slices.Values(p.importersOf(pkg.Path))) {
		for n := 1; path != pkg.Path && p.Program[path].Local; n++ {
			f := p.Func(path, path+".init#"+strconv.Itoa(n))
			if f == nil {
				break
			}
			if handsCodeTo(pkg, f) {
				inits = append(inits, f)
			}
		}
	}
	if len(inits) > maxRegistrations {
		return nil
	}
	return inits
}

func handsCodeTo(pkg *ir.Package, init *ir.Func) bool {
	names := slices.ContainsFunc(init.Consts, func(c ir.Const) bool { return c.Kind == ir.GlobalConst && c.Pkg == pkg.Path })
	stores := false
	for _, block := range init.Blocks {
		for _, in := range block.Instrs {
			if in.IsCall() && init.Package().Callees[in.Ref].Pkg == pkg.Path && init.Package().Callees[in.Ref].Results == nil {
				return true
			}
			stores = stores || in.Op == ir.MapUpdate || in.Op == ir.Store
		}
	}
	return names && stores
}
