package check

import (
	"cmp"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/play"
	"github.com/ratelint/ratelint/internal/report"
)

// Verdicts are the findings of a case, one for each cause, and what else was learned of each package.
type Verdicts struct {
	// Ledger is nil unless it was asked for, and a later run can make use of it.
	Ledger *Ledger

	byPackage map[*ir.Package][]*verdict
	others    map[*ir.Package]*report.Package
}

// A verdict is the finding that stands for a cause.
type verdict struct {
	*Finding
	at effect.Place // where it is reported
	// same holds the findings of the same check by which other callers reach the cause.
	same []*Finding
}

// A causeKey is a cause, however it was reached.
type causeKey struct {
	aspect Aspect
	site   effect.Site
	// choice is the caller's number that makes the code at site wrong, if any does.
	choice effect.Site
}

// key tells apart the uses that the user's code makes of a library's helper.
func (j *judge) key(c Cause) causeKey {
	if own, ok := c.In(j.mayReportIn); ok {
		return causeKey{aspect: c.Aspect, site: own.Site()}
	}
	return causeKey{aspect: c.Aspect, site: c.Site()}
}

func (j *judge) keyOf(f *Finding) (whole, own causeKey) {
	whole = j.key(f.Cause)
	if _, inside := f.Cause.In(j.mayReportIn); !inside && f.At.Scope != nil { // as for a client that is only set up
		whole = j.key(Cause{f.Cause.Aspect, f.At})
	}
	if f.liesInClient() && !j.mayReportIn(f.Cause.Scope.Func.Package()) {
		whole = causeKey{aspect: f.Cause.Aspect, site: f.Cause.Site(), choice: effect.Site{Package: whole.site.Package}}
		if f.Retry != nil {
			if setup, ok := f.Retry.Episode.Setup.In(j.mayReportIn); ok {
				whole.choice = setup.Site()
			}
		}
	}
	own = whole
	if f.Choice.Scope != nil && j.mayReportIn(f.Choice.Scope.Func.Package()) {
		own.choice = f.Choice.Site()
	}
	return whole, own
}

// liesInClient reports whether the cause is a library's retry of its own request. All
// callers of one client in a package share that, unlike those that each give a helper their own function.
func (f *Finding) liesInClient() bool {
	send := f.send()
	if send == nil || f.Cause.Scope == nil || f.Cause.Scope.Func.Package().Own || f.Retry == nil && f.Cause.Aspect != Body {
		return false
	}
	for p := range send.Outward() {
		if p.Scope.Func == f.Cause.Scope.Func {
			return true
		} else if p.Scope.Func.Package().Own && p.Scope.Func.Traits&ir.Transport == 0 {
			break
		}
	}
	return false
}

// verdicts keeps one finding for each cause, of those that concern a requested package.
func (j *judge) verdicts() *Verdicts {
	slices.SortStableFunc(j.findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(b.specificity(), a.specificity()))
	})
	out := &Verdicts{byPackage: map[*ir.Package][]*verdict{}, others: map[*ir.Package]*report.Package{}}
	type spot struct {
		effect.Site
		check string
	}
	explained, partly, spots := map[causeKey]*verdict{}, map[causeKey]*verdict{}, map[spot]*verdict{}
	for i := range j.findings {
		f := &j.findings[i]
		whole, own := j.keyOf(f)
		earlier := cmp.Or(explained[own], explained[whole], partly[own])
		for _, c := range f.Also {
			earlier = cmp.Or(earlier, explained[j.key(c)])
		}
		for _, c := range f.Explains {
			explained[j.key(c)] = &verdict{Finding: f}
		}
		if earlier == nil {
			v := &verdict{Finding: f}
			explained[own], partly[whole], f.keptAs = v, v, v
			pkg, ok := j.place(v, own.choice != effect.Site{})
			if !ok {
				continue
			}
			if earlier = spots[spot{v.at.Site(), f.check}]; earlier == nil {
				spots[spot{v.at.Site(), f.check}], out.byPackage[pkg] = v, append(out.byPackage[pkg], v)
				continue
			}
			explained[own] = earlier
		}
		if f.keptAs = earlier; earlier.check == f.check {
			earlier.same = append(earlier.same, f)
		}
	}
	j.addRest(out)
	return out
}

func (f *Finding) specificity() int {
	if send := f.send(); send != nil && send.Vendor != nil {
		return 1
	}
	return 0
}

