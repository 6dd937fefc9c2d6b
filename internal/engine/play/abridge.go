package play

import (
	"math"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A large function is played in full once for each way in which it is used.
// Other calls of it are played only as far as their first requests, which show
// the loops around them what they repeat. Else a program's cost would be the
// number of its call chains.
const (
	largeSteps       = 1_200  // the cost above which a function is large, and what an abridged call may take
	leadingCallSteps = 100    // what such a call may take in a replay, before the refused request
	maxFullPlays     = 6      // of one large function, however its arguments differ
	maxFullSteps     = 40_000 // of those plays together, after which there is no other
	maxIdleSteps     = 20_000 // of all its abridged calls, after which they no longer run on in search of a request
)

// A bulk is what the full plays of a large function showed.
type bulk struct {
	shapes []value.ID // of their arguments
	silent []value.ID // the shapes with which it sent nothing
	spent  int        // the steps of those plays
	lead   int        // the fewest steps that it took to its first request; 0 if it never sent
	idle   int        // the steps that its abridged calls have taken beyond their share, on the way to a request or to their end
	waits  bool
	leaves bool // it starts a goroutine that sends, and does not wait for it
	stores bool // it assigns to what was there before the call
	// outcomes holds, for each result, the status or the truth that a success has always given it; else nil.
	outcomes []value.Value
}

func (b *bulk) noteResults(c *Call, fn *ir.Func, result value.Value) {
	outcomes := make([]value.Value, len(fn.Results))
	for i, v := range resultsOf(result, len(fn.Results)) {
		if i == 0 && c.Callee.Responds {
			v = c.Field(v, statusField)
		}
		n, isNumber := v.(value.Num)
		if isNumber && n.Exact() && (len(b.shapes) == 1 || b.outcomes != nil && value.IDOf(b.outcomes[i]) == value.IDOf(n)) {
			outcomes[i] = value.Exactly(n.Lo).Plus(value.Assumed)
		}
	}
	b.outcomes = outcomes
}

const statusField = "StatusCode"

// restore puts the outcomes into the results of an abridged call, so that a retry loop above it ends as after a success.
func (b *bulk) restore(c *Call, result value.Value) value.Value {
	results := resultsOf(result, len(b.outcomes))
	for i, v := range b.outcomes {
		switch {
		case v == nil || i >= len(results):
		case i == 0 && c.Callee.Responds:
			results[i] = c.New((&value.Record{Rest: results[i]}).With(value.Named(statusField), v))
		default:
			results[i] = v
		}
	}
	switch len(b.outcomes) {
	case 0:
		return result
	case 1:
		return results[0]
	}
	return results
}

func resultsOf(result value.Value, n int) value.Tuple {
	if n == 1 {
		return value.Tuple{result}
	}
	results, _ := result.(value.Tuple)
	return results
}

// An abridgement is a call that may be cut short.
type abridgement struct {
	until, latest int // the steps at which it is cut: once it has sent, and in any case
	sends         int
	goroutine     *effect.Goroutine
	trail         *effect.Trail // up to its latest send, or the goroutine that it started for that
	last          latest
	cut           bool
}

// runLarge plays a call that can send, in full or abridged.
func (c *Call) runLarge(fn *routine, bindings []value.Value) (result value.Value, whole bool) {
	heap := c.Heap
	shape := func() value.ID { return heap.Shape(value.Tuple(slices.Concat(c.Args, bindings))) }
	known := fn.bulk
	repeated := known != nil && (c.replays || c.isPressed() || len(known.shapes) >= maxFullPlays || known.spent > maxFullSteps || slices.Contains(known.shapes, shape()))
	switch {
	case !repeated && !c.replays && c.building == nil:
		return c.runMeasured(fn, bindings, shape), true
	case !repeated || c.abridged != nil || c.attempt != nil || c.script.leadsThrough(c.scope):
		return c.run(fn, c.Args, bindings), true
	}
	a := &abridgement{until: c.steps + largeSteps, latest: math.MaxInt, sends: len(c.record.Sends), goroutine: c.place(ir.Pos{}).Goroutine(), trail: c.trail, last: c.last}
	switch {
	case c.script.precedes(c.scope.Key):
		a.latest = c.steps + leadingCallSteps
	case len(known.silent) > 0 && len(fn.Results) == 0 && slices.Contains(known.silent, shape()):
		a.latest = a.until // there is no first request to wait for
	case known.idle > maxIdleSteps:
		a.latest = a.until + known.lead
	}
	return c.runAbridged(fn, bindings, a)
}

// runMeasured plays a call in full, and keeps what it showed if it proves large.
func (c *Call) runMeasured(fn *routine, bindings []value.Value, shape func() value.ID) value.Value {
	began, from, waits, sends := c.steps, c.trail, len(c.record.Waits), len(c.record.Sends)
	result := c.run(fn, c.Args, bindings)
	sent := len(c.record.Sends) > sends
	if c.halted || c.steps-began <= largeSteps || !sent && !c.program.Sends(fn.Func) {
		return result
	}
	if fn.bulk == nil {
		fn.bulk = new(bulk)
	}
	known := fn.bulk
	known.spent += c.steps - began
	if known.shapes = append(known.shapes, shape()); !sent {
		known.silent = append(known.silent, shape())
	} else if lead := c.record.Sends[sends].Step - began; known.lead == 0 || lead < known.lead {
		known.lead = lead
	}
	if known.stores = known.stores || c.assigned.data <= began; !c.dead {
		known.noteResults(c, fn.Func, result)
		known.leaves = known.leaves || sent && leavesGoroutine(c.trail.Since(from))
	}
	known.waits = known.waits || c.unseenWaits > began || slices.ContainsFunc(c.record.Waits[waits:], mayTakeTime)
	return result
}

// runAbridged plays a call until it is cut short. The way then goes on from before the call, with the requests that it got to.
func (c *Call) runAbridged(fn *routine, bindings []value.Value, a *abridgement) (result value.Value, whole bool) {
	known, before, task, scope := fn.bulk, c.state, c.task, c.scope
	c.abridged = a
	result = c.run(fn, c.Args, bindings)
	known.idle += max(c.steps-a.until, 0)
	if c.abridged = nil; !a.cut {
		return result, true
	}
	for _, send := range c.record.Sends[a.sends:] {
		send.Abridged = known.stores
	}
	c.state, c.dead, c.halted, c.task, c.scope = before, false, false, task, scope.Parent
	for _, e := range a.trail.Since(before.trail) {
		if _, isGuard := e.(*effect.Guard); !isGuard {
			c.note(e)
		}
	}
	if !known.leaves && slices.ContainsFunc(c.record.Sends[a.sends:], func(send *effect.Send) bool { return send.Goroutine() != a.goroutine }) {
		c.Mark(effect.Barrier, value.Origin{})
	}
	if c.last = a.last; known.waits || len(c.record.Sends) == a.sends && known.lead > 0 {
		c.Wait(&effect.Wait{Kind: effect.Unseen})
	}
	return nil, false
}

// leavesGoroutine reports whether the events start a goroutine that nothing after it may wait for.
func leavesGoroutine(events []effect.Event) (running bool) {
	for _, e := range events {
		switch e := e.(type) {
		case *effect.Goroutine:
			running = true
		case *effect.Mark:
			running = running && e.Kind != effect.Barrier
		case *effect.Wait:
			running = running && e.Kind != effect.Take && e.Kind != effect.Token
		}
	}
	return running
}

// isOver reports whether the call is to be cut short now.
func (a *abridgement) isOver(m *Machine) bool {
	return a != nil && (m.steps > a.latest || m.steps > a.until && len(m.record.Sends) > a.sends)
}

// pressedSteps is the length of a play from which on each large function is played in full only once, as it is in a long run.
const pressedSteps = 250_000

func (m *Machine) isPressed() bool {
	return !m.replays && (m.steps > pressedSteps || m.isLong())
}

// hugeCallSteps is the length of a call that counts as having used up a root's steps.
const hugeCallSteps = 20_000

// noteHuge has later roots abridge the calls that have used up this one's steps. Each then gets a play of its own.
func (m *Machine) noteHuge() {
	if m.replays || m.building != nil || m.halted {
		return
	}
	for _, a := range m.calls {
		if m.steps-a.step > hugeCallSteps {
			m.routine(a.scope.Func).bulk = &bulk{spent: maxFullSteps + 1, waits: true, stores: true}
		}
	}
}

func mayTakeTime(w *effect.Wait) bool {
	kind, _ := w.Resolve()
	return kind != effect.NoWait
}

// noteSend lets an abridged call keep what it did up to a send.
func (a *abridgement) noteSend(m *Machine, send *effect.Send) {
	if a == nil || send.Aside != nil {
		return
	}
	switch g := send.Goroutine(); {
	case g == a.goroutine:
		a.trail, a.last = m.trail, m.last
	case g != nil && g.Goroutine() == a.goroutine:
		a.trail, a.last = g.Start.Then(g), latest{send.Number, g}
	}
}

// precedes reports whether a call or a loop lies before the request that is yet to be refused, and not on the way to it.
func (s *script) precedes(key value.ID) bool { return s != nil && !s.started() && !s.way[key] }

// leadsThrough reports whether a call is on the way to the request that is refused.
func (s *script) leadsThrough(call *effect.Scope) bool { return s != nil && s.way[call.Key] }
