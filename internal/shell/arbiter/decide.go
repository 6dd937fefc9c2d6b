package arbiter

import (
	"cmp"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
)

// decide judges one package by itself, and keeps what the user wants to hear of.
func (a *arbiter) decide(pass *analysis.Pass) *report.Package {
	imported := sync.OnceValue(func() bool { return isImported(pass) })
	result := a.judge(pass, imported)
	own, files := scanFiles(pass), fileSet{}
	files.add(own)
	failed := check.HasFailed(result)
	// A directive may be there for a finding that only an importer proves.
	result = a.complain(a.keep(result, files), own, func() bool { return failed || hasBearing(pass) && imported() })
	return &result
}

func (a *arbiter) judgePackage(pass *analysis.Pass, imported func() bool) report.Package {
	unit := pass.ResultOf[lower.Analyzer].(*lower.Unit)
	if unit.Package == nil {
		return report.Package{}
	}
	result := judgeUnit(pass, unit, a.settings, a.checks, imported)
	result.Findings = append(result.Findings, a.judgeTests(pass, unit)...)
	return result
}

func judgeUnit(pass *analysis.Pass, unit *lower.Unit, settings check.Settings, checks []check.Check, imported func() bool) report.Package {
	c := check.Case{Program: unit.Program, Requested: []*ir.Package{unit.Package}, Imported: imported}
	return check.Judge(c, settings, checks).Of(unit.Package, unit.Failures, func(bool) *analysis.Pass { return pass })
}

// hasBearing reports whether a package may hold a line of a finding. One that
// calls nothing and spells no time cannot.
func hasBearing(pass *analysis.Pass) bool {
	unit, ok := pass.ResultOf[lower.Analyzer].(*lower.Unit)
	if !ok || unit.Package == nil {
		return false
	}
	return unit.Program[unit.Package.Path].Effects != 0 || slices.ContainsFunc(unit.Package.Callees, func(c ir.Callee) bool { return c.Mode == ir.Static }) ||
		slices.ContainsFunc(pass.Pkg.Imports(), func(p *types.Package) bool { return p.Path() == "time" })
}

// keep drops what lies in a file that is excluded or generated, and what a directive silences.
func (a *arbiter) keep(result report.Package, files fileSet) report.Package {
	if a.settings.Focus != nil {
		result.Silenced = a.silenced(result.Findings, files)
	}
	result.Findings = slices.DeleteFunc(result.Findings, func(f report.Finding) bool {
		return f.Check != check.Internal && (a.silencer(files, f) != nil || a.passesOver(files.named(f.Pos.Filename))) || a.cfg.Excludes(f.Pos.Filename)
	})
	for i, f := range result.Findings {
		if f.Fix != nil && slices.ContainsFunc(f.Fix.Edits, func(e report.Edit) bool { return a.cfg.Excludes(e.File) }) {
			result.Findings[i].Fix = nil
		}
	}
	result.Sites = slices.DeleteFunc(result.Sites, func(s report.Site) bool { return a.cfg.Excludes(s.Pos.Filename) })
	result.Unresolved = slices.DeleteFunc(result.Unresolved, func(u report.Unresolved) bool { return a.cfg.Excludes(u.Pos.Filename) })
	return result
}

func sortFindings(findings []report.Finding) {
	slices.SortStableFunc(findings, func(f, g report.Finding) int {
		return cmp.Or(cmp.Compare(f.Pos.Filename, g.Pos.Filename), cmp.Compare(f.Pos.Line, g.Pos.Line), cmp.Compare(f.Pos.Column, g.Pos.Column))
	})
}
