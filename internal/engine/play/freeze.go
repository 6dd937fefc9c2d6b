package play

import (
	"cmp"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// freeze makes what a play allocated part of the world, with its content in
// the first of the heaps that has it. It returns the play's changes to what was
// there before. What a program built stands for unknown values of the same types.
func (w *World) freeze(heaps []value.Heap, program bool) (changes value.Heap) {
	seen := value.Visited{}
	var made []*value.Object
	births := map[*value.Object]int{}
	for i, heap := range heaps {
		heap.Each(seen, func(o *value.Object, content value.Value) {
			state := value.Unknown{ID: value.Mix(o.ID, 1), Origin: value.Origin{Sources: value.Shared}}
			if o.Born == 0 {
				if _, isVariable := o.Resource.(*global); i == 0 && (isVariable || o.Type != nil) && !value.IsZero(content).Is(1) {
					changes = changes.Set(o, w.running(o, content, heap, state))
				}
				return
			}
			made, births[o] = append(made, o), o.Born
			o.Init, o.Born = w.running(o, content, heap, state), 0
			if gate, ok := o.Resource.(*effect.Gate); ok {
				gate.Outlive()
			}
		})
	}
	if program {
		// In the order of the code, and not that of their identities, which any edit changes.
		slices.SortStableFunc(made, func(a, b *value.Object) int { return cmp.Compare(births[a], births[b]) })
		for _, o := range made {
			w.noteInstance(o)
		}
	}
	return changes
}

// running returns what an object may hold once the program has been running
// for a while. Its wiring stays, and its state becomes unknown.
func (w *World) running(o *value.Object, content value.Value, heap value.Heap, state value.Unknown) value.Value {
	r, isRecord := content.(*value.Record)
	isStruct := o.Type != nil && o.Type.Kind == ir.StructKind
	switch {
	case isRecord && o.Type == nil && len(r.Entries) == 0 && !r.Open(): // an empty map
		return state
	case content == nil && o.Type != nil && !isStruct && o.Type.Kind != ir.IntKind:
		return state
	case content == nil && isStruct && w.program.Program[o.Type.Pkg] != nil:
		content = new(value.Record)
	case !isRecord || !slices.ContainsFunc(r.Entries, func(e value.Entry) bool { return e.Field != nil && w.program.Program[e.Field.Pkg] != nil }):
		return content
	}
	return settle(content.(*value.Record), state, func(e value.Entry) bool {
		p, isPointer := e.Value.(value.Ptr)
		_, isText := e.Value.(value.Str)
		return value.IsCode(e.Value) || isPointer && p.Object.Resource == nil && (e.Field.Kind != ir.MapKind || holdsOnlyCode(heap.Load(p))) || isText && !value.IsZero(e.Value).Is(1)
	})
}

// holdsOnlyCode reports whether a map is a registry: it has functions or implementations, under known keys.
func holdsOnlyCode(content value.Value) bool {
	r, ok := content.(*value.Record)
	return ok && len(r.Entries) > 0 && !slices.ContainsFunc(r.Entries, func(e value.Entry) bool { return e.Vague() || !value.IsCode(e.Value) })
}

// settle allows for what other code may later assign to a struct's fields. A setting's default stays, and so does what keeps says.
func settle(r *value.Record, state value.Unknown, keeps func(value.Entry) bool) *value.Record {
	out := &value.Record{Entries: slices.Clone(r.Entries), Rest: r.Rest}
	if !r.Open() {
		rest := state
		rest.Only = ir.Setters
		out.Rest = rest
	}
	var j value.Joiner
	for i, e := range r.Entries {
		part := state.Derive(value.Hash(e.Name))
		inner, nested := e.Value.(*value.Record)
		switch {
		case e.Field == nil:
		case nested && slices.ContainsFunc(inner.Entries, func(e value.Entry) bool { return e.Field != nil }):
			out.Entries[i].Value = settle(inner, part, keeps)
		case e.Field.Writers&ir.Setters != 0 && !e.LacksUnit() && !value.OriginOf(e.Value).Has(value.Override) && !keeps(e):
			out.Entries[i].Value = j.Join(e.Value, part)
		}
	}
	return out
}

// noteInstance lets an object that a program built stand for the unknown ones of its type.
func (w *World) noteInstance(o *value.Object) {
	r, filled := o.Init.(*value.Record)
	if !filled || o.Type == nil || len(r.Entries) == 0 || w.program.Program[o.Type.Pkg] == nil {
		return
	}
	named := w.program.Type(o.Type.Pkg, o.Type.ID)
	// Plain data is built anew, and otherwise, wherever it is needed.
	if named == nil || !slices.ContainsFunc(named.Methods, func(m ir.MethodRef) bool {
		method := w.program.Func(m.Pkg, m.Symbol)
		return method != nil && !method.Effects.Inert()
	}) {
		return
	}
	w.wire(o.Type.ID, r)
}

// wire adds a value to those that stand for the unknown ones of a type.
func (w *World) wire(typeName string, content value.Value) {
	if earlier := w.wired[typeName]; earlier != nil {
		content = new(value.Joiner).Join(earlier, content)
	}
	w.wired[typeName] = content
	w.books.current().pin()
}
