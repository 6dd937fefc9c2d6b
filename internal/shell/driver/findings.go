package driver

import (
	"maps"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/shell/cache"
)

// A findingsEntry is what the cache keeps of the judge's work.
type findingsEntry struct {
	Found  map[string]report.Package
	Syntax map[string]cache.Key // of the packages whose syntax it asked for, by path
	Placed map[string]cache.Key // the summaries of the packages that Found has positions in, by ID
}

// A ledgerEntry is what it takes to recheck those findings after an edit.
type ledgerEntry struct {
	Ledger    *check.Ledger
	Summaries map[string]cache.Key // by path
}

// find returns the judge's findings, from the cache if nothing that it would read has changed, or if a recheck bears out the latest.
// Code may have moved, in the packages that the findings do not point into.
func (r *run) find(requested map[string]*unit) map[string]report.Package {
	if r.settings == nil || r.faulted.Load() {
		entry, _ := r.judge(requested)
		return entry.Found
	}
	key := r.findingsKey()
	entry, ok := r.recallFindings(key, requested)
	if !ok {
		var ledger *check.Ledger
		if entry, ledger = r.recheck(requested); ledger == nil {
			entry, ledger = r.judge(requested)
		}
		failed := slices.ContainsFunc(slices.Collect(maps.Values(entry.Found)), check.HasFailed)
		if failed || r.edited.Load() || !r.isCurrent(entry.Syntax, requested) {
			return entry.Found
		}
		if cache.Put(r.Cache, key, entry); ledger != nil {
			cache.Put(r.Cache, ledgerKey(key), ledgerEntry{ledger, r.summaries()})
		}
	}
	cache.Put(r.Cache, r.latestKey(), key)
	return entry.Found
}

func (r *run) judge(requested map[string]*unit) (findingsEntry, *check.Ledger) {
	syntax := map[string]cache.Key{}
	found, ledger := r.caching.Find(func(path string, typed bool) *analysis.Pass {
		key := r.syntaxKey(requested[path])
		r.mu.Lock()
		syntax[path] = key
		r.mu.Unlock()
		return r.syntax(requested[path], typed)
	})
	return findingsEntry{found, syntax, r.placesOf(found)}, ledger
}

// recheck returns the findings of the latest run, and a new ledger if they still hold.
func (r *run) recheck(requested map[string]*unit) (findingsEntry, *check.Ledger) {
	key, _ := cache.Get[cache.Key](r.Cache, r.latestKey())
	entry, ok := r.recallFindings(key, requested)
	if !ok {
		return entry, nil
	}
	earlier, ok := cache.Get[ledgerEntry](r.Cache, ledgerKey(key))
	if !ok {
		return entry, nil
	}
	summaries, edited := r.summaries(), map[string]bool{}
	for _, paths := range []map[string]cache.Key{summaries, earlier.Summaries} {
		for path := range paths {
			if summaries[path] != earlier.Summaries[path] {
				edited[path] = true
			}
		}
	}
	return entry, r.caching.Recheck(earlier.Ledger, slices.Sorted(maps.Keys(edited)))
}

// recallFindings returns an entry, if the code that its findings point into, or were worded from, is as it was.
func (r *run) recallFindings(key cache.Key, requested map[string]*unit) (findingsEntry, bool) {
	entry, ok := cache.Get[findingsEntry](r.Cache, key)
	return entry, ok && r.isCurrent(entry.Syntax, requested) && maps.Equal(entry.Placed, r.placesOf(entry.Found))
}

func (r *run) isCurrent(syntax map[string]cache.Key, requested map[string]*unit) bool {
	for path, key := range syntax {
		if requested[path] == nil || r.syntaxKey(requested[path]) != key {
			return false
		}
	}
	return true
}
