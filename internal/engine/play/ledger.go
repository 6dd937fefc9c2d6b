package play

import (
	"maps"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A Ledger records what each root's play depended on, so that a run after an edit can spare the roots that the edit cannot reach.
type Ledger struct {
	// Footprints are by the root's function and all that it starts from.
	Footprints map[value.ID]*Footprint
	// Builds are those of constructors and initialisers.
	Builds map[value.ID]*Footprint
	// Published holds the fingerprints of what roots leave for each other, by topic; 0 if one cannot be taken.
	Published map[value.ID]value.ID
	// Libraries are those whose settings were looked up by name.
	Libraries []string
}

// Untouched returns the footprints that are not pinned, and that have read neither the edited packages nor a function that leads to them.
func (l *Ledger) Untouched(edited []string, leading map[*ir.Func]bool) map[value.ID]*Footprint {
	touched := map[value.ID]bool{}
	for _, path := range edited {
		touched[codeID(path)] = true
	}
	for f := range leading {
		touched[value.Hash(f.Symbol)] = true
	}
	l.spread(touched)
	untouched := maps.Clone(l.Footprints)
	maps.DeleteFunc(untouched, func(_ value.ID, f *Footprint) bool { return f.Pinned || f.readsAny(touched) })
	return untouched
}

// changedSince returns the topics that may differ from an earlier ledger's, and the builds that have read them.
func (l *Ledger) changedSince(earlier *Ledger) map[value.ID]bool {
	changed := map[value.ID]bool{}
	for _, topics := range []map[value.ID]value.ID{l.Published, earlier.Published} {
		for topic := range topics {
			if l.Published[topic] == 0 || l.Published[topic] != earlier.Published[topic] {
				changed[topic] = true
			}
		}
	}
	earlier.spread(changed)
	return changed
}

// spread adds to a set the builds that have read some of it.
func (l *Ledger) spread(ids map[value.ID]bool) {
	for count := -1; count != len(ids); {
		count = len(ids)
		for id, build := range l.Builds {
			if build.readsAny(ids) {
				ids[id] = true
			}
		}
	}
}

// A Footprint is that of a root, with the function values that it hands on unless it is a program.
type Footprint struct {
	Reads  map[value.ID]bool // functions, packages, builds and topics
	Covers map[value.ID]bool // the functions and calls that need no play of their own after it
	Steps  int
	// Pinned is set if it has to be played in every run: other roots rely on it, or it starts from what has no fingerprint.
	Pinned bool
	// Loud is set if it has findings, or was cut short.
	Loud bool
}

func (f *Footprint) readsAny(ids map[value.ID]bool) bool {
	for id := range f.Reads {
		if ids[id] {
			return true
		}
	}
	return false
}

func newFootprint() *Footprint {
	return &Footprint{Reads: map[value.ID]bool{}, Covers: map[value.ID]bool{}}
}

func (f *Footprint) read(id value.ID) {
	if f != nil {
		f.Reads[id] = true
	}
}

func (f *Footprint) cover(id value.ID) {
	if f != nil {
		f.Covers[id] = true
	}
}

func (f *Footprint) pin() {
	if f != nil {
		f.Pinned = true
	}
}

func (f *Footprint) notePlayed(root *ir.Func, steps int) {
	if f != nil {
		f.Steps, f.Covers[rootID(root)] = f.Steps+steps, true
	}
}

// MarkLoud records that the root has findings, or was cut short.
func (r Root) MarkLoud() {
	if r.footprint != nil {
		r.footprint.Loud = true
	}
}

// These name what a footprint reads and covers, and what is published. A function goes by the hash of its symbol.

const middlewareTopic value.ID = 1

func typeTopic(name string) value.ID       { return value.Mix(2, value.Hash(name)) }
func settingTopic(key string) value.ID     { return value.Mix(3, value.Hash(key)) }
func gateTopic(gate *effect.Gate) value.ID { return value.Mix(4, value.Hash(gate.Scope.Func.Symbol)) }
func codeID(pkg string) value.ID           { return value.Mix(5, value.Hash(pkg)) }
func buildID(builder string) value.ID      { return value.Mix(6, value.Hash(builder)) }
func rootID(f *ir.Func) value.ID           { return value.Mix(7, value.Hash(f.Symbol)) }

func siteID(at effect.Site) value.ID {
	return value.Mix(codeID(at.Package.Path), value.Mix(value.ID(at.Pos.File), value.ID(at.Pos.Line)<<32|value.ID(at.Pos.Col)))
}
