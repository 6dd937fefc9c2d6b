package play

import (
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A routine is a function, with what its plays so far have shown of it.
type routine struct {
	*ir.Func
	id     value.ID
	consts []value.Value // nil until it is played
	keys   []*value.Key  // of its package's fields, each nil until it is needed
	sides  [][2]sideInfo // by block; nil until one is needed

	running int  // how many of its calls have yet to return
	entered bool // some play has run it to its end
	shortcuts
	others shortcuts  // during a program's play, those of other roots; else those of programs
	reader *Footprint // the latest
}

func (w *World) routine(f *ir.Func) *routine {
	r := w.routines[f]
	if r == nil {
		pkg := f.Package()
		if w.fields[pkg] == nil {
			w.fields[pkg] = make([]*value.Key, len(pkg.Fields))
		}
		r = &routine{Func: f, id: value.Hash(f.Symbol), keys: w.fields[pkg]}
		w.routines[f] = r
	}
	if footprint := w.books.current(); footprint != r.reader {
		r.reader = footprint
		if footprint.read(r.id); f.Traits&ir.Wrapper == 0 { // each package that needs a wrapper has the same
			footprint.read(codeID(f.Package().Path))
		}
	}
	return r
}

// named returns one of the program's types, or nil.
func (w *World) named(pkg, name string) *ir.Named {
	if footprint := w.books.current(); footprint != nil {
		footprint.read(codeID(pkg))
	}
	return w.program.Type(pkg, name)
}

// Entered reports whether some play has run a function to its end.
func (w *World) Entered(f *ir.Func) bool {
	r := w.routines[f]
	return r != nil && r.entered
}

// noteEntered records that a function needs no play of its own.
func (w *World) noteEntered(r *routine) {
	if !r.entered {
		r.entered = true
		delete(w.unplayed, r.Func)
	}
	if !r.Effects.Inert() {
		w.books.current().cover(r.id)
	}
}

// Covered is [World.Entered], but counts the roots that were spared too.
func (w *World) Covered(f *ir.Func) bool { return w.Entered(f) || w.books.covers(value.Hash(f.Symbol)) }

// constants returns the values of a function's constants.
func (w *World) constants(r *routine) []value.Value {
	if r.consts == nil {
		r.consts = make([]value.Value, len(r.Consts))
		for i, c := range r.Consts {
			r.consts[i] = w.constant(c)
		}
	}
	return r.consts
}

func (w *World) constant(c ir.Const) value.Value {
	switch c.Kind {
	case ir.NumberConst:
		n := value.Exactly(c.Number)
		if c.HasUnit {
			n = n.Plus(value.Unit)
		}
		if c.Truncated {
			n = n.Plus(value.Truncated)
		}
		return n
	case ir.TextConst:
		return value.Text(c.Text)
	case ir.FuncConst:
		return &value.Closure{Symbol: c.Text, Pkg: c.Pkg}
	case ir.GlobalConst, ir.ErrorGlobalConst:
		return value.Ptr{Object: w.global(c)}
	}
	return nil
}
