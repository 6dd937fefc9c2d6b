package play

import (
	"math"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// GateOf returns the limiter, ticker or channel that v points to, or nil.
func GateOf(v value.Value) *effect.Gate {
	if p, ok := value.Unwrap(v).(value.Ptr); ok {
		gate, _ := p.Object.Resource.(*effect.Gate)
		return gate
	}
	return nil
}

// NewGate allocates a limiter, ticker or channel. The content of the first two is their interval.
func (c *Call) NewGate(gate *effect.Gate, content value.Value) value.Ptr {
	p := c.New(content)
	gate.Place, gate.ID, gate.Born = c.Place(), p.Object.ID, p.Object.Born
	p.Object.Resource = gate
	if gate.Kind == effect.RateLimiter {
		gate.Idle = c.Flags&ir.Idle != 0
		c.record.Gates = append(c.record.Gates, gate)
	}
	return p
}

// GateAt returns a gate for a variable that needs no constructor, or that is not in view.
func GateAt(v value.Value, kind effect.GateKind, size value.Num) *effect.Gate {
	if gate := GateOf(v); gate != nil {
		return gate
	}
	p := value.ToPtr(v)
	return &effect.Gate{ID: value.IDOf(p), Born: p.Object.Born, Kind: kind, Size: size}
}

// Resize changes a limiter's burst, for later roots too.
func (c *Call) Resize(gate *effect.Gate, size value.Num) {
	gate.Size = size
	c.books.changeGate(gate, size)
}

// Wait records a wait, and lets the time pass.
func (c *Call) Wait(w *effect.Wait) {
	w.Place, w.Made, w.Lock, w.Stamp = c.chooser(w), c.Place(), c.lock, c.lastLock
	if last, ok := c.lastEvent().(*effect.Wait); ok && w.Kind == effect.Unseen && last.Kind == effect.Unseen {
		return
	}
	c.books.readGate(w.Gate)
	c.note(w)
	if w.Kind != effect.Unseen {
		c.record.Waits = append(c.record.Waits, w)
	} else {
		c.unseenWaits = c.steps
	}
	passes := w.Kind == effect.Sleep || w.Kind == effect.Limiter && w.Gate.Kind == effect.Ticker
	if passes && w.For.Bounded() && w.For.Hi > 0 {
		c.clock += w.For.Hi
	}
}

func (m *Machine) lastEvent() effect.Event {
	if m.trail == nil {
		return nil
	}
	return m.trail.Event
}

// Sleep records a wait of a given length.
func (c *Call) Sleep(d value.Num) { c.Wait(&effect.Wait{Kind: effect.Sleep, For: d}) }

// Hold records that a slot of a semaphore, pool or mutex is taken.
func (c *Call) Hold(gate *effect.Gate) {
	c.mark(&effect.Mark{Place: c.Place(), Kind: effect.Held, Gate: gate})
}

// Lock records that a mutex is held; with nil, that it no longer is.
func (c *Call) Lock(mutex *effect.Gate) {
	if c.lock = mutex; mutex != nil {
		c.lastLock = mutex
	}
}

// Release records when a goroutine that only waits lets go of a lock or a group that another is waiting for:
//
//	gate.Lock()
//	time.AfterFunc(pause, gate.Unlock)
func (c *Call) Release(of value.Value) {
	if task := c.task; task != nil && c.clock > task.state.clock && c.last.number <= task.state.last.number {
		c.Heap = c.Heap.Set(releaseOf(of), value.Max(c.Now(), value.ToNum(c.Heap.Content(releaseOf(of)))))
	}
}

// Await waits for the time at which a lock or a group is released, if that lies ahead.
func (c *Call) Await(of value.Value) {
	if left := value.ToNum(c.Heap.Content(releaseOf(of))).Hi - c.clock; left > 0 {
		c.Sleep(value.Exactly(left).Plus(value.Unit))
	}
}

func releaseOf(v value.Value) *value.Object {
	return &value.Object{ID: value.Mix(value.IDOf(v), value.Hash("released"))}
}

// Holds reports whether this goroutine has taken a mutex.
func (c *Call) Holds() bool { return c.lock != nil }

func (f *frame) execChannel(in *ir.Instr, x value.Value) value.Value {
	c := &Call{Machine: f.Machine, Pos: in.Pos}
	switch in.Op {
	case ir.MakeChan:
		return c.NewGate(&effect.Gate{Kind: effect.Channel, Size: value.ToNum(x)}, nil)
	case ir.Send:
		c.put(x, f.get(in.Args[1]))
		return nil
	default:
		v, ok := c.take(x, in.Flags&ir.Signal != 0, false)
		if in.Flags&ir.CommaOK != 0 {
			return value.Tuple{v, ok}
		}
		return v
	}
}

func (c *Call) put(channel, v value.Value) {
	gate := GateOf(channel)
	c.noteCollected(c.Pos, v)
	c.Enqueue(channel, v)
	if gate != nil && (!c.replays || gate.Born > c.start) { // a replay leaves the first play's record alone
		c.notePace(gate, effect.Put, &gate.PacedPuts)
		if gate.Born != 0 {
			gate.Feeds = append(gate.Feeds, c.Place())
		} else if len(gate.Feeds) == 0 {
			gate.Feeds = []effect.Place{c.Place().Detached()}
			c.books.changeGate(gate, value.True)
		}
		if c.queues == nil {
			c.queues = map[*effect.Gate][]value.Value{}
		}
		c.queues[gate], c.lastHeap = append(slices.Clip(c.queues[gate]), v), c.Heap
	}
	if gate == nil && c.attempt != nil {
		c.freed = &slot{value.IDOf(channel), c.Place().Goroutine()}
	}
	c.Wait(&effect.Wait{Kind: effect.Put, Gate: gate})
}

// A slot is a token that a goroutine has put on a channel which is not in view.
// To take it again is no wait: the channel is a semaphore, and no limiter.
type slot struct {
	channel   value.ID
	goroutine *effect.Goroutine
}

// requeued is a job that was put on a channel after a refusal. If the same code takes it again, that is a retry.
type requeued struct {
	channel value.ID
	job     value.Value
}

// Enqueue records that a job is put on a channel or a list.
func (c *Call) Enqueue(queue, job value.Value) {
	if c.attempt != nil {
		c.requeued = &requeued{value.IDOf(queue), job}
	}
}

// Peek returns the job that a list yields next: one that was put back after a refusal, or else a new one.
func (c *Call) Peek(queue value.Value) value.Value {
	if c.requeued != nil && c.requeued.channel == value.IDOf(queue) {
		return c.requeued.job
	}
	return value.Unknown{ID: c.Fresh()}
}

// A cursor is one goroutine's place in one channel. Each worker is shown the same work.
type cursor struct {
	gate      *effect.Gate
	goroutine *effect.Goroutine
}

// take receives from a channel, and returns the element and whether there was one.
func (c *Call) take(channel value.Value, signal, cancelable bool) (value.Value, value.Num) {
	gate, item := GateOf(channel), value.Unknown{ID: c.Fresh()}
	w := &effect.Wait{Kind: effect.Take, Gate: gate, Cancelable: cancelable}
	switch {
	case gate != nil && gate.Kind == effect.Ticker:
		w.Kind, w.For = effect.Limiter, value.ToNum(c.Load(channel))
	case gate != nil && gate.Kind != effect.Channel:
		w.Kind, w.For, w.Gate = effect.Sleep, value.ToNum(c.Load(channel)), nil
	case signal && c.freed != nil && *c.freed == slot{value.IDOf(channel), c.Place().Goroutine()}:
		c.freed = nil
		return item, value.True
	case signal:
		if w.Kind = effect.Token; gate != nil && (!c.replays || gate.Born > c.start) {
			c.notePace(gate, effect.Token, &gate.PacedTakes)
		}
	case c.scope.Loop != nil && !c.scope.Call:
		c.scope.Loop.Draining, c.scope.Loop.Drains = true, gate
	}
	c.Wait(w)
	switch {
	case w.Kind < effect.Take:
		return c.Now(), value.True
	case c.requeued != nil && c.requeued.channel == value.IDOf(channel) && !signal:
		job := c.requeued.job
		c.requeued, w.Requeued = nil, true
		return job, value.True
	case gate == nil || signal:
		return item, value.Maybe(item.ID, value.Origin{})
	}
	at := cursor{gate, c.Place().Goroutine()}
	if c.cursors == nil {
		c.cursors = map[cursor]int{}
	}
	if queue, i := c.queues[gate], c.cursors[at]; i < len(queue) {
		c.cursors[at]++
		return queue[i], value.Maybe(item.ID, value.Origin{})
	}
	if task := c.task; task != nil && !task.resumed && len(c.queues[gate]) == 0 && c.last.number <= task.state.last.number && c.building == nil {
		task.blocked, c.dead = true, true
	}
	return item, value.Maybe(item.ID, value.Origin{})
}

// notePace records that the channel is a limiter, if this goroutine only waits between its operations on it.
func (c *Call) notePace(gate *effect.Gate, op effect.WaitKind, pace **value.Num) {
	g := c.Place().Goroutine()
	var total value.Num
	for t := c.trail; t != nil && (g == nil || t != g.Start); t = t.Prev {
		if _, sent := t.Event.(*effect.Send); sent {
			if g != nil {
				return // a worker's own pause paces no other worker
			}
			break
		}
		w, ok := t.Event.(*effect.Wait)
		if !ok {
			continue
		}
		if w.Gate == gate {
			if w.Kind != op {
				return // the slot is handed back, as with a semaphore
			}
			break
		}
		if kind, length := w.Resolve(); kind == effect.Sleep || kind == effect.Limiter {
			if total = value.Add(total, length); repeatsWithin(c.Place(), w.Place) {
				total.Hi = math.Inf(1) // several operations follow each wait
			}
		}
	}
	// Only the turns that are played exactly show how far a timestamp moves.
	blurred := *pace != nil && !total.Bounded() && total.Origin.Has(value.Clock)
	if total.Hi > 0 && !blurred && (g == nil || len(g.Sends) == 0) {
		if *pace != nil && **pace != total {
			total = value.Num{Lo: min(total.Lo, (*pace).Lo), Hi: max(total.Hi, (*pace).Hi), Origin: total.Origin.With((*pace).Origin)}
		}
		*pace = &total
		c.books.changeGate(gate, value.Tuple{value.Exactly(int(op)), total})
	}
}

// repeatsWithin reports whether p lies in a loop that q does not.
func repeatsWithin(p, q effect.Place) bool {
	for loop := range p.Loops() {
		_, shared := q.TurnOf(loop)
		return !shared
	}
	return false
}
