package play

import (
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/wire"
)

// Most roots have no way to a request that the code spells out. They are still played, since a
// function value or a library's interface may lead to one. Such a play is a scout: it is given up
// quietly unless it soon sends. Scouts share an allowance, which also pays for the builds that they set off.
const (
	baseScoutSteps     = 10_000
	scoutStepsPerInstr = 8
	minScoutSteps      = 800 // of each, once the allowance is spent
)

// A scout is what is left to such a play, and to its builds.
type scout struct {
	steps int
	found bool // a request or a builder of one, so that it is no longer bounded
}

// scoutFor returns nil if the root has a request in sight, or itself opens a socket or uses a limiter.
func (w *World) scoutFor(root Root) *scout {
	f := root.Func
	if root.closure != nil || wire.IsProgram(f) || w.program.Sends(f) {
		return nil
	}
	for _, callee := range f.Calls() {
		if callee.Effects&(ir.Limits|ir.Dials) != 0 && w.target(callee).fn == nil {
			return nil
		}
	}
	return &scout{steps: max(w.scoutSteps, minScoutSteps)}
}

func (s *scout) spend(steps int) {
	if s != nil {
		s.steps -= steps
	}
}

func (s *scout) find() {
	if s != nil && !s.givenUp() {
		s.found = true
	}
}

// setOff notes that a scout needs a build. Once the allowance is spent, no library is built for one.
func (w *World) setOff(s *scout, builder *ir.Func) {
	switch judged := w.program.IsJudged(builder.Package()); {
	case judged && builder.Effects&ir.Sends != 0:
		s.find()
	case !judged && s != nil && w.scoutSteps <= 0:
		s.steps = -1
	}
}

func (s *scout) givenUp() bool { return s != nil && !s.found && s.steps < 0 }

// repay leaves to later scouts what this one has not wasted.
func (w *World) repay(s *scout) {
	if s != nil && !s.found {
		w.scoutSteps = min(w.scoutSteps, s.steps)
	}
}
