package play

import (
	"math"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// An activation is a call, with all that it started from.
type activation struct {
	scope *effect.Scope
	state
	args, bindings []value.Value
	typeArgs       []ir.Type
	step           int
	sends          int32
	shape          value.ID // of the arguments; 0 until it is needed
}

// An excursion is a call that is unlikely to send. It gets few steps, and is
// taken as unknown if it needs more.
type excursion struct {
	until, sends int
	abandoned    bool
}

func excursionSteps(fn *ir.Func) int {
	switch {
	case fn.Effects&ir.Limits != 0:
		return maxLimitingSteps
	case fn.Effects&ir.Dynamic != 0:
		return maxAimlessSteps
	}
	return maxInertSteps
}

// The most times that a function is played within itself.
const (
	maxRecursion      = 3
	maxExactRecursion = 24 // while no branch is in doubt
)

// enter plays a call of a summarised function.
func (c *Call) enter(fn *ir.Func, bindings []value.Value, callback bool) value.Value {
	outer, r := c.scope, c.routine(fn)
	scope := &effect.Scope{
		Parent: outer, Func: fn, At: c.Pos, Call: true, Relayed: c.relayed, Callback: callback && !isNested(fn, outer.Func),
		Key: value.Mix(c.Place().Key(), r.id), Depth: outer.Depth + 1, Step: c.steps, From: c.trail,
	}
	if fn.Effects&ir.Sends != 0 && c.building == nil {
		c.noteVisited(c.Place().Site())
	}
	c.record.Cut = c.record.Cut || scope.Depth > maxCallDepth && fn.Effects&ir.Sends != 0
	if len(fn.Blocks) == 0 || scope.Depth > maxCallDepth || r.costly && !c.mayLeadToSend(fn) || c.isBystander(r) || r.running > 0 && !c.recur(scope, bindings) {
		return c.skip(r)
	}
	aimless := !c.mayLeadToSend(fn)
	if aimless && fn.Effects&ir.Limits == 0 {
		if result, ok := c.asChore(r, bindings); ok {
			return result
		}
	}
	before, surrounding, assigned := c.state, c.excursion, c.assigned
	c.assigned = assignments{math.MaxInt, math.MaxInt}
	defer func() { c.assigned = c.assigned.with(assigned) }()
	var trip *excursion
	if surrounding == nil && aimless {
		trip = &excursion{until: c.steps + excursionSteps(fn), sends: len(c.record.Sends)}
		c.excursion = trip
	}
	if fn.Effects&ir.Sends != 0 {
		c.noteCalled(c.Place())
	}
	typeArgs := c.typeArgs
	if c.scope = scope; len(c.Callee.TypeArgs) > 0 {
		c.typeArgs = c.resolveTypes(c.Callee.TypeArgs)
	}
	result, whole := c.runLarge(r, bindings)
	if c.scope, c.typeArgs = outer, typeArgs; !whole {
		callee := *c.Callee
		callee.Results, callee.Hook = fn.Results, false
		c.excursion = surrounding
		return r.bulk.restore(c, c.with(&callee, c.Args).Opaque())
	}
	if trip != nil {
		if c.excursion = nil; trip.abandoned {
			c.state, c.dead, c.halted, r.costly = before, false, false, true
			return c.skip(r)
		}
		// A logger that has once returned will show nothing new.
		if c.Callee.Quiet && len(fn.Results) == 0 && fn.Effects&ir.Waits == 0 && !c.dead && c.steps-scope.Step > maxLoggerSteps {
			r.costly = true
		}
	}
	if steps := c.steps - scope.Step; steps > minBystanderCallSteps && !fn.Package().Own {
		r.dear += steps
	}
	if aimless && !c.halted && c.attempt == nil && c.building == nil {
		c.noteChore(r, scope, result)
	}
	return result
}

// isNested reports whether a function literal is called by the function that it is written in.
func isNested(literal, caller *ir.Func) bool {
	return literal.IsLiteralOf(caller) && literal.Traits&ir.Yield == 0
}

// resolveTypes fills in the type arguments that a generic function passes on in their order.
func (m *Machine) resolveTypes(args []ir.Type) []ir.Type {
	resolved := slices.Clone(args)
	for i, t := range resolved {
		if t.ID == "" && len(m.typeArgs) == len(args) {
			resolved[i] = m.typeArgs[i]
		}
	}
	return resolved
}

func (c *Call) mayLeadToSend(fn *ir.Func) bool {
	return fn.Effects&(ir.Sends|ir.Dials) != 0 || fn.Effects&ir.Dynamic != 0 && (c.attempt != nil || slices.ContainsFunc(c.Args, isClosure) || c.program.Sends(fn))
}

// skip takes a summarised function as unknown.
func (c *Call) skip(r *routine) value.Value {
	callee := *c.Callee
	callee.Results, callee.Quiet = r.Results, r.Effects.Inert() || callee.Quiet && r.Effects&(ir.Waits|ir.Sends) == 0
	callee.Quiet = callee.Quiet || c.isBystander(r)
	callee.Hook = !callee.Quiet && (callee.Hook || r.Effects&(ir.Waits|ir.Sends) != 0)
	return c.with(&callee, c.Args).Opaque()
}

// recur treats a function that is already running as a loop's next turn. It
// reports whether the turn should be played.
func (c *Call) recur(scope *effect.Scope, bindings []value.Value) bool {
	var previous *activation
	for _, a := range slices.Backward(c.calls) {
		if a.scope.Func == scope.Func && !c.isOtherLayer(a, bindings) {
			previous = a
			break
		}
		if a.scope.Call && a.scope.Turn > 0 && a.scope.Loop != nil {
			return true // the cycle already counts as another function's turns
		}
	}
	if previous == nil {
		return true
	}
	first := previous.scope
	if c.aside != previous.aside {
		return false // what a failure leads to is for a replay to show
	}
	if c.last.number <= previous.sends {
		// Nothing was sent, so this is a computation or one layer wrapping another.
		scope.Turn = first.Turn + 1
		inDoubt := c.trail.Any(previous.trail, func(e effect.Event) bool {
			g, isGuard := e.(*effect.Guard)
			return isGuard && g.Fork != nil
		})
		if inDoubt && scope.Func.Effects&ir.Sends == 0 && len(scope.Func.Loops) > 0 {
			return false // a walk over a tree of data would cost a power of its loops' turns
		}
		return scope.Turn < maxRecursion || !inDoubt && scope.Turn < maxExactRecursion
	}
	for _, arg := range c.Args {
		c.noteGrown(c.Pos, arg)
	}
	if first.Loop == nil {
		first.Loop, first.Turn = &effect.Loop{Place: effect.Place{Scope: first, Pos: scope.Func.Pos}, Aside: c.aside}, 0
	}
	scope.Loop, scope.Turn, scope.Key, scope.Depth = first.Loop, first.Turn+1, first.Key, first.Depth
	if len(scope.Loop.Turns) == first.Turn {
		c.closeTurn(scope.Loop, previous.trail, c.trail)
	}
	return scope.Turn < maxRecursion || numberOf(c.attempt) > previous.sends
}

// isOtherLayer reports whether a running function is only the same adapter
// around other code, as RoundTripperFunc is around each of a chain of middleware.
func (c *Call) isOtherLayer(running *activation, bindings []value.Value) bool {
	if len(running.args) == 0 || len(bindings) > 0 || running.scope.Func.Traits&ir.Method == 0 {
		return false
	}
	outer, ok := running.args[0].(*value.Closure)
	inner, alike := c.Arg(0).(*value.Closure)
	return ok && alike && outer != inner
}
