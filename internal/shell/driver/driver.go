// Package driver runs ratelint over packages without compiling them.
//
// It asks the go command for file lists only, and type-checks from source in
// import order. A package's syntax lives only while it is analysed, and a
// package that is not summarised is read for its declarations alone.
package driver

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/shell/cache"
)

// A Request says what to analyse.
type Request struct {
	Dir      string // where patterns are resolved; the current folder if empty
	Patterns []string
	Tags     string   // build tags, separated by commas
	Tests    bool     // load _test.go files too
	Env      []string // what to add to the go command's environment
	// Overlay holds text to read in place of that of some files, by absolute name. Their imports must stay the same.
	Overlay map[string][]byte

	// Named, if set, tells the dependencies that are summarised whatever their size and imports.
	Named func(path string) bool

	// Summary runs on every package that is summarised. Its package facts
	// reach direct importers.
	Summary *analysis.Analyzer
	// Judge gets the packages that match Patterns, and those of their modules that import them.
	Judge Judge
	// Cache, if set, spares the work on what has not changed. Summary must then be lower's, and Judge a [CachingJudge].
	Cache *cache.Store

	// Progress, if set, is called after each matching package, one call at a time.
	Progress func(done, total int)
}

// A Judge decides on packages together.
type Judge interface {
	// Gather takes in a summarised package. It is called concurrently, and must not keep the syntax.
	Gather(pass *analysis.Pass, requested bool)
	// Decide returns the results of the requested packages, by path. syntax loads one of them again, with types or without.
	Decide(syntax func(path string, typed bool) *analysis.Pass) map[string]report.Package
}

// A Result is the outcome of a run. It does not depend on scheduling.
type Result struct {
	Packages []Package // the matching packages that could be analysed, by path
	Failures []Failure // sorted, without repeats
}

// A Package is what the judge made of one package.
type Package struct {
	Path string
	Dir  string
	report.Package
}

// A Failure is a reason why some code was not analysed.
type Failure struct {
	Package string
	Pos     string // "file:line:column", or empty
	Message string
	Blocker string // the broken package that this one depends on, if that is the reason
}

// Run analyses the packages that match the request. It returns an error only
// if there is nothing to analyse; a broken package is a [Failure].
func Run(req Request) (*Result, error) {
	roots, importers, err := list(req)
	if err != nil {
		return nil, err
	}
	r := &run{
		Request:  req,
		units:    map[*packages.Package]*unit{},
		fset:     token.NewFileSet(),
		cores:    make(chan struct{}, runtime.GOMAXPROCS(0)),
		tooLarge: map[string][]string{},
		total:    len(roots),
	}
	units, work := r.plan(roots, importers), r.load
	if r.Cache != nil {
		r.caching = r.Judge.(CachingJudge)
		r.settings, work = r.caching.Settings(), r.settle
		r.sums = r.Cache.SumsFor(roots[0].Dir)
		defer r.Cache.Trim()
		defer r.sums.Save()
	}
	inParallel(slices.Values(units), func(u *unit) {
		if work(u); u.requested {
			r.finish(u)
		}
	})
	r.forgetTypes()
	r.decide(units)

	slices.SortFunc(r.result.Packages, func(a, b Package) int { return strings.Compare(a.Path, b.Path) })
	slices.SortStableFunc(r.result.Failures, func(a, b Failure) int { return strings.Compare(a.Package, b.Package) })
	return &Result{r.result.Packages, withoutRepeats(r.result.Failures)}, nil
}

// goGC saves a fifth of the go command's time. The user's own setting comes later, and wins.
const goGC = "GOGC=400"

// list returns the matching packages, such that each file is in one of them, and their importers.
func list(req Request) (matches, importers []*packages.Package, err error) {
	cfg := &packages.Config{
		Mode:  metadataMode,
		Dir:   req.Dir,
		Env:   slices.Concat([]string{goGC}, os.Environ(), req.Env),
		Tests: req.Tests,
	}
	if req.Tags != "" {
		cfg.BuildFlags = []string{"-tags=" + req.Tags}
	}
	// Single packages are as a rule listed again with their modules, so their names will do for now.
	first := *cfg
	if !slices.ContainsFunc(req.Patterns, func(pattern string) bool { return strings.Contains(pattern, "...") || pattern == "work" }) {
		first.Mode = packages.NeedName | packages.NeedModule | packages.NeedForTest
	}
	matches, err = loadMetadata(&first, req.Patterns...)
	if err != nil {
		return nil, nil, errors.New(strings.TrimSpace(err.Error()))
	}
	if len(matches) == 0 {
		return nil, nil, fmt.Errorf("no packages match %s", cmp.Or(strings.Join(req.Patterns, " "), "."))
	}
	// A package's test variant has all its files, and its test main is generated.
	redundant := make(map[string]bool)
	for _, p := range matches {
		if p.ForTest != "" {
			redundant[p.ForTest+".test"] = true
		}
		if p.ForTest == p.PkgPath {
			redundant[p.PkgPath] = true
		}
	}
	isRedundant := func(p *packages.Package) bool { return redundant[p.ID] }
	matches = slices.DeleteFunc(matches, isRedundant)
	if again, importers, ok := withImporters(cfg, req.Patterns, matches); ok {
		return again, importers, nil
	}
	if first.Mode != cfg.Mode {
		if matches, err = loadMetadata(cfg, req.Patterns...); err != nil {
			return nil, nil, errors.New(strings.TrimSpace(err.Error()))
		}
	}
	return slices.DeleteFunc(matches, isRedundant), nil, nil
}

// withoutRepeats drops the failures that a package shares with its test variants.
func withoutRepeats(failures []Failure) []Failure {
	seen := make(map[Failure]bool)
	return slices.DeleteFunc(failures, func(f Failure) bool {
		repeat := seen[f]
		seen[f] = true
		return repeat
	})
}
