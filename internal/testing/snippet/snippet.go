// Package snippet lowers small programs in memory, so that a test can look at
// one step of the engine. The programs are analysed, and never run.
package snippet

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/engine/play"
	"github.com/ratelint/ratelint/internal/engine/wire"
	"github.com/ratelint/ratelint/internal/knowledge/model"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
)

// A Module is a program whose import paths all start with "m/".
type Module struct {
	Program  ir.Program
	Packages []*ir.Package // in the order given

	t      *testing.T
	fset   *token.FileSet
	passes map[string]*analysis.Pass // by import path
	facts  map[*types.Package]*lower.Fact
	paths  map[string]string   // of what can be imported, by name
	lines  map[string][]string // by file name
}

// standard imports the standard library, once for all tests.
var standard = struct {
	sync.Mutex
	types.Importer
}{Importer: importer.Default()}

var (
	clause    = regexp.MustCompile(`^\s*package ([\w/]+)`)
	qualifier = regexp.MustCompile(`\b([a-z]\w*)\.[A-Z]`)
)

// Lower summarises packages of one file each. A source has no imports: it can
// name the packages before it, and some standard ones. Its package clause may
// give a folder, as in "package cmd/app/main".
func Lower(t *testing.T, sources ...string) *Module {
	t.Helper()
	m := &Module{
		Program: ir.Program{}, t: t, fset: token.NewFileSet(), passes: map[string]*analysis.Pass{},
		facts: map[*types.Package]*lower.Fact{}, paths: map[string]string{}, lines: map[string][]string{},
	}
	for _, std := range []string{"context", "errors", "flag", "log", "net/http", "os", "strconv", "sync", "time"} {
		m.paths[path.Base(std)] = std
	}
	for _, source := range sources {
		if err := m.add(source); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func (m *Module) add(source string) error {
	pass, err := m.typeCheck(source)
	if err != nil {
		return err
	}
	result, err := lower.Analyzer.Run(pass)
	if err != nil {
		return err
	}
	unit := result.(*lower.Unit)
	if len(unit.Failures) > 0 {
		return fmt.Errorf("lowering failed: %v", unit.Failures)
	}
	maps.Copy(m.Program, unit.Program)
	m.Packages = append(m.Packages, unit.Package)
	m.passes[pass.Pkg.Path()], m.paths[pass.Pkg.Name()] = pass, pass.Pkg.Path()
	return nil
}

func (m *Module) typeCheck(source string) (*analysis.Pass, error) {
	head := clause.FindStringSubmatch(source)
	if head == nil {
		return nil, fmt.Errorf("no package clause in %.40q", source)
	}
	pkgPath, body := "m/"+head[1], source[len(head[0]):]
	text := "package " + path.Base(pkgPath) + m.importsOf(body) + body
	m.lines[pkgPath+"/x.go"] = strings.Split(text, "\n")
	file, err := parser.ParseFile(m.fset, pkgPath+"/x.go", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	pass := &analysis.Pass{Fset: m.fset, Files: []*ast.File{file}, Module: &analysis.Module{Path: "m"}, TypesInfo: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Instances: map[*ast.Ident]types.Instance{}, Scopes: map[ast.Node]*types.Scope{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
	}}
	pass.ExportPackageFact = func(fact analysis.Fact) { m.facts[pass.Pkg] = fact.(*lower.Fact) }
	pass.ImportPackageFact = func(pkg *types.Package, fact analysis.Fact) bool {
		exported, ok := m.facts[pkg]
		if ok {
			*fact.(*lower.Fact) = *exported
		}
		return ok
	}
	pass.Pkg, err = (&types.Config{Importer: m}).Check(pkgPath, m.fset, pass.Files, pass.TypesInfo)
	return pass, err
}

// importsOf returns the imports that some code needs, on one line so that no other line moves.
func (m *Module) importsOf(code string) (imports string) {
	for _, use := range qualifier.FindAllStringSubmatch(code, -1) {
		if spec := fmt.Sprintf("; import %q", m.paths[use[1]]); m.paths[use[1]] != "" && !strings.Contains(imports, spec) {
			imports += spec
		}
	}
	return imports
}

// Import implements [types.Importer].
func (m *Module) Import(path string) (*types.Package, error) {
	if pass := m.passes[path]; pass != nil {
		return pass.Pkg, nil
	}
	standard.Lock()
	defer standard.Unlock()
	return standard.Import(path)
}

// Syntax returns the pass that summarised a package.
func (m *Module) Syntax(pkg *ir.Package) *analysis.Pass { return m.passes[pkg.Path] }

// Func returns the function with a symbol such as "client.Client.Get".
func (m *Module) Func(name string) *ir.Func {
	m.t.Helper()
	for _, pkg := range m.Packages {
		if f := pkg.Func("m/" + name); f != nil {
			return f
		}
	}
	m.t.Fatalf("there is no function %s", name)
	return nil
}

// Names returns the symbols of functions, as [Module.Func] takes them. It leaves out packages' initialisers.
func Names(funcs []*ir.Func) string {
	var names []string
	for _, f := range funcs {
		if !strings.HasSuffix(f.Symbol, ".init") {
			names = append(names, strings.TrimPrefix(f.Symbol, "m/"))
		}
	}
	return strings.Join(names, " ")
}

// Label returns the comment that ends the line of a position, or else the line.
func (m *Module) Label(pos token.Position) string {
	line := m.lines[pos.Filename][pos.Line-1]
	if _, comment, ok := strings.Cut(line, " // "); ok {
		return comment
	}
	return strings.TrimSpace(line)
}

// Wire wires the module, with all of it judged.
func (m *Module) Wire() *wire.Program { return wire.New(m.Program, slices.Clone(m.Packages)) }

// Stories plays a function as a root, and then the function values that it hands on. No vendor is known.
func (m *Module) Stories(name string) []*effect.Story {
	m.t.Helper()
	program := m.Wire()
	var stories []*effect.Story
	world := play.NewWorld(program, model.New(nil), func() profile.Set { return nil }, play.AllowanceOf(program), false)
	world.Tell(play.Root{Func: m.Func(name)}, func(_ play.Root, story *effect.Story) { stories = append(stories, story) })
	return stories
}
