package vettool

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/shell/cache"
	"github.com/ratelint/ratelint/internal/shell/config"
	"github.com/ratelint/ratelint/internal/shell/directive"
)

// A vetx is the file in which go vet keeps what importers need of a package: a header,
// the types, and the summaries of each package in its fact. Each is read only if it is needed.
type vetx struct {
	vetxHeader
	file  *os.File
	start int64 // of the types
}

type vetxHeader struct {
	Name      string
	TypesSize int64
	Summaries []summary
	// FromTests is set if the package has test files, or imports one that has it set.
	FromTests bool
	// Directives is a hash of those in the package and below it, and serves only go vet's cache. A directive may
	// silence a finding of an importer, whose key covers the vetx files of its imports but not their comments.
	Directives cache.Key
}

// A summary says how many of the file's bytes are a package's.
type summary struct {
	Path string
	Size int64
}

// openVetx reads the header. The file stays open for the rest, until the process ends.
func openVetx(name string) (*vetx, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	v, in := &vetx{file: file}, bufio.NewReader(file)
	if err := gob.NewDecoder(in).Decode(&v.vetxHeader); err != nil {
		return nil, err
	}
	v.start, err = file.Seek(-int64(in.Buffered()), io.SeekCurrent)
	return v, err
}

func (v *vetx) readChunk(offset, size int64) (*ir.Chunk, error) {
	data, chunk := make([]byte, size), new(ir.Chunk)
	if _, err := v.file.ReadAt(data, offset); err != nil {
		return nil, err
	}
	return chunk, chunk.Decode(string(data))
}

// Import implements [types.Importer].
func (u *unit) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	path = u.ImportMap[path]
	if pkg := u.packages[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	imported := u.imports[path]
	if imported == nil {
		return nil, errors.New("the go command does not list it as an import")
	}
	exported := make([]byte, imported.TypesSize)
	if _, err := imported.file.ReadAt(exported, imported.start); err != nil {
		return nil, err
	}
	return gcexportdata.Read(bytes.NewReader(exported), u.fset, u.packages, path)
}

// importedFacts returns the facts of the imports, by path. Most repeat each other, and each summary is read once.
func (u *unit) importedFacts() (map[string]lower.Fact, error) {
	facts, known := map[string]lower.Fact{}, map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(u.imports)) {
		imported := u.imports[path]
		offset := imported.start + imported.TypesSize
		for _, s := range imported.Summaries {
			if !known[s.Path] {
				chunk, err := imported.readChunk(offset, s.Size)
				if err != nil {
					return nil, fmt.Errorf("reading the summaries of %s: %w", s.Path, err)
				}
				known[s.Path], facts[path] = true, lower.Fact{Chunks: append(facts[path].Chunks, chunk)}
			}
			offset += s.Size
		}
	}
	return facts, nil
}

// export writes the package's own vetx file.
func (u *unit) export(pkg *types.Package, files []*ast.File, fact *lower.Fact) error {
	if u.VetxOutput == "" {
		return nil
	}
	var exported bytes.Buffer
	if err := gcexportdata.Write(&exported, u.fset, pkg); err != nil {
		return fmt.Errorf("%s: %w", u.ImportPath, err)
	}
	header := vetxHeader{Name: pkg.Name(), TypesSize: int64(exported.Len()), FromTests: u.isFromTests(), Directives: u.hashDirectives(files)}
	var head bytes.Buffer
	parts := []io.Reader{&head, &exported}
	for _, chunk := range cmp.Or(fact, new(lower.Fact)).Chunks {
		encoded := chunk.Encode()
		header.Summaries, parts = append(header.Summaries, summary{chunk.Path, int64(len(encoded))}), append(parts, strings.NewReader(encoded))
	}
	if err := gob.NewEncoder(&head).Encode(header); err != nil {
		return fmt.Errorf("%s: %w", u.ImportPath, err)
	}
	out, err := os.Create(u.VetxOutput)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, io.MultiReader(parts...))
	return errors.Join(err, out.Close())
}

// isFromTests reports whether the package has test files, or imports one that is built from such. When an external
// test imports q, and q the package under test, the go command vets a second copy of q, and nothing else tells the two apart.
func (u *unit) isFromTests() bool {
	return slices.ContainsFunc(u.GoFiles, isTest) ||
		slices.ContainsFunc(slices.Collect(maps.Values(u.imports)), func(v *vetx) bool { return v.FromTests })
}

func (u *unit) hashDirectives(files []*ast.File) cache.Key {
	return cache.KeyOf(func(w io.Writer) {
		for _, file := range files {
			for _, d := range directive.Scan(u.fset, file, config.CheckNames()) {
				first, last := d.Lines(u.fset)
				fmt.Fprintln(w, u.fset.Position(d.Pos), d.Kind, d.Checks, first, last)
			}
		}
		for _, path := range slices.Sorted(maps.Keys(u.imports)) {
			_, _ = w.Write(u.imports[path].Directives[:])
		}
	})
}
