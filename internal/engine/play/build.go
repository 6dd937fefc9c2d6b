package play

import (
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// building is the state of a play that learns what a package's variables, or
// a type's fields, hold before any entry point runs.
type building struct {
	objects []*value.Object
}

// built is the outcome of such plays.
type built struct {
	example value.Value // of the type that they were to build; nil if none was built
	gates   []*effect.Gate
}

// An instanceKey is a type, and whether callers that are not in view pass options to its builders.
type instanceKey struct {
	name     string
	supplied bool
}

// A construction is what one play of a builder or an initialiser made.
type construction struct {
	objects  []*value.Object
	gates    []*effect.Gate
	heap     value.Heap
	complete bool // the steps sufficed
	handsOut bool // it made function values that it did not call
}

// A constructionKey is a builder, and how it is played.
type constructionKey struct {
	fn               *ir.Func
	supplied, setups bool // setups: the function values that it hands out are called too
}

func ofType(name string) func(*value.Object) bool {
	return func(o *value.Object) bool { return o.Type != nil && o.Type.ID == name }
}

// callUncalled calls the function values that a builder only hands out, as a plugin does with its setup.
func (m *Machine) callUncalled() {
	for _, made := range m.uncalled() {
		fn := m.program.Func(made.closure.Pkg, made.closure.Symbol)
		(&Call{Machine: m}).Apply(made.closure, m.unknownArgs(Root{Func: fn})[:fn.Params]...)
	}
}

// A global marks the object of a package variable.
type global struct {
	pkg, symbol string
	object      *value.Object
	reader      *Footprint // the latest
}

func (*global) Resource() {}

// Description implements [value.Described]. What the variable starts with follows from the code of its package.
func (g *global) Description() (v value.Value, withContent bool) { return value.Text(g.symbol), false }

func (w *World) global(c ir.Const) *value.Object {
	o := w.globals[c.Text]
	if o != nil {
		return o
	}
	id := value.Hash(c.Text)
	o = &value.Object{ID: id, Init: value.Unknown{ID: value.Mix(id, 1)}}
	if known, ok := w.library.Global(c.Text); ok {
		o.Init = known
	} else if w.program.Program[c.Pkg] != nil {
		o.Resource = &global{pkg: c.Pkg, symbol: c.Text, object: o}
	} else if c.Kind == ir.ErrorGlobalConst {
		o.Init = value.Iface{Type: &sentinelType, Value: value.Ptr{Object: &value.Object{ID: value.Mix(id, 1), Init: value.Fields(map[string]value.Value{"text": o.Init})}}}
	}
	w.globals[c.Text] = o
	return o
}

var sentinelType = ir.Type{ID: "*errors.errorString", Pkg: "errors"}

// initialise plays the initialisers of a variable's package, once.
func (m *Machine) initialise(g *global) {
	if footprint := m.books.current(); footprint != g.reader {
		g.reader = footprint
		footprint.read(codeID(g.pkg))
		m.books.readBuilds(g.pkg + ".init")
	}
	b := m.inits[g.pkg]
	if b == nil {
		b = new(built)
		m.inits[g.pkg] = b
		m.initialisePackage(m.program.Package(g.pkg), b)
	}
	m.use(b)
}

func (w *World) initialisePackage(pkg *ir.Package, b *built) {
	init := pkg.Func(pkg.Path + ".init")
	if init == nil || len(init.Blocks) == 0 {
		return
	}
	// Only the variables that the package's code names can matter.
	var variables []*global
	for _, f := range pkg.Funcs {
		for _, c := range f.Consts {
			if (c.Kind == ir.GlobalConst || c.Kind == ir.ErrorGlobalConst) && c.Pkg == pkg.Path {
				if g, ok := w.global(c).Resource.(*global); ok {
					variables = append(variables, g)
				}
			}
		}
	}
	var zeroed value.Heap
	for _, g := range variables {
		zeroed = zeroed.Set(g.object, nil)
	}
	made := w.build(Root{Func: init, heap: zeroed, then: w.program.Registrations(pkg)}, false)
	if w.playing.scout.givenUp() {
		delete(w.inits, pkg.Path)
		return
	}
	b.gates = made.gates
	var j value.Joiner
	for _, g := range variables {
		content, v := made.heap.Content(g.object), pkg.Var(g.symbol)
		unknown := value.Unknown{ID: value.Mix(g.object.ID, 1), Origin: value.Origin{Sources: value.Shared}}
		if v.Writers&ir.Connectors != 0 {
			unknown.Origin.Sources |= value.Foreign
		}
		switch unset := value.IsZero(content).Is(1); {
		case unset && v.URL != "":
			content = value.Text(v.URL).From(value.Origin{Sources: value.Override})
		case unset && (v.Writers != 0 || !made.complete):
			content = unknown
		case v.Linked && v.Writers&ir.Setters == 0:
			content = value.Tag(content, value.Origin{Sources: value.Assumed})
			if unset {
				content = value.Unknown{ID: unknown.ID, Origin: value.Origin{Sources: value.Unset}}
			}
		case v.Writers&ir.Setters != 0 && !value.OriginOf(content).Has(value.Override):
			content = j.Join(content, unknown)
		}
		g.object.Init = w.settle(content, pkg.Path, unknown)
	}
}

// build plays a function apart from any entry point, and makes what it allocated part of the world.
func (w *World) build(root Root, setups bool) *construction {
	outer := w.playing
	defer outer.carryOn()
	defer w.books.openBuild(root.Func)()
	m := w.newMachine(w.stepsToBuild(root.Func))
	m.building, m.Heap, m.scout, m.brief = new(building), root.heap, outer.scout, true
	w.setOff(m.scout, root.Func)
	m.play(root)
	for _, next := range root.then {
		(&Call{Machine: m}).Apply(&value.Closure{Symbol: next.Symbol, Pkg: next.Package().Path})
	}
	if setups {
		m.callUncalled()
	}
	heap := m.Heap
	for _, o := range m.building.objects {
		o.Init, o.Born = heap.Content(o), 0
		if gate, ok := o.Resource.(*effect.Gate); ok {
			gate.Outlive()
		}
	}
	for _, o := range m.building.objects {
		o.Init = w.settle(o.Init, root.Func.Package().Path, value.Unknown{ID: value.Mix(o.ID, 1), Origin: value.Origin{Sources: value.Shared}})
	}
	return &construction{m.building.objects, m.record.Gates, heap, !m.record.Cut, len(m.uncalled()) > 0}
}

// construct plays a builder, once for all the types that it builds.
func (w *World) construct(key constructionKey) *construction {
	if w.constructions[key] == nil {
		made := w.build(Root{Func: key.fn, Supplied: key.supplied}, key.setups)
		if w.playing.scout.givenUp() {
			return new(construction)
		}
		made.objects = slices.DeleteFunc(made.objects, func(o *value.Object) bool { return o.Type == nil || o.Type.Kind != ir.StructKind || !made.complete })
		w.constructions[key] = &construction{objects: slices.Clone(made.objects), gates: made.gates, complete: made.complete, handsOut: made.handsOut}
	}
	return w.constructions[key]
}

// settle allows for what the module's other code may later assign to the fields of one of its structs.
func (w *World) settle(content value.Value, pkg string, unknown value.Unknown) value.Value {
	r, ok := content.(*value.Record)
	if !ok || !slices.ContainsFunc(r.Entries, func(e value.Entry) bool { return e.Field != nil && w.sameModule(e.Field.Pkg, pkg) }) {
		return content
	}
	return settle(r, unknown, func(value.Entry) bool { return false })
}

func (w *World) sameModule(a, b string) bool {
	p, q := w.program.Package(a), w.program.Package(b)
	return p != nil && q != nil && p.Module == q.Module
}

// use makes the limiters of a build part of this play.
func (m *Machine) use(b *built) {
	if len(b.gates) == 0 || m.used[b] {
		return
	}
	if m.used == nil {
		m.used = map[*built]bool{}
	}
	m.used[b], m.record.Gates = true, append(m.record.Gates, b.gates...)
}

// Default implements [value.Defaults]: a field of an unknown struct holds what
// the builders of its type put there.
func (w *World) Default(field *ir.Field, supplied bool) (value.Value, bool) {
	m, example := w.playing, w.wired[field.Owner]
	if footprint := w.books.current(); footprint != nil {
		footprint.read(typeTopic(field.Owner))
	}
	if example == nil {
		// Unseen code leaves pointers alone, but an option may well replace a client.
		if field.Writers&ir.Options != 0 && field.Kind != ir.TextKind && (supplied && m.open || m.takesOptions(field)) {
			return nil, false
		}
		example = m.exampleOf(field.Pkg, field.Owner, supplied)
	}
	if example == nil {
		return nil, false
	}
	return value.Get(example, value.FieldKey(field, nil)), true
}

// takesOptions reports whether another package calls a builder of the field's type that takes options.
func (w *World) takesOptions(field *ir.Field) bool {
	named := w.named(field.Pkg, field.Owner)
	return named != nil && slices.ContainsFunc(named.Builders, func(symbol string) bool {
		fn := w.program.Func(field.Pkg, symbol)
		return fn != nil && fn.Traits&ir.Optioned != 0 && w.program.IsCalledFromOutside(fn)
	})
}

// exampleOf returns a value as the builders of its type leave it, or nil.
func (m *Machine) exampleOf(pkg, typeName string, supplied bool) value.Value {
	if m.program.Program[pkg] == nil {
		return nil
	}
	key := instanceKey{typeName, supplied && m.open}
	b, named := m.instances[key], m.named(pkg, typeName)
	if named != nil {
		m.books.readBuilds(named.Builders...)
	}
	if b == nil {
		b = new(built)
		m.instances[key] = b
		if named != nil {
			b.example = m.buildExample(m.program.Package(pkg), named, b, supplied)
		}
		if m.scout.givenUp() {
			delete(m.instances, key)
		}
	}
	if b.example != nil {
		m.use(b)
	}
	return b.example
}

// useReceiver makes a client's limiters part of the play of a method that sends, whether or not it reads them.
func (m *Machine) useReceiver(entry *ir.Func) {
	if entry.Traits&ir.Method != 0 && len(m.record.Sends) > 0 && m.building == nil {
		m.exampleOf(entry.Package().Path, entry.Symbol[:strings.LastIndexByte(entry.Symbol, '.')], false)
	}
}

func (w *World) buildExample(pkg *ir.Package, named *ir.Named, b *built, supplied bool) value.Value {
	var example value.Value
	var j value.Joiner
	for _, symbol := range named.Builders {
		fn := pkg.Func(symbol)
		if fn == nil || len(fn.Blocks) == 0 {
			return nil
		}
		found := false
		// What other packages pass to the builder is not played here.
		key := constructionKey{fn: fn, supplied: supplied && w.open || w.program.IsCalledFromOutside(fn)}
		made, isWanted := w.construct(key), ofType(named.Name)
		if key.setups = true; made.complete && made.handsOut && !slices.ContainsFunc(made.objects, isWanted) {
			made = w.construct(key)
		}
		b.gates = append(b.gates, made.gates...)
		for _, o := range made.objects {
			if _, filled := o.Init.(*value.Record); !isWanted(o) || !filled && o.Init != nil {
				continue
			}
			content := o.Init
			if content == nil {
				content = &value.Record{Rest: value.Unknown{ID: o.ID, Only: ir.Setters}}
			}
			if found = true; example != nil {
				content = j.Join(example, content)
			}
			example = content
		}
		if !found {
			return nil
		}
	}
	return example
}
