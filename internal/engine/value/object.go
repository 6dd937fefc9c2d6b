package value

import (
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// An Object is a variable, or the content of a map, array or channel.
type Object struct {
	ID   ID
	Init Value    // its content wherever a heap has not overwritten it
	Type *ir.Type // nil if not known
	// Born is the step at which it was allocated; 0 if that was before the play.
	Born int
	// Resource is the player's record of a limiter, ticker or channel.
	Resource interface{ Resource() }

	// A copy made by [Vary] gets its content from the original on first use.
	original *Object
	salt     ID
	copied   bool
}

func (o *Object) isUncopied() bool { return o.original != nil && !o.copied }

func (o *Object) initial() Value {
	if o.isUncopied() {
		o.Init, o.copied = Vary(o.original.initial(), o.salt), true
	}
	return o.Init
}

// A Ptr points into an object. Maps and channels are pointers too.
type Ptr struct {
	Object *Object
	Path   []*Key
	OrNil  ID // if not 0, the pointer may also be nil
	Origin Origin
}

// To returns a pointer to one of the parts of what p points to.
func (p Ptr) To(k *Key) Ptr {
	if len(p.Path) == 0 {
		return Ptr{Object: p.Object, Path: k.alone[:]}
	}
	return Ptr{Object: p.Object, Path: append(slices.Clip(p.Path), k)}
}

func (p Ptr) id() ID {
	id := p.Object.ID
	for _, k := range p.Path {
		id = Mix(id, k.id)
	}
	return id
}

// ToPtr reads v as a pointer. What an unknown points to is unknown.
func ToPtr(v Value) Ptr {
	switch v := Unwrap(v).(type) {
	case Ptr:
		return v
	case Slice:
		return Ptr{Object: v.Array}
	case Choice:
		return ToPtr(v.Unknown)
	case Unknown:
		return Ptr{Object: &Object{ID: v.ID, Init: v.Derive(1)}}
	default: // decoded data has no pointers of its own
		return Ptr{Object: &Object{ID: Mix(IDOf(v), 1), Init: v}}
	}
}

// A Slice is a window on an array.
type Slice struct {
	Array  *Object
	Offset int
	Len    Num
}

// ToSlice reads v as a slice.
func ToSlice(v Value) Slice {
	switch v := Unwrap(v).(type) {
	case Slice:
		return v
	case nil, Missing:
		return Slice{Array: new(Object), Len: Num{Origin: OriginOf(v)}}
	default:
		u := Opaque(v)
		return Slice{Array: &Object{ID: u.ID, Init: u.Derive(1)}, Len: ToStr(u).Len()}
	}
}

// Element returns a pointer to the i'th element.
func (s Slice) Element(i Num) Ptr {
	return Ptr{Object: s.Array}.To(indexKey(Add(i, Exactly(s.Offset))))
}

// A Record is a struct, array or map.
type Record struct {
	Entries []Entry
	// Rest stands for the parts without an entry: nil if they are zero or
	// absent, an [Unknown] that they derive from, a JSON object that was
	// decoded into the struct, or an example of an array's elements.
	Rest Value
	// JSON is set for a JSON object, whose keys are not Go's field names.
	JSON bool

	common Value // what its elements have in common, once that is needed
}

// An Entry is one part of a record.
type Entry struct {
	*Key
	Value Value
}

// LacksUnit reports whether the entry is a Duration that holds a small bare
// number. As a default, that is a slip whatever may replace it.
func (e Entry) LacksUnit() bool {
	n, ok := e.Value.(Num)
	return ok && e.Field != nil && e.Field.Duration && n.Exact() && n.Lo > 0 && !n.Origin.Has(Unit)
}

// Fields returns a struct with the given fields.
func Fields(fields map[string]Value) *Record {
	r := &Record{Entries: make([]Entry, 0, len(fields))}
	for name, v := range fields {
		r.Entries = append(r.Entries, Entry{Named(name), v})
	}
	slices.SortFunc(r.Entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return r
}

// Array returns an array of the elements.
func Array(elements []Value) *Record {
	r := &Record{Entries: make([]Entry, len(elements))}
	for i, e := range elements {
		r.Entries[i] = Entry{indexKey(Exactly(i)), e}
	}
	return r
}

// ToRecord reads v as a record.
func ToRecord(v Value) *Record {
	if r, ok := v.(*Record); ok {
		return r
	}
	if _, missing := v.(Missing); missing || v == nil {
		return &Record{Rest: v}
	}
	return &Record{Rest: Opaque(v)}
}

// Find returns the entry with the given name.
func (r *Record) Find(name string) (Value, bool) {
	for i := range r.Entries {
		if r.Entries[i].Name == name {
			return r.Entries[i].Value, true
		}
	}
	return nil, false
}

const maxEntries = 128

// With returns r with one part replaced.
func (r *Record) With(k *Key, v Value) *Record {
	out := &Record{Entries: make([]Entry, len(r.Entries), len(r.Entries)+1), Rest: r.Rest, JSON: r.JSON}
	copy(out.Entries, r.Entries)
	switch i := slices.IndexFunc(r.Entries, func(e Entry) bool { return e.Name == k.Name }); {
	case i >= 0:
		out.Entries[i].Value = v
	case len(r.Entries) < maxEntries:
		out.Entries = append(out.Entries, Entry{k, v})
	default:
		out.Rest = Unknown{ID: Mix(IDOf(r.Rest), IDOf(v)), Origin: OriginOf(v)}
	}
	return out
}

// Without returns r with one entry removed.
func (r *Record) Without(name string) *Record {
	entries := slices.DeleteFunc(slices.Clone(r.Entries), func(e Entry) bool { return e.Name == name })
	return &Record{Entries: entries, Rest: r.Rest, JSON: r.JSON}
}

// Open reports whether the record may have parts beyond its entries.
func (r *Record) Open() bool { return !IsZero(r.Rest).Is(1) }

// Get returns a part of a struct, array or map.
func Get(v Value, k *Key) Value {
	r, ok := v.(*Record)
	if !ok {
		if _, missing := v.(Missing); missing || v == nil {
			return v
		}
		return unknownPart(Opaque(v), k)
	}
	if r.JSON && k.Field != nil {
		return decodeField(r, k.Field)
	}
	if part, ok := r.Find(k.Name); ok {
		return part
	}
	if k.Value != nil && slices.ContainsFunc(r.Entries, func(e Entry) bool { return k.Vague() || e.Vague() }) {
		return Vary(r.example(), k.id)
	}
	switch rest := r.Rest.(type) {
	case nil, Missing, Unknown:
		return Get(rest, k)
	case *Record:
		if rest.JSON {
			return Get(rest, k)
		}
	}
	return Vary(r.Rest, k.id)
}

// GetNamed is [Get] for a field that a model names.
func GetNamed(v Value, name string) Value {
	if r, ok := v.(*Record); ok {
		if part, found := r.Find(name); found {
			return part
		}
	}
	return Get(v, Named(name))
}

func unknownPart(u Unknown, k *Key) Value {
	part := u.Derive(k.id)
	if k.Field != nil && k.Field.Writers&ir.Connectors != 0 {
		part.Origin = part.Origin.Plus(Foreign)
	}
	switch {
	case u.Only != 0 && k.Field != nil && k.Field.Kind == ir.StructKind && k.Field.Writers&u.Only == 0:
		part.Only = u.Only
		return &Record{Rest: part}
	case u.Only != 0 && (k.Field == nil || k.Field.Writers&u.Only == 0):
		return nil
	case k.Field != nil && k.Field.Kind == ir.SliceKind && u.Origin.Has(Empty):
		return Missing{u.Origin.Plus(Absent)}
	case k.Field != nil && u.Origin.Has(Code):
		return undocumentedField(part, k.Field)
	case k.Field != nil && k.Field.Setting != "" && k.Defaults != nil && !u.Origin.Has(FromReply|Unset|Supplied) && u.Only == 0:
		return k.Defaults.Tagged(k.Field)
	case k.Field == nil || u.Origin.Has(FromReply|Unset):
		return part
	case u.Only == 0 && k.Defaults != nil:
		if v, ok := k.Defaults.Default(k.Field, u.Origin.Has(Supplied)); ok {
			return Vary(v, u.ID)
		}
	}
	if k.Field.URL != "" {
		return Text(k.Field.URL).From(Origin{Sources: Override})
	}
	return part
}

// maxAlike is the most elements that are searched for what they have in common.
const maxAlike = 16

// example returns a value that stands for any of the elements.
func (r *Record) example() Value {
	if r.common == nil {
		r.common = r.joinElements()
	}
	return r.common
}

func (r *Record) joinElements() Value {
	if len(r.Entries) > maxAlike {
		return Opaque(r)
	}
	var j Joiner
	example := r.Rest
	for i, e := range r.Entries {
		if i == 0 && !r.Open() {
			example = e.Value
		}
		example = j.Join(example, e.Value)
	}
	if _, exact := example.(Num); exact || example == nil {
		return Unknown{ID: IDOf(r), Origin: OriginOf(r)}
	}
	return example
}

// Vary returns v as it would be in another instance: what is known stays, and
// each unknown becomes another one, which depends on salt.
func Vary(v Value, salt ID) Value {
	switch v := v.(type) {
	case Unknown:
		v.ID = Mix(v.ID, salt)
		return v
	case Num:
		v.ID = Mix(v.ID, salt)
		return v
	case Str:
		if v.IsConst() {
			return v
		}
		v.Parts = slices.Clone(v.Parts)
		for i, p := range v.Parts {
			if p.Hole != 0 {
				v.Parts[i].Hole, v.Parts[i].Alts = Mix(p.Hole, salt)|1, nil
			}
		}
		return v
	case Ptr:
		v.Object = v.Object.vary(salt)
		return v
	case Slice:
		return Slice{v.Array.vary(salt), v.Offset, Vary(v.Len, salt).(Num)}
	case Choice:
		alts := make([]Value, len(v.Alts))
		for i, alt := range v.Alts {
			alts[i] = Vary(alt, salt)
		}
		return Choice{Vary(v.Unknown, salt).(Unknown), alts}
	case Iface:
		return Iface{v.Type, Vary(v.Value, salt)}
	case *Record:
		out := &Record{Entries: slices.Clone(v.Entries), Rest: Vary(v.Rest, salt), JSON: v.JSON}
		for i, e := range v.Entries {
			out.Entries[i].Value = Vary(e.Value, salt)
		}
		return out
	case *Closure:
		out := &Closure{v.Symbol, v.Pkg, slices.Clone(v.Bindings)}
		for i, b := range v.Bindings {
			out.Bindings[i] = Vary(b, salt)
		}
		return out
	}
	return v
}

func (o *Object) vary(salt ID) *Object {
	if o.Resource != nil || o.Born != 0 {
		return o
	}
	return &Object{ID: Mix(o.ID, salt), Type: o.Type, original: o, salt: salt}
}
