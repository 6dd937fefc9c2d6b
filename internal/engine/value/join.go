package value

import "math"

// A Joiner merges the values of two ways that meet.
type Joiner struct {
	Left, Right Heap
	// Choice identifies the branches that tell the ways apart.
	Choice Unknown
	// Widen is set if Right is a later turn of a loop than Left, and the
	// result must also stand for the turns that follow.
	Widen bool
	// Prefer is set if Left goes on as it is, and Right only casts doubt on it.
	Prefer bool
	// Defaults is set if the ways parted on whether a setting was given.
	Defaults bool

	depth int
}

const maxJoinDepth = 4

// Heap merges the two heaps.
func (j *Joiner) Heap() Heap { return Heap{j.nodes(j.Left.root, j.Right.root, 0)} }

func (j *Joiner) nodes(a, b *node, depth int) *node {
	switch {
	case a == b:
		return a
	case a == nil && j.Prefer:
		return nil
	case a == nil && b.object != nil:
		return j.leaf(b, func(init Value) Value { return j.Join(init, b.content) })
	case b == nil && a.object != nil:
		return j.leaf(a, func(init Value) Value { return j.Join(a.content, init) })
	case a != nil && b != nil && a.object != nil && b.object != nil && a.object.ID == b.object.ID:
		return &node{object: a.object, content: j.Join(a.content, b.content)}
	}
	left, right := a.spread(depth), b.spread(depth)
	merged := left
	for i := range merged {
		if left[i] != right[i] {
			merged[i] = j.nodes(left[i], right[i], depth+1)
		}
	}
	switch { // most of what differs is what only one way has allocated
	case merged == left && a != nil && a.object == nil:
		return a
	case merged == right && b != nil && b.object == nil:
		return b
	}
	return inner(merged)
}

// leaf merges an object that only one way has stored to.
func (j *Joiner) leaf(n *node, join func(init Value) Value) *node {
	if init, ok := n.object.Init.(Missing); ok && init == Unborn {
		return n // the other way has not allocated it
	}
	return &node{object: n.object, content: join(n.object.initial())}
}

// Unborn is the initial content of a variable that the play allocates.
var Unborn = Missing{Origin{Reply: -1}}

// Join returns a value that stands for both a and b.
func (j *Joiner) Join(a, b Value) Value {
	if j.Prefer {
		return j.prefer(a, b)
	}
	if j.Defaults {
		if v, ok := defaulted(a, b); ok {
			return v
		}
	}
	if x, ok := a.(*Record); ok {
		if y, ok := b.(*Record); ok && x == y {
			return a
		}
	}
	left, right := IDOf(a), IDOf(b)
	if isMissing(a) && isMissing(b) || left == right && sameShape(a, b) {
		if soft := OriginOf(a).Sources & Soft; soft != 0 {
			return Tag(b, Origin{Sources: soft})
		}
		return b
	}
	unknown := Unknown{
		ID:     Mix(Mix(left, right), j.Choice.ID),
		Origin: OriginOf(a).With(OriginOf(b)).With(j.Choice.Origin),
		NonNil: IsZero(a).Is(0) && IsZero(b).Is(0),
	}
	known := b
	if _, ok := b.(Unknown); ok || isMissing(b) {
		known = a
	}
	if j.depth >= maxJoinDepth {
		return unknown
	}
	switch known.(type) {
	case Num:
		return j.nums(ToNum(a), ToNum(b), unknown)
	case Str:
		return joinStrs(ToStr(a), ToStr(b), unknown.ID, j.Choice.Origin, j.Widen)
	case *Record:
		return j.records(ToRecord(a), ToRecord(b))
	case Ptr:
		return j.pointers(a, b, unknown)
	case Slice:
		return j.slices(ToSlice(a), ToSlice(b), unknown)
	}
	return j.alike(a, b, unknown)
}

// sameShape reports whether two values with one identity also have the same bounds.
func sameShape(a, b Value) bool {
	switch x := a.(type) {
	case Num:
		y, ok := b.(Num)
		return ok && x.Lo == y.Lo && x.Hi == y.Hi
	case Unknown:
		y, ok := b.(Unknown)
		return ok && x.NonNil == y.NonNil
	case Ptr:
		y, ok := b.(Ptr)
		return ok && x.OrNil == y.OrNil
	case Iface: // two types without fields have one identity
		return runsSameCode(a, b)
	case *Native:
		return a == b
	case Choice:
		y, ok := b.(Choice)
		return ok && len(x.Alts) == len(y.Alts)
	case nil, Missing:
		return !IsCode(b)
	}
	return true
}

func (j *Joiner) nums(a, b Num, u Unknown) Num {
	n := Num{min(a.Lo, b.Lo), max(a.Hi, b.Hi), u.ID, u.Origin}
	if a.id() == b.id() {
		n.ID, n.Origin = a.ID, a.Origin.With(b.Origin)
	} else if j.Widen {
		n.Lo, n.Hi = math.Inf(-1), math.Inf(1)
		if b.Lo >= a.Lo && b.Hi > a.Hi {
			n.Lo = b.Lo
		}
	}
	return n
}

func (j *Joiner) records(a, b *Record) *Record {
	out := &Record{Entries: make([]Entry, 0, max(len(a.Entries), len(b.Entries))), Rest: j.Join(a.Rest, b.Rest), JSON: a.JSON && b.JSON}
	alike := 0 // most records are copies of one, with a few parts replaced
	for !a.JSON && !b.JSON && alike < min(len(a.Entries), len(b.Entries)) && a.Entries[alike].Key == b.Entries[alike].Key {
		out.Entries = append(out.Entries, Entry{a.Entries[alike].Key, j.Join(a.Entries[alike].Value, b.Entries[alike].Value)})
		alike++
	}
	for _, e := range a.Entries[alike:] {
		out.Entries = append(out.Entries, Entry{e.Key, j.entry(e.Key, a, b)})
	}
	for _, e := range b.Entries[alike:] {
		if _, both := a.Find(e.Name); !both {
			out.Entries = append(out.Entries, Entry{e.Key, j.entry(e.Key, a, b)})
		}
	}
	return out
}

