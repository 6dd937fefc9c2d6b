package driver

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/tools/go/packages"

	"github.com/ratelint/ratelint/internal/shell/cache"
	"github.com/ratelint/ratelint/internal/shell/source"
)

// A run is the state that packages share.
type run struct {
	Request
	units map[*packages.Package]*unit
	fset  *token.FileSet
	cores chan struct{} // a token for each package that is being worked on
	// tooLarge holds the files of the dependencies that are not summarised for their size, by path.
	tooLarge map[string][]string

	caching  CachingJudge // the judge, if there is a cache
	settings []byte       // its settings
	sums     *cache.Sums
	edited   atomic.Bool // a file has changed under the run, so nothing more is stored
	faulted  atomic.Bool // ratelint has failed on a package, so the findings are not cached

	mu          sync.Mutex
	result      Result
	done, total int
}

// load works on a package unless that has begun, and waits until it is done.
func (r *run) load(u *unit) {
	u.once.Do(func() {
		switch {
		case u.broken != "":
		case u.meta.PkgPath == "unsafe":
			u.types = types.Unsafe
		case u.inFull && !u.recalled:
			r.loadInFull(u)
		default:
			r.loadDeclarations(u)
		}
	})
}

func (r *run) loadInFull(u *unit) {
	r.loadImports(u)
	r.onCore(u, func() {
		files := r.parseInFull(u)
		if u.broken != "" {
			return
		}
		info := source.NewInfo(files)
		if u.types = r.typeCheck(u, files, info); u.broken == "" {
			r.analyze(u, files, info)
		}
		r.forgetLines(files)
	})
}

// loadDeclarations parses first, since most imports serve only function bodies.
func (r *run) loadDeclarations(u *unit) {
	var files []*ast.File
	r.onCore(u, func() {
		files = r.parseDeclarations(u)
		if !u.recalled { // its importers are to see it as they would without a cache
			source.DropUnreachable(files)
		}
		used := source.DropUnusedImports(files, u.nameOfImport)
		maps.DeleteFunc(u.imports, func(path string, _ *unit) bool { return !used[path] })
	})
	r.loadImports(u)
	r.onCore(u, func() { u.types = r.typeCheck(u, files, nil) })
	r.forgetLines(files)
}

// nameOfImport returns "" for an import that has to stay: it does not load, or importers look at it.
func (u *unit) nameOfImport(path string) string {
	if imported := u.imports[path]; imported != nil && imported.meta.Errors == nil && !slices.Contains(u.telltales, imported.meta.PkgPath) {
		return imported.meta.Name
	}
	return ""
}

// forgetLines frees the tables of lines of files that have been worked on.
func (r *run) forgetLines(files []*ast.File) {
	for _, file := range files {
		r.fset.RemoveFile(r.fset.File(file.FileStart))
	}
}

// forgetTypes frees all types once all packages are summarised, since the judge needs few of
// them and much memory. Whatever is loaded from here on is read for its declarations alone.
func (r *run) forgetTypes() {
	for _, u := range r.units {
		u.once, u.types, u.inFull, u.recalled, u.telltales = sync.Once{}, nil, false, false, nil
		u.imports = r.importsOf(u.meta)
	}
}

func (r *run) loadImports(u *unit) {
	inParallel(maps.Values(u.imports), r.load)
	for _, path := range slices.Sorted(maps.Keys(u.imports)) {
		if u.broken == "" {
			u.broken = u.imports[path].broken
		}
	}
}

func inParallel(units iter.Seq[*unit], work func(*unit)) {
	var wg sync.WaitGroup
	for u := range units {
		wg.Go(func() { work(u) })
	}
	wg.Wait()
}

// onCore does some of the work on a package that is not broken, once a core is free.
func (r *run) onCore(u *unit, work func()) {
	if u.broken != "" {
		return
	}
	r.cores <- struct{}{}
	defer func() {
		<-r.cores
		if cause := recover(); cause != nil {
			r.faulted.Store(true)
			r.fail(u, "", panicMessage("loading", cause))
		}
	}()
	work()
}

func panicMessage(during string, cause any) string {
	return fmt.Sprintf("internal error in %s: %v\n%s", during, cause, debug.Stack())
}

func (r *run) finish(u *unit) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// One that came from the cache is whole, and an importer may be loading its declarations just now.
	if path := u.meta.PkgPath; !u.recalled && u.broken != "" && u.broken != path {
		message := "not analysed: it depends on " + u.broken + ", which does not load"
		r.result.Failures = append(r.result.Failures, Failure{Package: path, Message: message, Blocker: u.broken})
	}
	r.done++
	if r.Progress != nil {
		r.Progress(r.done, r.total)
	}
}

// fail records a failure that keeps a package and its importers from loading.
func (r *run) fail(u *unit, pos, message string) {
	u.broken = u.meta.PkgPath
	r.record(u, pos, message)
}

// record keeps a failure, unless it is of an importer that nobody asked about.
func (r *run) record(u *unit, pos, message string) {
	if !u.needed {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.Failures = append(r.result.Failures, Failure{Package: u.meta.PkgPath, Pos: pos, Message: message})
}
