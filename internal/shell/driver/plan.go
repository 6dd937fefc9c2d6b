package driver

import (
	"go/types"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/knowledge/model"
	"github.com/ratelint/ratelint/internal/shell/cache"
)

// A unit is one package on its way through the driver.
type unit struct {
	meta    *packages.Package
	module  *analysis.Module
	imports map[string]*unit // by the path in the source

	requested bool // matches the patterns
	importer  bool // leads to one that does
	needed    bool // is requested, or imported by one that is
	gathered  bool // the judge has it
	inFull    bool // its bodies are checked and it is summarised
	named     bool // it is summarised only because the request names it

	// These serve a run with a cache.
	settled   sync.Once
	keys      keys
	entry     cache.Key
	cacheable bool     // it can have an entry
	recalled  bool     // the entry stood in for summarising it
	telltales []string // see [lower.Telltales]
	// summarisedFiles are those that its summaries have positions in. A //line comment may name any.
	summarisedFiles []string

	once   sync.Once
	types  *types.Package
	facts  []analysis.Fact
	broken string // the path of the package that keeps it from loading, perhaps its own
}

func (u *unit) isJudged() bool { return u.requested || u.importer }

// plan decides how much of each package is needed, and returns the units of the roots and their importers.
func (r *run) plan(roots, importers []*packages.Package) []*unit {
	units := r.units
	needed := make(map[*packages.Package]bool)
	for p := range packages.Postorder(roots) {
		needed[p] = true
	}
	for p := range packages.Postorder(slices.Concat(roots, importers)) {
		u := &unit{meta: p, needed: needed[p], module: moduleOf(p), imports: r.importsOf(p)}
		for _, err := range p.Errors {
			r.fail(u, err.Pos, err.Msg)
		}
		units[p] = u
	}
	requested := make([]*unit, len(roots))
	for i, p := range roots {
		u := units[p]
		if u.module == nil && u.broken == "" {
			r.fail(u, "", "not in a module; ratelint analyses neither the standard library nor GOPATH")
		}
		u.requested = true
		requested[i] = u
	}
	for _, p := range importers {
		units[p].importer, requested = true, append(requested, units[p])
	}
	// Facts reach direct importers only, so a package that is wanted but
	// imported by no summarised one would be summarised for nobody.
	considered := make(map[*unit]bool)
	var consider func(*unit)
	consider = func(u *unit) {
		if considered[u] {
			return
		}
		considered[u] = true
		u.inFull = u.isJudged()
		if !u.inFull && u.module != nil {
			r.planDependency(u)
		}
		if u.inFull {
			for _, imported := range u.imports {
				consider(imported)
			}
		}
	}
	for _, u := range requested {
		consider(u)
	}
	return requested
}

func (r *run) importsOf(p *packages.Package) map[string]*unit {
	imports := make(map[string]*unit, len(p.Imports))
	for path, imported := range p.Imports {
		imports[path] = r.units[imported]
	}
	return imports
}

func (r *run) planDependency(u *unit) {
	source := lower.SourceOnDisk(u.meta.PkgPath, u.module, slices.Collect(maps.Keys(u.imports)), u.meta.GoFiles)
	u.named = r.Named != nil && !source.Local() && r.Named(source.Path) && !model.Modelled(source.Path)
	if u.inFull = u.named || lower.Wanted(source); !u.inFull && lower.TooLarge(source) {
		r.tooLarge[source.Path] = u.meta.GoFiles
	}
}

// moduleOf returns what go vet tells an analyzer of the package's module.
func moduleOf(p *packages.Package) *analysis.Module {
	switch {
	case p.Module != nil:
		module := &analysis.Module{Path: p.Module.Path, Version: p.Module.Version, GoVersion: "go1.16"}
		if p.Module.GoVersion != "" {
			module.GoVersion = "go" + p.Module.GoVersion
		}
		return module
	case strings.HasPrefix(p.PkgPath, NamedFiles):
		return &analysis.Module{Path: NamedFiles}
	}
	return nil
}

// NamedFiles is the go command's name for a package given as a list of files.
// It belongs to no module, and would pass for the standard library.
const NamedFiles = "command-line-arguments"
