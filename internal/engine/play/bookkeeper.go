package play

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
	"github.com/ratelint/ratelint/internal/engine/wire"
)

// A bookkeeper writes a world's ledger. A nil one does nothing.
type bookkeeper struct {
	Ledger
	open    *Footprint              // of the root that is being played
	spares  map[value.ID]*Footprint // of an earlier run, that still hold
	spared  []*Footprint
	covered map[value.ID]bool       // by those
	entries map[value.ID]bool       // of the topics
	heaps   map[value.Heap]value.ID // their fingerprints
}

// KeepLedger has the world write a ledger. It will not play the roots that have one of the given footprints.
func (w *World) KeepLedger(spares map[value.ID]*Footprint) {
	w.books = &bookkeeper{
		Ledger: Ledger{Footprints: map[value.ID]*Footprint{}, Builds: map[value.ID]*Footprint{}, Published: map[value.ID]value.ID{}},
		spares: spares, covered: map[value.ID]bool{}, entries: map[value.ID]bool{}, heaps: map[value.Heap]value.ID{},
	}
}

// spare starts the footprint of a root, or goes on with that of the root which made it.
// It reports whether an earlier run's footprint stands in for the play.
func (b *bookkeeper) spare(root *Root) bool {
	if b == nil {
		return false
	}
	if root.footprint != nil {
		b.open = root.footprint
		return false
	}
	key, certain := b.keyOf(*root)
	if earlier := b.spares[key]; earlier != nil && certain {
		b.Footprints[key], b.spared = earlier, append(b.spared, earlier)
		maps.Copy(b.covered, earlier.Covers)
		return true
	}
	b.open = newFootprint()
	b.open.Pinned = !certain || wire.IsProgram(root.Func)
	b.Footprints[key], root.footprint = b.open, b.open
	return false
}

func (b *bookkeeper) keyOf(root Root) (key value.ID, certain bool) {
	variables, known := b.heaps[root.heap]
	if !known {
		variables = root.heap.FingerprintAll()
		b.heaps[root.heap] = variables
	}
	start := value.Tuple{value.Text(root.Func.Symbol), value.Bool(root.Supplied)}
	if root.closure != nil {
		start = append(start, root.closure)
	}
	given := root.heap.Fingerprint(start)
	key = value.Mix(variables, given)
	for _, at := range root.Through {
		key = value.Mix(key, siteID(at))
	}
	for b.Footprints[key] != nil { // as when two programs set up one command alike
		key++
	}
	return key, variables != 0 && given != 0
}

func (b *bookkeeper) current() *Footprint {
	if b == nil {
		return nil
	}
	return b.open
}

// openBuild gives a constructor or an initialiser a footprint of its own, since many roots use what it makes.
func (b *bookkeeper) openBuild(builder *ir.Func) (done func()) {
	if b == nil {
		return func() {}
	}
	outer, id := b.open, buildID(builder.Symbol)
	if b.Builds[id] == nil {
		b.Builds[id] = newFootprint()
	}
	b.open = b.Builds[id]
	return func() {
		if b.open = outer; b.Builds[id].Pinned {
			outer.pin()
		}
	}
}

func (b *bookkeeper) readBuilds(builders ...string) {
	if b != nil {
		for _, symbol := range builders {
			b.open.read(buildID(symbol))
		}
	}
}

// covers reports whether a root that was spared has covered something.
func (b *bookkeeper) covers(id value.ID) bool { return b != nil && b.covered[id] }

// publish adds to a topic, whatever the order and however often.
func (b *bookkeeper) publish(topic value.ID, v value.Value, heap value.Heap) {
	if b == nil {
		return
	}
	id := heap.Fingerprint(v)
	sum, known := b.Published[topic]
	switch entry := value.Mix(topic, id); {
	case id == 0 || known && sum == 0:
		b.Published[topic] = 0
	case !b.entries[entry]:
		b.entries[entry], b.Published[topic] = true, sum+id
	}
}

// isShared reports whether a limiter or a channel is one that roots may change for each other.
func isShared(gate *effect.Gate) bool { return gate != nil && gate.Born == 0 && gate.Scope != nil }

func (b *bookkeeper) readGate(gate *effect.Gate) {
	if b != nil && isShared(gate) {
		b.open.read(gateTopic(gate))
	}
}

func (b *bookkeeper) changeGate(gate *effect.Gate, change value.Value) {
	if b != nil && isShared(gate) {
		b.open.pin()
		b.publish(gateTopic(gate), change, value.Heap{})
	}
}

// CloseLedger returns the ledger, unless the run was long: what a root gets then depends on all before it.
// It also fails if a spared root has read something that is not as an earlier ledger has it.
func (w *World) CloseLedger(earlier *Ledger) (*Ledger, bool) {
	b := w.books
	b.open = nil
	for _, f := range b.spared {
		w.Steps -= f.Steps
	}
	for _, library := range earlier.Libraries { // an edit may have added to what spared roots look up
		w.newMachine(0).playInitialisers(library)
	}
	w.publishWiring()
	b.Libraries = slices.Sorted(maps.Keys(w.registry.searched))
	changed := b.changedSince(earlier)
	for id, build := range earlier.Builds { // those that only spared roots need
		b.Builds[id] = cmp.Or(b.Builds[id], build)
	}
	return &b.Ledger, !w.isLong() && !slices.ContainsFunc(b.spared, func(f *Footprint) bool { return f.readsAny(changed) })
}

func (w *World) publishWiring() {
	for name, example := range w.wired {
		w.books.publish(typeTopic(name), example, value.Heap{})
	}
	for i, marks := range []map[*ir.Func]bool{w.narrow, w.shielded} {
		for f, set := range marks {
			w.books.publish(middlewareTopic, value.Tuple{value.Exactly(i), value.Text(f.Symbol), value.Bool(set)}, value.Heap{})
		}
	}
}
