package play

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
	"github.com/ratelint/ratelint/internal/engine/wire"
)

// A registry holds the settings that are declared in one place and read by name
// in another. It outlives a play, since a command's action is a root of its own:
//
//	func init() { cmd.Flags().Int("workers", 8, "") }
//	func run(cmd *cobra.Command, _ []string) { n, _ := cmd.Flags().GetInt("workers") }
type registry struct {
	byKey map[string][]Declaration
	// program is the main package whose code was played last.
	program *ir.Package
	// searched holds the libraries whose users' initialisers have been played.
	searched map[string]bool
}

// A Declaration is a setting that can be read by name.
type Declaration struct {
	Setting
	Owner  value.Value // the command or set that has it
	Local  bool        // no other command has it
	Target value.Value // points to its variable, if it has one

	program *ir.Package // the main package that declared it, if one did
	// incidental is set if it comes of a constructor, which is played only when some root needs it.
	incidental bool
}

// description returns what a lookup can learn of a declaration. Of its owner that is the name and the actions, and not the help text.
func (d Declaration) description(heap value.Heap) value.Value {
	parts := value.Tuple{value.Text(fmt.Sprint(d.Names, d.Type, d.Local, d.Source.Origin.Sources)), d.Default}
	if owner, ok := d.Owner.(value.Ptr); ok && len(owner.Path) == 0 {
		for _, e := range value.ToRecord(heap.Load(owner)).Entries {
			if action, ok := e.Value.(*value.Closure); ok {
				parts = append(parts, value.Text(action.Symbol))
			} else if e.Name == "Name" {
				parts = append(parts, e.Value)
			}
		}
	}
	return parts
}

// Declare records a setting under a key of the model's choice.
func (c *Call) Declare(key string, d Declaration) {
	if c.replays {
		return
	}
	if d.At == nil {
		d.At = c.Here()
	}
	if c.registry.byKey == nil {
		c.registry.byKey = map[string][]Declaration{}
	}
	d.program = c.enterProgram()
	d.incidental = d.incidental || c.building != nil && c.entry.Symbol != c.entry.Package().Path+".init"
	c.registry.byKey[key] = append(c.registry.byKey[key], d)
	if c.building == nil {
		c.books.current().pin()
	}
	if c.books != nil && !d.incidental {
		c.books.publish(settingTopic(key), d.description(c.Heap), c.Heap)
	}
}

// Declarations returns what the current program has declared under a key.
func (c *Call) Declarations(key string) []Declaration {
	c.enterProgram()
	c.playInitialisers(c.Callee.Pkg)
	c.books.current().read(settingTopic(key))
	all := c.registry.byKey[key]
	c.steps += len(all)
	return slices.DeleteFunc(slices.Clone(all), func(d Declaration) bool { return d.program != nil && d.program != c.registry.program })
}

// enterProgram returns the package of the root, if it is a main package.
func (c *Call) enterProgram() *ir.Package {
	pkg := c.entry.Package()
	if !wire.IsCommand(pkg) {
		return nil
	}
	if c.building == nil {
		c.registry.program = pkg
	}
	return pkg
}

// playInitialisers plays those of the user's packages that use a library.
// Otherwise a package is initialised only when one of its variables is read.
func (m *Machine) playInitialisers(library string) {
	if m.building != nil || m.registry.searched[library] {
		return
	}
	if m.registry.searched == nil {
		m.registry.searched = map[string]bool{}
	}
	m.registry.searched[library] = true
	for _, path := range slices.Sorted(maps.Keys(m.program.Program)) {
		chunk := m.program.Program[path]
		if !chunk.Local || m.inits[path] != nil {
			continue
		}
		if slices.ContainsFunc(chunk.Package().Callees, func(callee ir.Callee) bool { return callee.Pkg == library }) {
			m.inits[path] = new(built)
			m.initialisePackage(chunk.Package(), m.inits[path])
		}
	}
	m.registry.searched[library] = !m.scout.givenUp()
}

// Rehearse plays a function that a library calls before any command, for what it declares and nothing else.
func (c *Call) Rehearse(fn value.Value) {
	closure, ok := value.Unwrap(fn).(*value.Closure)
	if !ok || c.replays {
		return
	}
	if f := c.program.Func(closure.Pkg, closure.Symbol); f != nil && len(f.Blocks) > 0 && f.Effects&(ir.Sends|ir.Limits) == 0 {
		c.books.current().pin()
		c.build(Root{Func: f}, false)
	}
}

// Running reports whether a function value is one of the calls that led here.
func (c *Call) Running(fn value.Value) bool {
	closure, ok := value.Unwrap(fn).(*value.Closure)
	return ok && slices.ContainsFunc(c.calls, func(a *activation) bool {
		return a.scope.Func.Symbol == closure.Symbol && value.IDOf(value.Tuple(a.bindings)) == value.IDOf(value.Tuple(closure.Bindings))
	})
}

// Members returns the fields of a struct type, or of the one that it points to, if it is the user's.
func (c *Call) Members(t *ir.Type) []ir.Member {
	if named := c.named(t.Pkg, t.Name()); named != nil && len(t.Members) == 0 {
		return named.Members
	}
	return t.Members
}

// PlaceOf returns where a member is declared, or nil.
func (c *Call) PlaceOf(m *ir.Member) *value.Literal {
	if init := c.program.Func(m.In, m.In+".init"); init != nil {
		return &value.Literal{Func: init, Pos: m.Pos}
	}
	return nil
}

// Supply lets a struct stand for the unknown ones of its type, as when a library passes it to a method by reflection.
func (c *Call) Supply(t *ir.Type, content value.Value) {
	if c.replays || c.program.Type(t.Pkg, t.Name()) == nil {
		return
	}
	c.wire(t.Name(), content)
}
