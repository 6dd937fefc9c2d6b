package value

import "slices"

// A Heap maps objects to their content. It is persistent: a store returns a
// new heap that shares most of the old one, so a branch costs nothing.
type Heap struct{ root *node }

// A node of the trie is a leaf if it has an object.
type node struct {
	object   *Object
	content  Value
	children *[fanout]*node
}

const (
	fanoutBits = 3
	fanout     = 1 << fanoutBits
)

func slot(id ID, depth int) int { return int(id >> (depth * fanoutBits) % fanout) }

// Content returns what the object holds.
func (h Heap) Content(o *Object) Value {
	if content, ok := h.stored(o); ok {
		return content
	}
	return o.initial()
}

func (h Heap) stored(o *Object) (Value, bool) {
	n := h.root
	for depth := 0; n != nil && n.object == nil; depth++ {
		n = n.children[slot(o.ID, depth)]
	}
	if n != nil && n.object.ID == o.ID {
		return n.content, true
	}
	return nil, false
}

// Set returns the heap in which the object holds v.
func (h Heap) Set(o *Object, v Value) Heap {
	return Heap{h.root.with(&node{object: o, content: v}, 0)}
}

func (n *node) with(leaf *node, depth int) *node {
	if n == nil || n.object != nil && n.object.ID == leaf.object.ID {
		return leaf
	}
	children := n.spread(depth)
	i := slot(leaf.object.ID, depth)
	children[i] = children[i].with(leaf, depth+1)
	return inner(children)
}

// inner allocates a node and its children at once.
func inner(children [fanout]*node) *node {
	both := &struct {
		node
		array [fanout]*node
	}{array: children}
	both.children = &both.array
	return &both.node
}

// spread returns the children that n has, or would have as an inner node.
func (n *node) spread(depth int) (children [fanout]*node) {
	switch {
	case n == nil:
	case n.object != nil:
		children[slot(n.object.ID, depth)] = n
	default:
		children = *n.children
	}
	return children
}

// Load returns what p points to.
func (h Heap) Load(p Ptr) Value {
	v := h.Content(p.Object)
	for _, k := range p.Path {
		v = Get(v, k)
	}
	return v
}

// Elements returns the elements of a slice, if their number is known.
func (h Heap) Elements(v Value) ([]Value, bool) {
	s := ToSlice(v)
	n, known := s.Len.Int()
	if !known || n > maxEntries {
		return nil, false
	}
	elements := make([]Value, max(n, 0))
	for i := range elements {
		elements[i] = h.Load(s.Element(Exactly(i)))
	}
	return elements, true
}

const digestDepth = 5

// Digest reduces v, and what it points to, to an identity and an origin.
func (h Heap) Digest(v Value) Unknown { return h.digest(v, digestDepth) }

// Glance is a digest of v and of what it points to directly.
func (h Heap) Glance(v Value) Unknown { return h.digest(v, 2) }

func (h Heap) digest(v Value, depth int) Unknown {
	if depth == 0 {
		return Unknown{Origin: OriginOf(v)}
	}
	var d Unknown
	add := func(key ID, part Unknown) { d.ID, d.Origin = d.ID+Mix(key, part.ID), d.Origin.With(part.Origin) }
	switch v := v.(type) {
	case Iface:
		return h.digest(v.Value, depth)
	case Ptr:
		if depth == 1 && v.Object.isUncopied() { // not worth making the copy
			return Unknown{}
		}
		return h.digest(h.Load(v), depth-1)
	case Slice:
		add(ID(v.Offset), h.digest(h.Content(v.Array), depth-1))
		add(1, Opaque(v.Len))
	case Tuple:
		for i, e := range v {
			add(ID(i), h.digest(e, depth))
		}
	case *Record:
		add(0, h.digest(v.Rest, depth))
		for _, e := range v.Entries {
			add(e.id, h.digest(e.Value, depth))
		}
	default:
		return Opaque(v)
	}
	return d
}

// Each calls visit for every object that was stored to, unless an earlier call
// with the same set has been through the part of the heap that holds it.
func (h Heap) Each(seen Visited, visit func(o *Object, content Value)) { h.root.each(seen, visit) }

// Visited is the parts of heaps that [Heap.Each] has been through.
type Visited map[*node]bool

func (n *node) each(seen Visited, visit func(*Object, Value)) {
	if n == nil || seen[n] {
		return
	}
	if seen[n] = true; n.object != nil {
		visit(n.object, n.content)
		return
	}
	for _, child := range n.children {
		child.each(seen, visit)
	}
}

// Example returns v with copies of the objects that it points to, so that [Vary] can make others like it.
func (h Heap) Example(v Value) Value { return h.example(v, maxJoinDepth) }

func (h Heap) example(v Value, depth int) Value {
	switch v := v.(type) {
	case Ptr:
		if o := v.Object; o.Born != 0 && o.Resource == nil && depth > 0 {
			v.Object = &Object{ID: Mix(o.ID, 2), Type: o.Type, Init: h.example(h.Content(o), depth-1)}
		}
		return v
	case *Record:
		out := &Record{Entries: slices.Clone(v.Entries), Rest: v.Rest, JSON: v.JSON}
		for i, e := range v.Entries {
			out.Entries[i].Value = h.example(e.Value, depth)
		}
		return out
	}
	return v
}
