package vettool

import (
	"encoding/json"
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/shell/driver"
	"github.com/ratelint/ratelint/internal/shell/hugepage"
	"github.com/ratelint/ratelint/internal/shell/override"
)

// A unit is the package that one call from the go command is about.
type unit struct {
	unitchecker.Config
	mode

	fset     *token.FileSet
	imports  map[string]*vetx          // by the path of their package
	packages map[string]*types.Package // whose types have been read
}

// analyzeUnit analyses the package that the go command describes in a file.
func analyzeUnit(file string, m mode, overrides *override.Flags) error {
	u, err := readUnit(file, m)
	if err != nil {
		return err
	}
	if u.VetxOnly && !lower.Wanted(u.source()) {
		return u.exportDeclarations()
	}
	if u.isInWorkspace() { // a dependency is too soon done
		hugepage.Prefer()
	}
	pass, err := u.loadInFull()
	if err != nil {
		return err
	}
	fact, err := u.summarise(pass)
	if err != nil {
		return fmt.Errorf("%s: %w", u.ImportPath, err)
	}
	if !u.VetxOnly || u.mayBeReplayed() && !u.isFromTests() {
		if err := u.report(pass, overrides); err != nil {
			return err
		}
	}
	return u.export(pass.Pkg, pass.Files, fact)
}

func readUnit(file string, m mode) (*unit, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	u := &unit{mode: m, fset: token.NewFileSet(), imports: map[string]*vetx{}, packages: map[string]*types.Package{}}
	if err := json.Unmarshal(data, &u.Config); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if u.ModulePath == "" && strings.HasPrefix(u.ImportPath, driver.NamedFiles) {
		u.ModulePath = driver.NamedFiles
	}
	if u.Module == nil { // before Go 1.27
		u.Module = &analysis.Module{Path: u.ModulePath, Version: u.ModuleVersion, GoVersion: u.GoVersion}
	}
	for path, name := range u.PackageVetx {
		if u.imports[path], err = openVetx(name); err != nil {
			return nil, fmt.Errorf("reading what go vet keeps of %s: %w", path, err)
		}
	}
	return u, nil
}

func (u *unit) isInWorkspace() bool { return u.ModulePath != "" && u.ModuleVersion == "" }

func (u *unit) source() lower.Source {
	return lower.SourceOnDisk(u.ImportPath, u.Module, slices.Collect(maps.Keys(u.ImportMap)), u.GoFiles)
}

// summarise leaves the package's summaries among the pass's results, and returns those that importers get, if any.
func (u *unit) summarise(pass *analysis.Pass) (passed *lower.Fact, err error) {
	facts, err := u.importedFacts()
	if err != nil {
		return nil, err
	}
	pass.Analyzer = lower.Analyzer
	pass.ExportPackageFact = func(fact analysis.Fact) { passed = fact.(*lower.Fact) }
	pass.ImportPackageFact = func(pkg *types.Package, into analysis.Fact) bool {
		fact, ok := facts[pkg.Path()]
		*into.(*lower.Fact) = fact
		return ok
	}
	summarised, err := lower.Analyzer.Run(pass)
	pass.ResultOf = map[*analysis.Analyzer]any{lower.Analyzer: summarised}
	return passed, err
}
