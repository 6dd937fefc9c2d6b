package driver

import (
	"crypto/sha256"
	"fmt"
	"go/token"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/shell/cache"
)

// keys are the hashes by which the cache knows a package.
type keys struct {
	files []cache.Key // of its compiled files
	// source covers those, how they are built, and the surfaces of its imports.
	source cache.Key
	// surface covers what its importers' summaries depend on, down to the last import.
	surface cache.Key
	// summary covers what the judge reads of it, and below the same of all that it imports.
	summary, below cache.Key
	// gist is summary, but for where in its files the code lies.
	gist cache.Key
}

// identify works out the keys that are known before a package is loaded. Build tags, the
// platform and the toolchain need no mention: they show in the files that the go command lists.
func (r *run) identify(u *unit) {
	r.cores <- struct{}{}
	defer func() { <-r.cores }()
	u.keys.source = cache.KeyOf(func(w io.Writer) {
		fmt.Fprintf(w, "%q %#v %#v %q %t %t\n", u.meta.PkgPath, u.module, u.meta.TypesSizes, u.meta.Errors, u.inFull, u.named)
		for _, name := range u.meta.CompiledGoFiles {
			sum := r.sumOf(u, name)
			u.keys.files = append(u.keys.files, sum)
			fmt.Fprintf(w, "%q %x\n", name, sum[:])
		}
		u.writeImports(w, func(k *keys) cache.Key { return k.surface })
	})
	// These stand unless it is summarised without a failure.
	if u.keys.surface = u.keys.source; u.inFull {
		u.keys.summary, u.keys.gist = u.keys.source, u.keys.source
	}
	u.keys.below = cache.KeyOf(func(w io.Writer) {
		u.writeImports(w, func(k *keys) cache.Key { return k.summary })
		u.writeImports(w, func(k *keys) cache.Key { return k.below })
	})
}

func (u *unit) writeImports(w io.Writer, pick func(*keys) cache.Key) {
	for _, path := range slices.Sorted(maps.Keys(u.imports)) {
		key := pick(&u.imports[path].keys)
		_, _ = w.Write(append([]byte(path+"\n"), key[:]...))
	}
}

func (r *run) sumOf(u *unit, name string) cache.Key {
	if text, ok := r.Overlay[name]; ok {
		return sha256.Sum256(text)
	}
	hash := cache.OfFile
	if u.module == nil || u.module.Version != "" && u.meta.Module.Replace == nil {
		hash = r.sums.OfFile
	}
	sum, _ := hash(name) // a file that cannot be read is reported when it is parsed
	return sum
}

// verify notes if the text of a package's i'th file is not what was hashed.
// An editor may save during a run, and the results would then be filed under the old text's keys.
func (r *run) verify(u *unit, i int, text []byte) {
	if r.Cache != nil && sha256.Sum256(text) != u.keys.files[i] {
		r.edited.Store(true)
	}
}

// entryKey returns the key of a package's entry. It fails if the package can have none.
func (r *run) entryKey(u *unit) (key cache.Key, ok bool) {
	isTest := func(name string) bool { return strings.HasSuffix(name, "_test.go") }
	judgedAlone := u.requested && slices.ContainsFunc(u.meta.CompiledGoFiles, isTest)
	return cache.KeyOf(func(w io.Writer) {
		fmt.Fprintln(w, "package", u.keys.source, u.isJudged())
		if judgedAlone { // the findings in its tests are part of the entry
			fmt.Fprintf(w, "%x %x %x\n", r.settings, u.keys.below, r.syntaxKey(u))
		}
	}), !judgedAlone || r.settings != nil
}

// syntaxKey covers what the wording and the fixes of a package's findings depend
// on. A fix is offered only if it suits the files that the build leaves out too.
func (r *run) syntaxKey(u *unit) cache.Key {
	return cache.KeyOf(func(w io.Writer) {
		entries, err := os.ReadDir(u.meta.Dir)
		fmt.Fprintln(w, u.keys.source, err)
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == ".go" {
				fmt.Fprintf(w, "%q %x\n", entry.Name(), r.sumOf(u, filepath.Join(u.meta.Dir, entry.Name())))
			}
		}
	})
}

// findingsKey covers all that the judge reads, but for syntax and layout.
func (r *run) findingsKey() cache.Key {
	return cache.KeyOf(func(w io.Writer) {
		fmt.Fprintf(w, "findings %x\n", r.settings)
		for _, u := range r.unitsByID() {
			fmt.Fprintf(w, "%q %t %t %t %x\n", u.meta.ID, u.requested, u.importer, u.gathered, u.keys.gist[:])
			u.writeImports(w, func(k *keys) cache.Key { return k.gist })
		}
	})
}

func ledgerKey(findings cache.Key) cache.Key {
	return sha256.Sum256(append([]byte("ledger "), findings[:]...))
}

// latestKey covers which packages are judged, and how. Its entry is the key of the latest findings.
func (r *run) latestKey() cache.Key {
	return cache.KeyOf(func(w io.Writer) {
		fmt.Fprintf(w, "latest %x\n", r.settings)
		for _, u := range r.unitsByID() {
			if u.isJudged() {
				fmt.Fprintf(w, "%q %q %t %t\n", u.meta.ID, u.meta.Dir, u.requested, u.gathered)
			}
		}
	})
}

// summaries returns the keys of the summaries, by path. A package and its test variants have one.
func (r *run) summaries() map[string]cache.Key {
	keys := map[string]cache.Key{}
	for _, u := range r.unitsByID() {
		if earlier := keys[u.meta.PkgPath]; u.keys.summary != (cache.Key{}) {
			keys[u.meta.PkgPath] = sha256.Sum256(slices.Concat(earlier[:], u.keys.summary[:]))
		}
	}
	return keys
}

func (r *run) unitsByID() []*unit {
	return slices.SortedFunc(maps.Values(r.units), func(a, b *unit) int { return strings.Compare(a.meta.ID, b.meta.ID) })
}

// placesOf returns the keys of the summaries that the results have positions in, by the package's ID.
func (r *run) placesOf(found map[string]report.Package) map[string]cache.Key {
	files, places := map[string]bool{}, map[string]cache.Key{}
	for _, results := range found {
		addFiles(files, reflect.ValueOf(results))
	}
	for _, u := range r.units {
		if slices.ContainsFunc(u.summarisedFiles, func(name string) bool { return files[name] }) {
			places[u.meta.ID] = u.keys.summary
		}
	}
	return places
}

// addFiles adds the file of each position in plain data. It uses reflection so that no field that is added later is missed.
func addFiles(files map[string]bool, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		addFiles(files, v.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, element := range v.Seq2() {
			addFiles(files, element)
		}
	case reflect.Struct:
		if pos, ok := reflect.TypeAssert[token.Position](v); ok {
			files[pos.Filename] = true
			return
		}
		for _, field := range v.Fields() {
			addFiles(files, field)
		}
	}
}
