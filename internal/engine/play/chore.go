package play

import (
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A chore is a function that the program calls all the time, and that has had no
// bearing on any request: a logger, an escaper, a progress display or a file store.
// Once that is plain, its calls are no longer played.
type chore struct {
	plays, steps int          // since the latest play that mattered
	sources      value.Source // of its results
	stores       bool         // it assigns to what it is given
	waits        bool         // it calls a hook that is not in view
	collects     bool         // it keeps items of a reply
}

// A function is a chore after so many plays in a row that did not matter, if they cost so much in all and on average.
const (
	minChorePlays    = 6
	minChoreSteps    = 4_000
	minChoreStepsPer = 40
)

// assignments is what the current call has assigned to: the earliest birth of any object, and of one that got wiring.
type assignments struct{ data, wiring int }

func (a assignments) with(b assignments) assignments {
	return assignments{min(a.data, b.data), min(a.wiring, b.wiring)}
}

// asChore returns the results of a call, if its function is a chore and it is told of no refusal.
func (c *Call) asChore(fn *routine, bindings []value.Value) (value.Value, bool) {
	known := fn.chore
	if known == nil || known.plays < minChorePlays || known.steps < max(minChoreSteps, minChoreStepsPer*known.plays) || slices.ContainsFunc(c.Args, isClosure) {
		return nil, false
	}
	if c.attempt != nil && (len(bindings) > 0 || fn.Effects&(ir.Waits|ir.Discerns) != 0 && fn.Package().Own) {
		return nil, false
	}
	given := c.Heap.Glance(value.Tuple(c.Args))
	if given.Origin.Has(value.Refusal) && (len(fn.Results) > 0 || known.stores) {
		return nil, false
	}
	c.spend(len(c.Args))
	result := value.Unknown{ID: value.Mix(given.ID, fn.id), Origin: given.Origin.Only(value.FromReply | value.Reread).Plus(known.sources)}
	if result.Origin.Has(value.Clock | value.Random | value.Shared) {
		result.ID = c.Fresh()
	}
	if known.waits {
		c.Wait(&effect.Wait{Kind: effect.Unseen})
	}
	if known.collects {
		c.noteCollected(c.Pos, c.Args...)
	}
	callee := *c.Callee
	callee.Results, callee.Standard = fn.Results, true
	for i, arg := range c.Args {
		if known.stores {
			c.escape(arg, result.Derive(value.ID(i)))
		}
	}
	return c.with(&callee, c.Args).Results(result), true
}

// noteChore counts a play of a function that sent nothing.
func (c *Call) noteChore(fn *routine, scope *effect.Scope, result value.Value) {
	known, steps := fn.chore, c.steps-scope.Step
	if known == nil {
		if steps < minChoreStepsPer {
			return
		}
		known = new(chore)
		fn.chore = known
	}
	keepsToken := c.assigned.data <= scope.Step && c.last.number > 0 && c.record.Sends[c.last.number-1].IsToken()
	matters := c.dead || keepsToken || c.assigned.wiring <= scope.Step || decides(result, fn.Results) || c.Heap.HoldsWiring(result) ||
		c.trail.Any(scope.From, func(e effect.Event) bool { return known.noteEvent(e, fn.Package().Own) })
	if matters {
		*known = chore{plays: -4 * minChorePlays} // it may well matter again
		return
	}
	const kept = value.Clock | value.Random | value.Shared | value.Foreign | value.Unset
	known.plays, known.steps, known.sources = known.plays+1, known.steps+steps, known.sources|value.OriginOf(result).Sources&kept
	known.stores = known.stores || c.assigned.data <= scope.Step && fn.Package().Own
}

// noteEvent keeps what a call that is not played can do in an event's place. It reports whether the event matters.
func (c *chore) noteEvent(e effect.Event, own bool) bool {
	switch e := e.(type) {
	case *effect.Guard, *effect.Pick:
		return false
	case *effect.Goroutine:
		return len(e.Sends) > 0 || slices.ContainsFunc(effect.Only[*effect.Wait](e.Events()), func(w *effect.Wait) bool { return w.Kind == effect.Put })
	case *effect.Wait:
		c.waits = true
		return e.Kind != effect.Unseen && own
	case *effect.Mark:
		c.collects = c.collects || e.Kind == effect.Collected || e.Kind == effect.Ranged || e.Kind == effect.Rewrote
		return e.Kind == effect.Matched || e.Kind == effect.Barrier || e.Kind == effect.ReadReply && effect.ConcernsLimits(e.Text)
	}
	return true
}

// decides reports whether a result is a known number, truth or word, or an error, by which the caller may choose what to do.
func decides(result value.Value, kinds []ir.Kind) bool {
	results := resultsOf(result, len(kinds))
	for i, v := range results[:min(len(results), len(kinds))] {
		switch kinds[i] {
		case ir.ErrorKind:
			if value.IsZero(v).Is(0) {
				return true
			}
		case ir.IntKind, ir.FloatKind, ir.BoolKind:
			if n := value.ToNum(v); n.Exact() || kinds[i] != ir.BoolKind && (n.Bounded() || n.Origin.Has(value.Unit)) {
				return true
			}
		case ir.TextKind:
			if s := value.ToStr(v); s.IsConst() && len(s.Parts) > 0 {
				return true
			}
		default:
		}
	}
	return false
}

// A library's function is a bystander once its dear calls have cost so much, if no request
// has gone through its module. A database driver is one, though it could fetch a certificate.
const (
	minBystanderCallSteps = 300
	minBystanderSteps     = 30_000
)

func (c *Call) isBystander(fn *routine) bool {
	return fn.dear > minBystanderSteps && !c.senders[fn.Package().Module] && fn.Effects&ir.Limits == 0 && !slices.ContainsFunc(c.Args, isClosure)
}
