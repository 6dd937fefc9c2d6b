package effect

import (
	"time"

	"github.com/ratelint/ratelint/internal/engine/value"
)

// A Wait is a pause, or something that may be one.
type Wait struct {
	// Place is where its length is chosen, and Made where a helper then waits for that long.
	Place
	Made Place
	Kind WaitKind
	For  value.Num // of a sleep; of a limiter or ticker, its interval
	Gate *Gate     // nil for a sleep, and for a channel that is not in view
	Lock *Gate     // the mutex that is held meanwhile
	// Stamp is the mutex that was taken last, which tells one stored time from another.
	Stamp *Gate
	// Symbol names the function that is not in view, for an unseen wait.
	Symbol string
	// Cancelable is set if a context can end it.
	Cancelable bool
	// Requeued is set if it takes a job that was put back after a refusal.
	Requeued bool
	// Builtin is set if an SDK chose it.
	Builtin bool

	detour *detour // the shortest that it lies on
}

// A WaitKind says what is waited for.
type WaitKind uint8

// The kinds of wait. [Wait.Resolve] turns the last three into one of the others.
const (
	NoWait WaitKind = iota
	Sleep
	Limiter // or a ticker
	Unseen  // code that is not in view
	Ignored // a limiter whose answer was dropped
	Take    // a receive of data
	Token   // a receive of a signal
	Put     // a send on a channel
)

// A Gate is a limiter, ticker, channel, semaphore, pool or mutex.
type Gate struct {
	Place // where it was built; zero if that is not in view
	ID    value.ID
	Kind  GateKind
	// Born is the step at which it was built; 0 if that was before the play.
	Born int

	// Size is a limiter's burst, a channel's capacity, or a bound on concurrency.
	Size value.Num
	// Rate is a limiter's rate a second, as the code gave it.
	Rate value.Num
	// Idle is set for a limiter that is stored where nothing reads it.
	Idle bool
	// Stored is set if more than a local variable held it.
	Stored bool
	// Kept is set if it outlives the entry point.
	Kept bool
	// Builtin is set for an SDK's own limiter.
	Builtin bool

	// Feeds are the sends on a channel.
	Feeds []Place
	// PacedPuts and PacedTakes are set if a goroutine that sends no requests
	// waits between its operations on a channel, for that long.
	PacedPuts, PacedTakes *value.Num
}

// Resource lets a gate be attached to a [value.Object].
func (*Gate) Resource() {}

// Description implements [value.Described].
func (g *Gate) Description() (v value.Value, withContent bool) {
	return value.Tuple{value.Exactly(int(g.Kind)), g.Size, g.Rate, value.Bool(g.Builtin), value.Bool(g.Idle)}, true
}

// Outlive makes the gate one that was built before any play.
func (g *Gate) Outlive() {
	if g.Born, g.Place = 0, g.Detached(); len(g.Feeds) > 0 {
		g.Feeds = []Place{g.Feeds[0].Detached()}
	}
}

// A GateKind says what a gate is.
type GateKind uint8

// The kinds of gate.
const (
	RateLimiter GateKind = iota
	Ticker
	Timer
	Done // a context's channel
	Channel
	Semaphore
	Mutex
)

// Resolve returns what the wait amounts to. What a channel does is known only
// once the whole play is over.
func (w *Wait) Resolve() (WaitKind, value.Num) {
	switch {
	case w.Kind < Take:
		return w.Kind, w.For
	case w.Gate == nil && w.Kind == Token:
		return Unseen, value.Num{}
	case w.Gate == nil:
		return NoWait, value.Num{}
	case w.Kind == Put && w.Gate.PacedTakes != nil:
		return Limiter, *w.Gate.PacedTakes
	case w.Kind != Put && w.Gate.PacedPuts != nil:
		return Limiter, *w.Gate.PacedPuts
	case w.Kind == Token && len(w.Gate.Feeds) == 0:
		return Unseen, value.Num{}
	}
	return NoWait, value.Num{}
}

// Choice returns where the length of a wait is spelled, if that is the line to change.
func (w *Wait) Choice() Place {
	if w == nil || w.For.Origin.Has(value.Refusal|value.Clock) {
		return Place{}
	}
	return w.ChoiceOf(w.For.Origin)
}

// Stamped reports whether the wait runs to a time that the code stored, as in
// a limiter made of a mutex and a timestamp.
func (w *Wait) Stamped() bool {
	o := w.For.Origin
	return w.Kind == Sleep && o.Has(value.Clock) && !o.Has(value.Calendar|value.Refusal|value.Random)
}

// Bare reports whether the wait is a number of nanoseconds that was meant to have a unit.
func (w *Wait) Bare() bool {
	o := w.For.Origin
	timed := w.Kind == Sleep || w.Kind == Limiter && w.Gate.Kind == Ticker
	return timed && w.For.Hi > 0 && w.For.Hi < float64(time.Millisecond) && !o.Has(value.Unit|value.Clock|value.Hint)
}
