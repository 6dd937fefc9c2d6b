package play

import (
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
	"github.com/ratelint/ratelint/internal/engine/wire"
)

// A Root is a function that is played with unknown arguments.
type Root struct {
	Func *ir.Func
	// Supplied is set if it has callers that are not played, and that may pass
	// it clients and options of their own.
	Supplied bool
	// From is where another root made it, if it is a function value.
	From effect.Place
	// Through holds the calls in it whose requests are wanted, if not all are.
	Through []effect.Site
	// Imported, if set, reports whether an importer of its package will be played too. The function
	// values that hold only other packages' code are then left to that, and not played at each level.
	Imported func() bool

	closure   *value.Closure
	heap      value.Heap
	footprint *Footprint // that of the root which made it, unless that is a program
	then      []*ir.Func // what a build plays after it
}

// A madeClosure is a function value that may send, and the heap when it was made.
type madeClosure struct {
	closure *value.Closure
	at      effect.Place
	heap    value.Heap
}

// maxCallbacks bounds the function values that one root hands on.
const maxCallbacks = 2_000

// Tell plays a root, and gives its story to judge. It then does the same for
// the function values that the root made and nothing in view called, such as
// a server's handlers or a command line's actions, in the program that it built.
func (w *World) Tell(root Root, judge func(Root, *effect.Story)) {
	if root.Func.Traits&ir.Main == 0 && root.closure == nil {
		root.heap = w.heaps[root.Func.Package()]
	}
	told, home, imported := map[value.ID]bool{}, root.Func.Package(), root.Imported
	isLeftToImporter := func(made Root) bool {
		return imported != nil && !w.holdsCodeOf(home, made.closure, made.heap, identifyDepth) && imported()
	}
	for work := []Root{root}; len(work) > 0 && len(told) < maxCallbacks; work = work[1:] {
		root := work[0]
		if root.closure != nil {
			id := w.identify(root.closure, root.heap, identifyDepth)
			if w.isCalled(root.closure, id) || told[id] || w.repeatsRoot(root.Func) || isLeftToImporter(root) {
				continue
			}
			told[id] = true
		}
		if w.books.spare(&root) {
			continue
		}
		w.forgetEpisodes()
		m, left := w.newMachine(w.stepsFor(root)), w.Steps
		w.roots[root.Func] = true
		delete(w.unplayed, root.Func)
		judge(root, m.story(root))
		root.footprint.notePlayed(root.Func, left-w.Steps)
		for _, next := range m.handOn(root) {
			if next.Func.Traits&ir.Transport != 0 {
				w.transports = append(w.transports, next)
			} else {
				work = append(work, next)
			}
		}
	}
}

// isCalled reports whether a play has called a function value since it was handed on.
func (w *World) isCalled(closure *value.Closure, id value.ID) bool {
	caller, called := w.called[closure]
	id = value.Mix(id, value.Hash("called"))
	caller.cover(id)
	return called || w.books.covers(id)
}

func (w *World) noteVisited(at effect.Site) {
	if w.visited[at] = true; w.books != nil {
		w.books.open.cover(siteID(at))
	}
}

// Missed returns the calls of sending functions that a function makes, and that no play has come to.
// Its callers in view may seem to rule them out, as by a key that is never loaded.
func (w *World) Missed(f *ir.Func) (missed []effect.Site) {
	if w.roots[f] || w.books.covers(rootID(f)) {
		return nil // it has been played with nothing known of its callers
	}
	for in, callee := range f.Calls() {
		at := effect.Site{Package: f.Package(), Pos: in.Pos}
		if target := w.target(callee).fn; target != nil && target.Package().Own && target.Effects&ir.Sends != 0 && !w.visited[at] && !w.books.covers(siteID(at)) {
			missed = append(missed, at)
		}
	}
	return missed
}

// IdleTransport returns a transport that a root built and that no play has sent
// through, if one is left. A library that is not in view may do so.
func (w *World) IdleTransport() (Root, bool) {
	for len(w.transports) > 0 {
		root := w.transports[0]
		if w.transports = w.transports[1:]; !w.Covered(root.Func) {
			return root, true
		}
	}
	return Root{}, false
}

