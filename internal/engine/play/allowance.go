package play

import (
	"slices"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/wire"
)

// A run may take so many steps, and so many more for each instruction that it judges.
const (
	baseRunSteps  = 5_000_000
	stepsPerInstr = 400
	maxRunSteps   = 11_000_000
	minShareSteps = 300_000 // of a package that is judged by itself
)

// An Allowance is the work that a run may do.
type Allowance struct {
	Steps  int
	Long   int // the steps after which the run is long
	Scouts int // those that scouts may waste
}

// AllowanceOf returns that of a run which judges its packages together.
func AllowanceOf(program *wire.Program) Allowance {
	return Allowance{runSteps(program.Size()), longRunSteps, baseScoutSteps + scoutStepsPerInstr*program.Size()}
}

func runSteps(instructions int) int { return min(baseRunSteps+stepsPerInstr*instructions, maxRunSteps) }

// ShareOf returns the allowance of a package that is judged by itself: what would fall to it, by its size, if
// the user's code below it were judged too. Else each of a hundred packages over one client could take the steps of a whole run.
// A command has all of them, since it plays the handlers of every other package.
func ShareOf(program *wire.Program) Allowance {
	share, inView := AllowanceOf(program), max(program.LocalSize(), program.Size(), 1)
	whole, part := float64(runSteps(inView)), 1.0
	if !slices.ContainsFunc(program.Judged, wire.IsCommand) {
		part = max(float64(program.Size())/float64(inView), minShareSteps/whole)
	}
	share.Steps, share.Long = int(part*whole), int(part*longRunSteps)
	return share
}

// A run is long once it has taken so many steps, or has lost so many on roots that it had to cut short. Each root and each replay then gets
// a part of the usual, so that a few dear ones do not use up the steps of the thousands that follow.
const (
	longRunSteps = 3_500_000
	longRunLoss  = 1_000_000
	longRunShare = 5
)

// A run is tight while it has no more than so many steps left for each sending function that no play has run.
// Those are where most faults lie, so the layers above them then get little.
const (
	stepsPerSender  = 4_000
	tightRunShare   = 25
	tightLayerSteps = 1_500 // of a root that could send only through an interface
)

func (w *World) isLong() bool {
	return w.granted.Steps-w.Steps > w.granted.Long || w.lost > longRunLoss
}

func (w *World) isTight() bool { return w.isLong() && w.Steps < stepsPerSender*len(w.unplayed) }

// share returns what is granted of a bound on work.
func (w *World) share(bound int) int {
	switch {
	case w.isTight():
		return max(bound/tightRunShare, 1)
	case w.isLong():
		return bound / longRunShare
	}
	return bound
}

// stepsFor returns how long a root may be played.
func (w *World) stepsFor(root Root) int {
	steps := w.share(maxPlaySteps)
	switch {
	case wire.IsProgram(root.Func):
		steps = maxProgramSteps
	case w.isTight() && root.Func.Effects&ir.Sends == 0 && root.Func.Traits&ir.Wrapper == 0 && w.program.Sends(root.Func):
		return tightLayerSteps
	}
	return min(steps, max(w.Steps, minPlaySteps))
}

// repeatsRoot reports whether a long run can do without a method value, since the method has been played by itself:
//
//	features.Copy = backend.Copy
func (w *World) repeatsRoot(f *ir.Func) bool {
	return w.isLong() && f.Traits&ir.Wrapper != 0 && slices.ContainsFunc(w.program.Uses(f), func(method *ir.Func) bool { return w.roots[method] })
}

// stepsToBuild returns how long a constructor or a package's initialisers may be played.
func (w *World) stepsToBuild(builder *ir.Func) int {
	switch {
	case builder.Effects&ir.Sends != 0:
	case w.isTight():
		return maxBuildSteps / longRunShare
	case !w.program.IsJudged(builder.Package()):
		return maxImportedBuildSteps
	}
	return maxBuildSteps
}

// sendersOf returns the functions of the packages that are sure to be able to send.
func sendersOf(packages []*ir.Package) map[*ir.Func]bool {
	senders := map[*ir.Func]bool{}
	for _, pkg := range packages {
		for _, f := range pkg.Funcs {
			if f.Effects&ir.Sends != 0 {
				senders[f] = true
			}
		}
	}
	return senders
}
