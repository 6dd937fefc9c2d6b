package value

import (
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// Lasting returns the objects that outlive a play: those that the results, or
// the objects from before the play, lead to.
func (h Heap) Lasting(results Value) map[*Object]bool {
	r := reach{h, map[*Object]bool{}}
	r.value(results)
	r.older(h.root)
	return r.seen
}

type reach struct {
	heap Heap
	seen map[*Object]bool
}

func (r reach) older(n *node) {
	switch {
	case n == nil:
	case n.object == nil:
		for _, child := range n.children {
			r.older(child)
		}
	case n.object.Born == 0:
		r.value(n.content)
	}
}

func (r reach) object(o *Object) {
	if !r.seen[o] && !o.isUncopied() {
		r.seen[o] = true
		r.value(r.heap.Content(o))
	}
}

func (r reach) value(v Value) {
	switch v := v.(type) {
	case Ptr:
		r.object(v.Object)
	case Slice:
		r.object(v.Array)
	case Iface:
		r.value(v.Value)
	case Choice:
		r.value(Tuple(v.Alts))
	case *Closure:
		r.value(Tuple(v.Bindings))
	case *Record:
		r.value(v.Rest)
		for _, e := range v.Entries {
			r.value(e.Value)
		}
	case Tuple:
		for _, e := range v {
			r.value(e)
		}
	}
}

// wiringDepth is how many pointers deep [Heap.HoldsWiring] looks.
const wiringDepth = 3

// HoldsWiring reports whether v holds what a request may depend on: code, a limiter, a time, a setting's default or part of a URL.
func (h Heap) HoldsWiring(v Value) bool { return h.holdsWiring(v, wiringDepth) }

func (h Heap) holdsWiring(v Value, depth int) bool {
	switch v := v.(type) {
	case *Closure, *Native, Choice:
		return true
	case Iface:
		_, isText := v.Value.(Str)
		return !isText && v.Type.Kind != ir.IntKind
	case Num:
		return v.Origin.Has(Unit|Override) && v.Bounded()
	case Str:
		return v.Origin.Has(Override) || slices.ContainsFunc(v.Parts, func(p Part) bool { return len(p.Alts) > 0 || strings.ContainsAny(p.Text, "/?=") })
	case Ptr:
		return v.Object.Resource != nil || depth > 0 && h.holdsWiring(h.Load(v), depth-1)
	case Slice:
		return depth > 0 && h.holdsWiring(h.Content(v.Array), depth-1)
	case Tuple:
		return slices.ContainsFunc(v, func(e Value) bool { return h.holdsWiring(e, depth) })
	case *Record:
		return h.holdsWiring(v.Rest, depth) || slices.ContainsFunc(v.Entries, func(e Entry) bool { return h.holdsWiring(e.Value, depth) })
	}
	return false
}