func (m *Machine) story(root Root) *effect.Story {
	m.Heap, m.activations = root.heap, map[*effect.Scope]*activation{}
	m.scout = m.scoutFor(root)
	if wire.IsProgram(root.Func) && !m.isLong() {
		m.useProgramsShortcuts()
		defer m.shareShortcuts()
	}
	story := &effect.Story{Entry: root.Func, Play: *m.play(root), Encore: m.encore, Heeds: m.heeds, Through: root.Through}
	if m.scout.givenUp() {
		m.noteEntered(m.routine(root.Func))
	}
	if m.repay(m.scout); story.Cut {
		m.lost += m.steps
	}
	if root.Func.Traits&ir.Serves != 0 {
		m.books.current().read(middlewareTopic)
	}
	story.Crowded = root.Func.Traits&ir.Serves != 0 && !m.shielded[root.Func] && !m.program.LimitsVisitors(root.Func.Package(), m.narrow)
	left := m.Steps
	story.Replay = func(send *effect.Send, r effect.Reply) *effect.Episode {
		episode := &effect.Episode{Reply: r, Play: effect.Play{Cut: true}}
		if m.Steps > 0 || root.Func.Effects&ir.Sends != 0 && left-m.Steps < minReplaySteps {
			episode = m.replay(story, send, r)
		}
		story.Cut = story.Cut || episode.Cut && !episode.Retried()
		return episode
	}
	return story
}

// play calls a root.
func (m *Machine) play(root Root) *effect.Play {
	entry := root.Func
	args := m.unknownArgs(root)
	bindings := args[entry.Params:]
	if root.closure != nil {
		bindings = root.closure.Bindings
	}
	m.entry, m.scope = entry, &effect.Scope{Func: entry, Call: true}
	m.noteKept(m.run(m.routine(entry), args[:entry.Params], bindings))
	m.probe()
	m.useReceiver(entry)
	return m.finish()
}

func (m *Machine) finish() *effect.Play {
	if !m.dead {
		m.record.End = m.trail
		m.reached()
	}
	m.resumePostponed()
	m.Steps -= m.steps - m.start
	return &m.record
}

// noteKept marks the limiters that outlive the root.
func (m *Machine) noteKept(results value.Value) {
	if !slices.ContainsFunc(m.record.Gates, func(g *effect.Gate) bool { return g.Born != 0 }) {
		return
	}
	for o := range m.Heap.Lasting(results) {
		if gate, ok := o.Resource.(*effect.Gate); ok {
			gate.Kept = true
		}
	}
}

func (w *World) unknownArgs(root Root) []value.Value {
	f := root.Func
	var supplied value.Source
	if root.Supplied {
		supplied = value.Supplied
		if w.open || w.program.TransportsWait(f.Package()) {
			supplied |= value.Foreign
		}
	}
	args := make([]value.Value, f.Params+f.Free)
	for i := range args {
		u := value.Unknown{ID: value.Mix(value.Hash(f.Symbol), value.ID(i)), Origin: value.Origin{Sources: supplied}}
		if i < f.Params && (i > 0 || f.Traits&ir.Method == 0) {
			u.Origin.Sources |= value.Param
		}
		args[i] = u
	}
	if f.Traits&ir.Optioned != 0 && !root.Supplied {
		args[f.Params-1] = nil // as shipped, there are no options
	}
	return args
}

// noteClosure remembers a function value, in case nothing in view calls it.
func (f *frame) noteClosure(pos ir.Pos, closure *value.Closure) {
	if fn := f.program.Func(closure.Pkg, closure.Symbol); !f.replays && fn != nil && fn.Traits&ir.Yield == 0 && fn.Package().Own {
		if f.made = append(f.made, madeClosure{closure, f.place(pos), f.Heap}); f.program.IsLimiting(fn) {
			f.noteMiddleware(fn, captured(closure, f.Heap))
		}
	}
}

