package arbiter

import (
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
)

// A Module judges packages together, as their programs wire them. It is for a
// driver that sees them all.
type Module struct {
	arbiter *arbiter

	mu      sync.Mutex
	program ir.Program
	parts   map[string]*part // by import path
}

// A part is what is kept of a package once its syntax is gone. A cache keeps the exported fields.
type part struct {
	ImportPath string
	Path       string // of its summaries; empty if it has none
	Files      []*file
	InTests    []report.Finding

	requested bool
	failures  []lower.Failure
}

// Module returns a judge of one run's packages.
func (s *Suite) Module() *Module {
	return &Module{arbiter: s.arbiter, program: ir.Program{}, parts: map[string]*part{}}
}

// Gather takes in a package that is requested, or that imports one that is.
func (m *Module) Gather(pass *analysis.Pass, requested bool) { m.gather(pass, requested) }

func (m *Module) gather(pass *analysis.Pass, requested bool) *part {
	unit := pass.ResultOf[lower.Analyzer].(*lower.Unit)
	p := &part{ImportPath: pass.Pkg.Path(), Files: scanFiles(pass), requested: requested, failures: unit.Failures}
	if unit.Package != nil {
		p.Path = unit.Package.Path
	}
	if requested {
		p.InTests = m.arbiter.judgeTests(pass, unit)
	}
	m.add(p, unit.Program)
	return p
}

func (m *Module) add(p *part, program ir.Program) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for path, chunk := range program {
		if m.program[path] == nil {
			m.program[path] = chunk
		}
	}
	if m.parts[p.ImportPath] == nil || p.requested {
		m.parts[p.ImportPath] = p
	}
}

// gathered returns the case that the gathered packages make.
func (m *Module) gathered() check.Case {
	c := check.Case{Program: m.program}
	for _, path := range slices.Sorted(maps.Keys(m.parts)) {
		switch pkg := m.program.Package(m.parts[path].Path); {
		case pkg == nil:
		case m.parts[path].requested:
			c.Requested = append(c.Requested, pkg)
		default:
			c.Importers = append(c.Importers, pkg)
		}
	}
	return c
}

// Dump writes how the engine sees the requested functions of one name.
func (m *Module) Dump(w io.Writer, name string) {
	check.Dump(w, m.gathered(), m.arbiter.settings, name)
}

// Decide returns the results of the requested packages, by path. It loads the syntax of those that have findings.
func (m *Module) Decide(syntax func(path string, typed bool) *analysis.Pass) map[string]report.Package {
	found, _ := m.find(m.gathered(), syntax)
	return m.Sift(found)
}

func (m *Module) requestedPaths() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.parts)), func(path string) bool { return !m.parts[path].requested })
}

// Find returns all that the checks find in the requested packages, tests aside, and the ledger for [Module.Recheck] if there is one.
func (m *Module) Find(syntax func(path string, typed bool) *analysis.Pass) (map[string]report.Package, *check.Ledger) {
	c := m.gathered()
	c.KeepsLedger = true
	return m.find(c, syntax)
}

// Recheck is [check.Recheck].
func (m *Module) Recheck(earlier *check.Ledger, edited []string) *check.Ledger {
	return check.Recheck(m.gathered(), m.arbiter.settings, m.arbiter.checks, earlier, edited)
}

func (m *Module) find(c check.Case, syntax func(path string, typed bool) *analysis.Pass) (map[string]report.Package, *check.Ledger) {
	verdicts, found := check.Judge(c, m.arbiter.settings, m.arbiter.checks), map[string]report.Package{}
	for _, path := range m.requestedPaths() {
		if pkg := m.program.Package(m.parts[path].Path); pkg != nil {
			found[path] = verdicts.Of(pkg, m.parts[path].failures, func(typed bool) *analysis.Pass { return syntax(path, typed) })
		}
	}
	return found, verdicts.Ledger
}

// Sift adds the findings in tests to those of [Module.Find], and keeps what the user wants to hear of.
func (m *Module) Sift(found map[string]report.Package) map[string]report.Package {
	files, results := fileSet{}, map[string]report.Package{}
	for _, p := range m.parts {
		files.add(p.Files)
	}
	paths, failed := m.requestedPaths(), false
	for _, path := range paths {
		result := found[path]
		result.Findings = append(result.Findings, m.parts[path].InTests...)
		failed = failed || check.HasFailed(result)
		results[path] = m.arbiter.keep(result, files)
	}
	// Only now is it known which directives silence a finding of another package.
	for _, path := range paths {
		results[path] = m.arbiter.complain(results[path], m.parts[path].Files, func() bool { return failed })
	}
	return results
}

// judgeTests returns the findings in a package's test files, if those are wanted.
// They are judged apart, so that their stubs change no other verdict.
func (a *arbiter) judgeTests(pass *analysis.Pass, plain *lower.Unit) []report.Finding {
	if !a.settings.Tests {
		return nil
	}
	unit := lower.WithTests(pass, plain)
	if unit == nil {
		return nil
	}
	settings := a.settings
	settings.Survey, settings.Focus = false, nil
	found := judgeUnit(pass, unit, settings, a.checks, func() bool { return false }).Findings
	return slices.DeleteFunc(found, func(f report.Finding) bool { return !strings.HasSuffix(f.Pos.Filename, "_test.go") })
}
