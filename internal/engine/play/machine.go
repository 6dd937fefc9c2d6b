package play

import (
	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A Machine runs one play.
type Machine struct {
	*World
	state
	// dead is set when the current way has ended: it exited, panicked or loops for ever.
	dead bool
	// halted is set when all ways have ended, for good or for the current excursion.
	halted bool

	scope  *effect.Scope
	record effect.Play
	script *script // nil if every request succeeds
	// building is set while a builder or an initialiser is played.
	building *building

	// replays is set if it plays a part of another machine's play again, from the step start.
	replays                bool
	start, steps, maxSteps int
	brief                  bool // the loops that send get one turn each
	kept                   bool // a replay of it is shared with other roots
	inWideCall             bool
	abridged               *abridgement
	dropped                int // how many ways have ended, or were left out
	unseenWaits            int // the step of the latest wait that is not in view
	assigned               assignments
	excursion              *excursion
	scout                  *scout
	calls                  []*activation
	frames                 []*frame // of those calls
	verdict                verdict
	comparisons            [8]comparison // the latest, first
	entry                  *ir.Func
	root                   *activation
	activations            map[*effect.Scope]*activation // the calls that led to a send
	typeArgs               []ir.Type                     // of the innermost generic function
	ran                    map[*ir.Func]bool
	explored               map[branchSide]bool // the asides that were played
	made                   []madeClosure
	settled                state      // that of the way which built most before it ended
	wrappers               int        // embedded interfaces that the current calls went through
	task                   *postponed // the goroutine being played
	postponed              []postponed
	queues                 map[*effect.Gate][]value.Value
	cursors                map[cursor]int
	used                   map[*built]bool
	lastHeap               value.Heap
	retrier                *value.Object // the latest client that retries by itself
	choice                 choice
	forks                  []*effect.Guard // room for [meeting.closeForks]
}

// A state is all that differs from one way through the code to another, registers aside.
type state struct {
	Heap      value.Heap
	trail     *effect.Trail
	clock     float64 // nanoseconds since 1970
	last      latest
	attempt   *effect.Send // the latest refused one
	attempts  int32
	stores    int32 // how many assignments were made
	aside     *effect.Aside
	panicking value.Value
	requeued  *requeued
	freed     *slot // the latest, since a refusal
	defers    *deferred
	lock      *effect.Gate
	// lastLock is the latest lock, whether or not it is still held.
	lastLock *effect.Gate
}

// latest is the latest send of a way, and the event that stands for it there: itself, or its goroutine.
type latest struct {
	number int32
	node   effect.Event
}

func (w *World) newMachine(maxSteps int) *Machine {
	w.playing = &Machine{
		World: w, maxSteps: maxSteps, state: state{clock: float64(effect.Epoch.UnixNano())},
		record: effect.Play{Circles: map[value.ID]bool{}, Called: map[value.ID]bool{}, Unfinished: map[value.ID]bool{}, Usual: w.habits, Yields: map[*ir.Func]bool{}}, ran: map[*ir.Func]bool{}, explored: map[branchSide]bool{},
	}
	return w.playing
}

// carryOn makes m the machine that is playing, after another has played a part for it.
func (m *Machine) carryOn() { m.playing = m }

// spend counts steps, and halts the play or the excursion that has used up its own.
func (m *Machine) spend(steps int) {
	m.steps += steps
	m.scout.spend(steps)
	switch e := m.excursion; {
	case m.steps > m.maxSteps:
		m.noteHuge()
		m.record.Cut = true
		m.halt()
	case m.scout.givenUp():
		m.halt()
	case m.script.isOver(m):
		m.record.Cut = m.record.Cut || m.script.patience > 1 && m.isWithin(m.script.keeper)
		m.reached()
		m.halt()
	case m.abridged.isOver(m) && !m.halted:
		m.abridged.cut, m.halted, m.dead = true, true, true
	case e != nil && m.steps > e.until && len(m.record.Sends) == e.sends:
		e.abandoned, m.halted, m.dead = true, true, true
	}
}

// halt ends the play.
func (m *Machine) halt() {
	if m.halted, m.dead, m.excursion = true, true, nil; m.abridged != nil {
		m.abridged.cut = false
	}
}

// Now returns the play's time.
func (m *Machine) Now() value.Num { return value.Exactly(m.clock).Plus(value.Clock) }

func (m *Machine) note(e effect.Event) { m.trail = m.trail.Then(e) }

func (m *Machine) place(pos ir.Pos) effect.Place { return effect.Place{Scope: m.scope, Pos: pos} }

func (m *Machine) mark(mark *effect.Mark) {
	m.note(mark)
	if m.attempt != nil {
		m.script.Marks = append(m.script.Marks, mark)
	}
}

// end ends the current way.
func (m *Machine) end() {
	m.reached()
	m.dead = true
	m.dropped++
}

func numberOf(s *effect.Send) int32 {
	if s == nil {
		return 0
	}
	return s.Number
}

// scopeOfCall returns the scope of the innermost call.
func (m *Machine) scopeOfCall() *effect.Scope {
	if len(m.calls) == 0 {
		return m.scope
	}
	return m.calls[len(m.calls)-1].scope
}