// uncalled returns the function values that the play made and never called, the latest first: a wrapper is made after what it wraps.
func (m *Machine) uncalled() []madeClosure {
	var left []madeClosure
	for _, made := range slices.Backward(m.made) {
		if !m.ran[m.program.Func(made.closure.Pkg, made.closure.Symbol)] {
			left = append(left, made)
		}
	}
	return left
}

// handOn returns the roots that a played root leaves behind. What it built now outlives any play.
func (m *Machine) handOn(root Root) []Root {
	left := m.uncalled()
	traits := func(made madeClosure) ir.Traits { return m.program.Func(made.closure.Pkg, made.closure.Symbol).Traits }
	sends := func(made madeClosure) bool { return m.maySend(made.closure, made.heap, identifyDepth) }
	// A handler may call a function that was only stored, as through a bus's list of subscribers.
	stored := slices.ContainsFunc(left, func(made madeClosure) bool { return traits(made)&(ir.Serves|ir.Transport) == 0 && sends(made) })
	left = slices.DeleteFunc(left, func(made madeClosure) bool { return !sends(made) && (!stored || traits(made)&ir.Serves == 0) })
	program := wire.IsProgram(root.Func)
	if len(left) == 0 && !program {
		return nil
	}
	heaps := []value.Heap{m.settled.Heap}
	for _, made := range left {
		heaps = append(heaps, made.heap)
	}
	heap := m.freeze(heaps, program)
	if program {
		for fn := range m.ran {
			m.heaps[fn.Package()] = heap
		}
	}
	roots := make([]Root, len(left))
	for i, made := range left {
		roots[i] = Root{Func: m.program.Func(made.closure.Pkg, made.closure.Symbol), From: made.at.Detached(), closure: made.closure, heap: heap}
		if !program {
			roots[i].footprint = root.footprint
		}
	}
	return roots
}

// identifyDepth is how many wrappers deep function values are told apart.
const identifyDepth = 4

// captured returns the functions and implementations that a closure holds in variables.
func captured(closure *value.Closure, heap value.Heap) []value.Value {
	var held []value.Value
	for _, v := range closure.Bindings {
		if p, ok := v.(value.Ptr); ok {
			v = heap.Load(p)
		}
		if value.IsCode(v) {
			held = append(held, v)
		}
	}
	return held
}

// maySend reports whether a function value, or one that it wraps, can lead to a request.
func (w *World) maySend(closure *value.Closure, heap value.Heap, depth int) bool {
	fn := w.program.Func(closure.Pkg, closure.Symbol)
	if fn == nil || w.program.Sends(fn) {
		return fn != nil
	}
	return depth > 0 && fn.Effects&ir.Dynamic != 0 && slices.ContainsFunc(captured(closure, heap), func(v value.Value) bool {
		inner, ok := value.Unwrap(v).(*value.Closure)
		return !ok && fn.Traits&(ir.Serves|ir.Wrapper) != 0 || ok && w.maySend(inner, heap, depth-1)
	})
}

// holdsCodeOf reports whether a function value, or one that it wraps, is a package's.
func (w *World) holdsCodeOf(pkg *ir.Package, closure *value.Closure, heap value.Heap, depth int) bool {
	return closure.Pkg == pkg.Path || depth > 0 && slices.ContainsFunc(captured(closure, heap), func(v value.Value) bool {
		return slices.ContainsFunc(value.Alternatives(v), func(alt value.Value) bool {
			inner, isFunc := value.Unwrap(alt).(*value.Closure)
			boxed, isBoxed := alt.(value.Iface)
			return isBoxed && boxed.Type.Pkg == pkg.Path || isFunc && w.holdsCodeOf(pkg, inner, heap, depth-1)
		})
	})
}

// identify tells function values apart by their code and by the code that they hold.
func (w *World) identify(closure *value.Closure, heap value.Heap, depth int) value.ID {
	id := value.Hash(closure.Symbol)
	for _, v := range captured(closure, heap) {
		if inner, ok := value.Unwrap(v).(*value.Closure); ok && depth > 0 {
			id = value.Mix(id, w.identify(inner, heap, depth-1))
		} else {
			id = value.Mix(id, codeOf(v))
		}
	}
	return id
}
