package value

// A Described is a resource that can be told from others of its kind by a value.
type Described interface {
	// Description returns that value, and whether the object's content counts too.
	Description() (v Value, withContent bool)
}

// Fingerprint identifies v and all that it points to, so that it can be compared with that of another
// run. It goes by which identities are equal, and neither by what they are nor by where code lies.
// It is 0 if a model keeps a part of the value out of sight.
func (h Heap) Fingerprint(v Value) ID {
	f := fingerprinter{heap: h, numbers: map[ID]ID{}, seen: map[*Object]bool{}}
	if f.value(v); f.hidden {
		return 0
	}
	return f.sum
}

// FingerprintAll is [Heap.Fingerprint] for all that has been stored.
func (h Heap) FingerprintAll() ID {
	sum, hidden := ID(1), false
	h.Each(Visited{}, func(o *Object, _ Value) {
		id := h.Fingerprint(Ptr{Object: o})
		sum, hidden = sum+id, hidden || id == 0
	})
	if hidden {
		return 0
	}
	return sum
}

type fingerprinter struct {
	heap    Heap
	sum     ID
	hidden  bool
	numbers map[ID]ID // the identities, in the order that they were met
	seen    map[*Object]bool
}

func (f *fingerprinter) add(ids ...ID) {
	for _, id := range ids {
		f.sum = Mix(f.sum, id)
	}
}

func (f *fingerprinter) flag(set bool) { f.add(Bool(set).id()) }

func (f *fingerprinter) identity(id ID) {
	if id == 0 {
		f.add(0)
		return
	}
	if id |= 1; f.numbers[id] == 0 { // holes and nil pointers set that bit in the identity that they derive from
		f.numbers[id] = ID(len(f.numbers) + 1)
	}
	f.add(f.numbers[id])
}

func (f *fingerprinter) origin(o Origin) {
	if f.add(ID(o.Sources)); o.Literal != nil {
		f.add(Hash(o.Literal.Setting))
	}
}

func (f *fingerprinter) value(v Value) {
	switch v := v.(type) {
	case nil:
		f.add(Hash("zero"))
	case Missing:
		f.add(Hash("missing"))
		f.origin(v.Origin)
	case Unknown:
		f.add(Hash("unknown"), ID(v.Only))
		f.flag(v.NonNil)
		f.identity(v.ID)
		f.origin(v.Origin)
	case Num:
		if f.add(Hash("number"), Exactly(v.Lo).id(), Exactly(v.Hi).id()); !v.Exact() {
			f.identity(v.ID)
		}
		f.origin(v.Origin)
	case Str:
		f.text(v)
	case Ptr:
		f.add(Hash("pointer"), ID(len(v.Path)))
		for _, k := range v.Path {
			f.key(k)
		}
		f.identity(v.OrNil)
		f.origin(v.Origin)
		f.object(v.Object)
	case Slice:
		f.add(Hash("slice"), ID(v.Offset))
		f.value(v.Len)
		f.object(v.Array)
	case *Record:
		f.add(Hash("record"), ID(len(v.Entries)))
		f.flag(v.JSON)
		for _, e := range v.Entries {
			f.key(e.Key)
			f.value(e.Value)
		}
		f.value(v.Rest)
	case Iface:
		f.add(Hash(v.Type.ID))
		f.value(v.Value)
	case *Closure:
		f.add(Hash(v.Symbol))
		f.value(Tuple(v.Bindings))
	case Choice:
		f.value(v.Unknown)
		f.value(Tuple(v.Alts))
	case Tuple:
		f.add(Hash("tuple"), ID(len(v)))
		for _, e := range v {
			f.value(e)
		}
	default:
		f.hidden = true
	}
}

func (f *fingerprinter) text(s Str) {
	f.add(Hash("text"), ID(len(s.Parts)))
	f.origin(s.Origin)
	for _, p := range s.Parts {
		f.add(Hash(p.Text), ID(len(p.Alts)))
		f.identity(p.Hole)
		f.origin(p.Origin)
		f.flag(p.Plain)
		for _, alt := range p.Alts {
			f.text(alt)
		}
	}
}

func (f *fingerprinter) key(k *Key) {
	if k.Vague() { // its name spells an identity
		f.value(k.Value)
	} else {
		f.add(k.id)
	}
}

func (f *fingerprinter) object(o *Object) {
	if f.identity(o.ID); f.seen[o] {
		return
	}
	f.seen[o] = true
	withContent := true
	if resource, ok := o.Resource.(Described); ok {
		var description Value
		description, withContent = resource.Description()
		f.value(description)
	} else if o.Resource != nil {
		f.hidden = true
	}
	switch content, stored := f.heap.stored(o); {
	case stored:
		f.value(content)
	case o.original != nil: // the copies of a cycle would have no end
		f.object(o.original)
	case withContent:
		f.value(o.Init)
	}
}