func (j *Joiner) entry(k *Key, a, b *Record) Value {
	switch {
	case k.Private && a.isStranger():
		return Get(b, k)
	case k.Private && b.isStranger():
		return Get(a, k)
	}
	return j.Join(Get(a, k), Get(b, k))
}

// isStranger reports whether nothing is known of a value, which no other module has made.
// A library's client is then taken to be set up like the one that it is met with:
//
//	if client, ok := clients[id]; ok {
//		return client
//	}
//	clients[id] = sdk.NewClient()
func (r *Record) isStranger() bool {
	rest, unknown := r.Rest.(Unknown)
	return unknown && len(r.Entries) == 0 && !rest.Origin.Has(Foreign)
}

// pointers merges pointers to two objects into a pointer to a third, which holds what both do.
func (j *Joiner) pointers(a, b Value, u Unknown) Value {
	if isMissing(a) || isMissing(b) {
		p, ok := a.(Ptr)
		if !ok {
			p, _ = b.(Ptr)
		}
		p.OrNil, p.Origin = u.ID|1, j.Choice.Origin
		return p
	}
	p, q := ToPtr(a), ToPtr(b)
	if p.id() == q.id() {
		p.OrNil = max(p.OrNil, q.OrNil)
		return p
	}
	if p.Object.Resource != nil || q.Object.Resource != nil {
		return u
	}
	j.depth++
	content := j.Join(j.Left.Load(p), j.Right.Load(q))
	j.depth--
	merged := Ptr{Object: &Object{ID: u.ID, Init: content}}
	if !u.NonNil {
		merged.OrNil, merged.Origin = u.ID|1, u.Origin
	}
	return merged
}

func (j *Joiner) slices(a, b Slice, u Unknown) Value {
	length := j.nums(a.Len, b.Len, Unknown{ID: Mix(Mix(a.Len.id(), b.Len.id()), j.Choice.ID), Origin: u.Origin})
	if a.Array.ID == b.Array.ID && a.Offset == b.Offset {
		return Slice{a.Array, a.Offset, length}
	}
	length.Lo = max(length.Lo, 0)
	length.Origin = length.Origin.Plus(Length)
	x, xKnown := j.Left.Elements(a)
	y, yKnown := j.Right.Elements(b)
	j.depth++
	defer func() { j.depth-- }()
	if xKnown && yKnown && !j.Widen {
		// Where one list only extends the other, both have the same start.
		elements := make([]Value, max(len(x), len(y)))
		for i := range elements {
			switch {
			case i >= len(x):
				elements[i] = y[i]
			case i >= len(y):
				elements[i] = x[i]
			default:
				elements[i] = j.Join(x[i], y[i])
			}
		}
		return Slice{Array: &Object{ID: u.ID, Init: Array(elements)}, Len: length}
	}
	example := j.Right.Example(j.Right.Load(b.Element(Max(Sub(Exactly(b.Len.Lo), True), False))))
	if a.Len.Hi > 0 {
		example = j.Join(j.Left.Load(a.Element(False)), example)
	}
	if _, plain := example.(Num); plain || example == nil || IDOf(example) == IDOf(Vary(example, 1)) && !IsCode(example) {
		example = j.contentOf(a, b, u) // later elements need not equal a constant one
	}
	return Slice{Array: &Object{ID: u.ID, Init: &Record{Rest: example}}, Len: length}
}

// contentOf returns an unknown that depends on what a and b hold, not on where
// they were allocated, so that a request that is built twice is the same request.
func (j *Joiner) contentOf(a, b Value, u Unknown) Unknown {
	u.ID = Mix(Mix(j.Left.Digest(a).ID, j.Right.Digest(b).ID), j.Choice.ID)
	return u
}

// alike merges interfaces, closures and tuples part by part, if they have one shape.
func (j *Joiner) alike(a, b Value, u Unknown) Value {
	switch x := a.(type) {
	case Iface:
		if y, ok := b.(Iface); ok && x.Type.ID == y.Type.ID {
			return Iface{x.Type, j.Join(x.Value, y.Value)}
		}
	case *Closure:
		if y, ok := b.(*Closure); ok && x.Symbol == y.Symbol {
			return &Closure{x.Symbol, x.Pkg, j.tuples(x.Bindings, y.Bindings)}
		}
	case Tuple:
		if y, ok := b.(Tuple); ok && len(x) == len(y) {
			return j.tuples(x, y)
		}
	case Unknown:
		if y, ok := b.(Unknown); ok && x.ID == y.ID {
			return Unknown{ID: x.ID, Origin: x.Origin}
		}
	}
	// What lies behind an interface tells whether a reply went into it.
	x, y := j.Left.Digest(a), j.Right.Digest(b)
	u.ID, u.Origin = Mix(Mix(x.ID, y.ID), j.Choice.ID), u.Origin.With(x.Origin).With(y.Origin)
	if (IsCode(a) || IsCode(b)) && !runsSameCode(a, b) && !u.Origin.Has(Refusal) {
		return j.choice(a, b, u)
	}
	return u
}

func (j *Joiner) tuples(a, b Tuple) Tuple {
	out := make(Tuple, len(a))
	for i := range out {
		out[i] = j.Join(a[i], b[i])
	}
	return out
}
