package check

import (
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/play"
	"github.com/ratelint/ratelint/internal/engine/wire"
	"github.com/ratelint/ratelint/internal/knowledge/model"
)

// A Case is the code that is judged together.
type Case struct {
	Program ir.Program
	// Requested are the packages whose findings are wanted.
	Requested []*ir.Package
	// Importers are the module's other packages that lead to those.
	Importers []*ir.Package
	// Imported is set by a driver that sees one package at a time, and has to
	// report in that package. It tells whether the module has importers of it.
	Imported func() bool
	// KeepsLedger asks for [Verdicts.Ledger].
	KeepsLedger bool
}

// A judge runs checks over the roots of a case.
type judge struct {
	Case
	settings Settings
	checks   []Check
	wired    *wire.Program
	world    *play.World
	// open is a world in which importers may supply anything; nil until it is needed.
	open      *play.World
	requested map[*ir.Package]bool
	rechecks  bool

	findings []Finding
	alone    map[*ir.Func][]Finding
	survey   survey
	cut      []*ir.Func // the roots that met a bound on work
	failures []failure

	explainer explainer
}

// A failure is an internal error while a root was judged.
type failure struct {
	root         *ir.Func
	cause, stack string
}

// Judge runs checks over a case, and keeps one finding per cause. An internal
// error becomes a finding of the check [Internal], and loses no other finding.
func Judge(c Case, settings Settings, checks []Check) *Verdicts {
	j := newJudge(c, settings, checks)
	keepsLedger := c.KeepsLedger && !settings.Survey && settings.Focus == nil // any edit may change those results
	if keepsLedger {
		j.world.KeepLedger(nil)
	}
	j.playAll(j.world)
	if c.Imported != nil && len(j.findings) > 0 && c.Imported() {
		// What depends on the clients and options that an importer passes is for the importer to report.
		j.findings, j.cut = nil, nil
		j.playAll(j.openWorld())
	}
	verdicts := j.verdicts()
	if keepsLedger {
		verdicts.Ledger = j.ledger(new(Ledger), j.wiring())
	}
	return verdicts
}

func newJudge(c Case, settings Settings, checks []Check) *judge {
	j := &judge{Case: c, settings: settings, checks: checks, alone: map[*ir.Func][]Finding{}, requested: map[*ir.Package]bool{}}
	for _, pkg := range c.Requested {
		j.requested[pkg] = true
	}
	j.wired = wire.New(c.Program, slices.Concat(c.Requested, c.Importers))
	j.world = j.newWorld(false)
	return j
}

func (j *judge) newWorld(open bool) *play.World {
	allowance := play.AllowanceOf(j.wired)
	if j.Imported != nil && !open { // an open world settles findings, which few packages have
		allowance = play.ShareOf(j.wired)
	}
	if j.settings.declaresSenders() { // the IR does not show what leads to those
		allowance.Scouts = allowance.Steps
	}
	world := play.NewWorld(j.wired, j.library(), j.settings.Profiles, allowance, open)
	world.Production.Values = j.settings.Production
	return world
}

func (j *judge) library() *model.Library {
	return model.New(declaredModels(j.settings.Declared), j.settings.SDKs...)
}

func (j *judge) openWorld() *play.World {
	if j.open == nil {
		j.open = j.newWorld(true)
	}
	return j.open
}

func declaredModels(declared []Declared) map[string]play.Model {
	models := map[string]play.Model{}
	for _, d := range declared {
		switch symbol := model.Canonical(d.Symbol); d.Role {
		case Wait:
			models[symbol] = model.DeclaredWait
		case Limiter:
			models[symbol] = model.DeclaredLimiter(d.Rate)
		case Send:
			models[symbol] = model.DeclaredSend(d.Vendor)
		}
	}
	return models
}

// playAll plays the roots, and then what they did not reach, such as a method that only a framework calls.
func (j *judge) playAll(world *play.World) {
	worthPlaying, open := j.filter(), world == j.open
	for _, f := range j.wired.Roots() {
		if !worthPlaying(f) {
			continue
		}
		entered := world.Covered(f)
		// A transport that the program sends through has been judged with what it really wraps.
		if entered && f.Traits&ir.Private != 0 {
			continue
		}
		j.findings = append(j.findings, j.examine(world, play.Root{Func: f, Supplied: open && f.Traits&ir.Main == 0, Imported: j.Imported}, true)...)
	}
	for root, ok := world.IdleTransport(); ok; root, ok = world.IdleTransport() {
		j.findings = append(j.findings, j.examine(world, root, true)...)
	}
	for _, f := range j.wired.TopDown() {
		if len(f.Xors) > 0 && !j.rechecks {
			j.findings = append(j.findings, j.ask(play.Root{Func: f}, &effect.Story{Entry: f})...)
		}
		if !worthPlaying(f) || f.Traits&(ir.Wrapper|ir.Yield) != 0 || slices.Contains(j.cut, f) {
			continue
		}
		root := play.Root{Func: f, Supplied: true, Imported: j.Imported}
		if world.Covered(f) {
			root.Through = world.Missed(f)
		}
		if !world.Covered(f) || root.Through != nil {
			j.findings = append(j.findings, j.examine(world, root, true)...)
		}
	}
}

// filter returns a test of whether a function can lead to a request or a limiter.
func (j *judge) filter() func(*ir.Func) bool {
	wanted := ir.Sends | ir.Limits | ir.Dials
	for _, chunk := range j.Program {
		if chunk.Effects&ir.Sends != 0 {
			wanted |= ir.Dynamic
		}
	}
	anything := j.settings.declaresSenders()
	return func(f *ir.Func) bool {
		return len(f.Blocks) > 0 && (anything || f.Effects&wanted != 0 || wanted&ir.Dynamic != 0 && wire.IsProgram(f))
	}
}

// examine plays a root and the callbacks that it leaves, and asks every check about each.
func (j *judge) examine(world *play.World, root play.Root, counts bool) (findings []Finding) {
	j.safely(root.Func, func() {
		world.Tell(root, func(told play.Root, story *effect.Story) {
			found := j.ask(told, story)
			if counts && j.settings.Focus != nil {
				j.safely(told.Func, func() { j.explain(told, story, found) })
			}
			findings = append(findings, found...)
			if counts && j.settings.Survey {
				j.safely(told.Func, func() { j.survey.add(story, root.Func, j.wired, j.isRequested) })
			}
			if counts && story.Cut {
				j.cut = append(j.cut, told.Func)
			}
			if len(found) > 0 || story.Cut {
				told.MarkLoud()
			}
		})
	})
	return findings
}

func (j *judge) ask(root play.Root, story *effect.Story) (findings []Finding) {
	for _, c := range j.checks {
		j.safely(root.Func, func() { c.Ask(&Inquiry{Story: story, Strict: j.settings.Strict, check: c.Name, findings: &findings}) })
	}
	for i := range findings {
		findings[i].root = root
	}
	return findings
}

func (j *judge) isRequested(pkg *ir.Package) bool { return j.requested[pkg] }

// mayReportIn reports whether a finding can lie in a package.
func (j *judge) mayReportIn(pkg *ir.Package) bool {
	return j.requested[pkg] || j.Imported == nil && pkg.Own
}

// safely turns a panic into a failure that names the root.
func (j *judge) safely(root *ir.Func, do func()) {
	defer func() {
		cause := recover()
		if cause != nil && !slices.ContainsFunc(j.failures, func(f failure) bool { return f.root == root }) {
			j.failures = append(j.failures, failure{root, fmt.Sprint(cause), string(debug.Stack())})
		}
	}()
	do()
}