// place finds the line to change, and returns the requested package that the
// finding belongs to. It has none if other code has the fault whoever calls it.
func (j *judge) place(v *verdict, chosen bool) (*ir.Package, bool) {
	places := []effect.Place{v.At, v.Cause.Place}
	if send := v.send(); send != nil {
		places = append(places, send.Place)
	}
	if chosen {
		places = slices.Insert(places, 0, v.Choice)
	}
	found := false
	for _, p := range places {
		if !found {
			v.at, found = p.In(j.mayReportIn)
		}
	}
	if !found {
		return nil, false
	}
	home, inside := v.at, j.mayReportIn
	if !j.isRequested(home.Scope.Func.Package()) {
		if slices.Contains(j.Importers, home.Scope.Func.Package()) {
			return nil, false // it is that caller's own mistake
		}
		found, inside = false, j.isRequested
		for _, p := range append(places, v.root.From) {
			if !found {
				home, found = p.In(inside)
			}
		}
	}
	if v.Retry != nil {
		places = append(places, v.Retry.Episode.Setup)
	}
	for _, p := range places {
		if found && slices.ContainsFunc(callsOut(p, inside), func(callee *ir.Func) bool { return j.showsAlone(callee, v.Finding) }) {
			return nil, false
		}
	}
	if !found {
		return nil, false
	}
	return home.Scope.Func.Package(), true
}

// callsOut returns, for each package on the way from those inside to a place, the function by which it is entered.
func callsOut(p effect.Place, inside func(*ir.Package) bool) []*ir.Func {
	var entered []*ir.Func
	for s := p.Scope; s != nil && !inside(s.Func.Package()); s = s.Parent {
		if s.Parent == nil || s.Parent.Func.Package() != s.Func.Package() {
			entered = append(entered, s.Func)
		}
	}
	return entered
}

// showsAlone reports whether a function of another package has the fault whatever its callers pass.
func (j *judge) showsAlone(callee *ir.Func, f *Finding) bool {
	found, known := j.alone[callee]
	if !known {
		root := play.Root{Func: callee, Supplied: callee.Package().Own}
		if root.Supplied && j.Imported != nil { // as when its own package was judged
			root.Imported = func() bool { return true }
		}
		// Not in the program's world, where the clients that it has built stand for unknown ones.
		found = j.examine(j.openWorld(), root, false)
		j.alone[callee] = found
	}
	return slices.ContainsFunc(found, func(other Finding) bool {
		return slices.ContainsFunc(append([]Cause{f.Cause}, f.Also...), func(c Cause) bool {
			return other.Cause.Aspect == c.Aspect && other.Cause.Site() == c.Site() && other.Rank <= max(f.Rank, Advice)
		})
	})
}

// addRest records the call sites, the bounds that were met and the internal errors.
func (j *judge) addRest(v *Verdicts) {
	of := func(pkg *ir.Package) *report.Package {
		if !j.requested[pkg] {
			pkg = j.Requested[0]
		}
		if v.others[pkg] == nil {
			v.others[pkg] = new(report.Package)
		}
		return v.others[pkg]
	}
	if j.settings.Survey {
		j.survey.addUnreached(j.wired, j.world, j.isRequested)
		for pkg, site := range j.survey.sites() {
			of(pkg).Sites = append(of(pkg).Sites, site)
		}
	}
	if len(j.Requested) > 0 {
		of(j.Requested[0]).Settings = j.settingsInUse()
		of(j.Requested[0]).Unseen = j.unseenPackages()
	}
	if j.settings.Focus != nil && len(j.Requested) > 0 {
		of(j.Requested[0]).Explanations = j.explanations(v)
	}
	for _, root := range j.cut {
		pkg := of(root.Package())
		bound := report.Unresolved{Pos: root.Package().Position(root.Pos), What: "the rest of this function, which is past the bound on work", Bound: true}
		if bound.Pos.IsValid() && !slices.Contains(pkg.Unresolved, bound) {
			pkg.Unresolved = append(pkg.Unresolved, bound)
		}
	}
	for _, f := range j.failures {
		pkg := of(f.root.Package())
		pkg.Findings = append(pkg.Findings, internalError(f.root.Package().Position(f.root.Pos), f.root.Symbol, f.cause, f.stack))
	}
}
