package driver

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/shell/cache"
)

// A CachingJudge is a [Judge] whose work can be kept from run to run.
type CachingJudge interface {
	Judge
	// Settings describes all that its findings depend on besides the code. It returns nil if that cannot be done.
	Settings() []byte
	// GatherNotes is Gather, and returns what it takes from the syntax.
	GatherNotes(pass *analysis.Pass, requested bool) (notes []byte, err error)
	// Regather stands for Gather, given those notes and the summaries in the package's view.
	Regather(notes []byte, program ir.Program, requested bool) error
	// Find and then Sift are Decide. Only the first is costly.
	Find(syntax func(path string, typed bool) *analysis.Pass) (map[string]report.Package, *check.Ledger)
	Sift(found map[string]report.Package) map[string]report.Package
	// Recheck returns a new ledger if what Find found still holds after an edit to some packages.
	Recheck(earlier *check.Ledger, edited []string) *check.Ledger
}

// A packageEntry is what the cache keeps of a package that was summarised without a failure.
type packageEntry struct {
	Surface, Summary, Gist cache.Key
	Files                  []string // that the chunk has positions in
	Chunk                  string   // empty if nothing needs it
	Passed                 bool     // its importers get the chunk
	Telltales              []string
	Notes                  []byte // the judge's
}

// settle takes a package from the cache, or else summarises it if it is to be. A
// package's types are loaded only when one that is not in the cache imports it.
func (r *run) settle(u *unit) {
	u.settled.Do(func() {
		inParallel(maps.Values(u.imports), r.settle)
		if r.identify(u); !u.inFull {
			return
		}
		if u.recalled = u.broken == "" && r.recall(u); !u.recalled {
			r.load(u)
		}
	})
}

// recall does what summarising a package would, if the cache has its entry.
func (r *run) recall(u *unit) bool {
	r.cores <- struct{}{}
	defer func() { <-r.cores }()
	if u.entry, u.cacheable = r.entryKey(u); !u.cacheable {
		return false
	}
	entry, ok := cache.Get[packageEntry](r.Cache, u.entry)
	if !ok {
		return false
	}
	var program ir.Program
	chunk := new(ir.Chunk)
	if entry.Chunk != "" {
		if chunk.Decode(entry.Chunk) != nil {
			return false
		}
		program = lower.InView(u.importedFacts())
		program[chunk.Path] = chunk
	}
	if u.isJudged() && r.caching.Regather(entry.Notes, program, u.requested) != nil {
		return false
	}
	if entry.Passed {
		u.facts = []analysis.Fact{lower.NewFact(program, chunk.Path)}
	}
	u.adopt(entry)
	u.gathered, u.telltales = u.isJudged(), entry.Telltales
	return true
}

func (u *unit) adopt(entry packageEntry) {
	u.keys.surface, u.keys.summary, u.keys.gist, u.summarisedFiles = entry.Surface, entry.Summary, entry.Gist, entry.Files
}

// importedFacts returns the facts of the package's imports, in the order of their paths.
func (u *unit) importedFacts() (facts []*lower.Fact) {
	for _, imported := range slices.SortedFunc(maps.Values(u.imports), func(a, b *unit) int { return strings.Compare(a.meta.PkgPath, b.meta.PkgPath) }) {
		for _, fact := range imported.facts {
			facts = append(facts, fact.(*lower.Fact))
		}
	}
	return facts
}

// remember gives a package that has just been summarised to the judge, if it is judged, and to the cache.
func (r *run) remember(u *unit, pass *analysis.Pass, summarised *lower.Unit) {
	entry := packageEntry{Passed: len(u.facts) > 0, Telltales: lower.Telltales(u.types)}
	var chunk, passed *ir.Chunk
	var notesErr error
	if summarised.Package != nil && (entry.Passed || u.isJudged()) {
		chunk, entry.Files = summarised.Program[summarised.Package.Path], summarised.Package.Files
		if entry.Chunk = chunk.Encode(); entry.Passed {
			passed = chunk
		}
	}
	if u.isJudged() {
		entry.Notes, notesErr = r.caching.GatherNotes(pass, u.requested)
	}
	if notesErr != nil || len(summarised.Failures) > 0 {
		r.faulted.Store(true)
		return
	}
	entry.Summary = cache.KeyOf(func(w io.Writer) {
		fmt.Fprintln(w, entry.Passed)
		_, _ = io.WriteString(w, entry.Chunk)
	})
	if entry.Gist = entry.Summary; chunk != nil && chunk.Local { // nobody lays out a dependency anew
		entry.Gist = cache.KeyOf(func(w io.Writer) {
			fmt.Fprintln(w, "gist", entry.Passed)
			_, _ = w.Write(chunk.WithoutLayout())
		})
	}
	entry.Surface = cache.KeyOf(func(w io.Writer) {
		lower.WriteSurface(w, u.types, passed)
		u.writeImports(w, func(k *keys) cache.Key { return k.surface })
	})
	u.adopt(entry)
	if u.cacheable && !r.edited.Load() {
		cache.Put(r.Cache, u.entry, entry)
	}
}
