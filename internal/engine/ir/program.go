package ir

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A Chunk carries one package's summaries from fact to fact. It is encoded at
// most once, and decoded only if something calls into it.
type Chunk struct {
	Header
	once    sync.Once
	pkg     *Package
	encoded string // the header, and then the package
	start   int    // of the package in encoded
}

// A Header is what can be read of a chunk without decoding it.
type Header struct {
	Path    string
	Local   bool     // the user keeps its source: it is not from the module cache or a vendor folder
	Size    int      // in instructions
	Needs   []string // the summarised packages that it refers to
	Effects Effects  // of all its functions
	Active  []Active // the functions that have effects, sorted by name
}

// Active gives the effects of one function.
type Active struct {
	Name    string // its symbol, less the package's path
	Effects Effects
}

// EffectsOf returns the effects of a function of the package.
func (h *Header) EffectsOf(symbol string) Effects {
	name := strings.TrimPrefix(symbol, h.Path)
	if i, ok := slices.BinarySearchFunc(h.Active, name, func(a Active, s string) int { return strings.Compare(a.Name, s) }); ok {
		return h.Active[i].Effects
	}
	return 0
}

// NewChunk wraps a package.
func NewChunk(h Header, p *Package) *Chunk { return &Chunk{Header: h, pkg: p} }

// Package returns the summaries.
func (c *Chunk) Package() *Package {
	c.once.Do(func() {
		if c.pkg != nil {
			return
		}
		c.pkg = new(Package)
		d := decoder{rest: c.encoded[c.start:]}
		if d.value(reflect.ValueOf(c.pkg).Elem()); d.err != nil {
			panic(fmt.Sprintf("decoding the summaries of %s: %v", c.Path, d.err))
		}
		c.pkg.Link()
	})
	return c.pkg
}

// Encode returns what [Chunk.Decode] reads. That of a chunk which is only passed on costs nothing.
func (c *Chunk) Encode() string {
	if c.encoded != "" {
		return c.encoded
	}
	var header, body encoder
	header.value(reflect.ValueOf(&c.Header))
	body.value(reflect.ValueOf(c.pkg))
	header.uint(uint64(len(body.out)))
	return string(header.out) + string(body.out)
}

// Decode reads the header, and keeps the rest until it is needed.
func (c *Chunk) Decode(encoded string) error {
	d := decoder{rest: encoded}
	d.value(reflect.ValueOf(&c.Header).Elem())
	c.encoded, c.start = encoded, len(encoded)-d.length()
	return d.err
}

// GobEncode implements [encoding/gob.GobEncoder].
func (c *Chunk) GobEncode() ([]byte, error) { return []byte(c.Encode()), nil }

// GobDecode implements [encoding/gob.GobDecoder].
func (c *Chunk) GobDecode(data []byte) error { return c.Decode(string(data)) }

// WithoutLayout returns bytes that stay the same while the code only moves within its files. They
// tell which positions are equal, which share a line, and their order, which is all that a play asks of them.
func (c *Chunk) WithoutLayout() []byte {
	var positions []Pos
	e := encoder{setAside: func(pos Pos) { positions = append(positions, pos) }}
	e.value(reflect.ValueOf(&c.Header))
	e.value(reflect.ValueOf(c.Package()))
	order := slices.Clone(positions)
	slices.SortFunc(order, comparePositions)
	order = slices.Compact(order)
	for _, pos := range positions {
		rank, _ := slices.BinarySearchFunc(order, pos, comparePositions)
		e.uint(uint64(rank))
	}
	for i, pos := range order {
		e.uint(uint64(pos.File))
		e.bool(i > 0 && order[i-1].Line == pos.Line)
	}
	return e.out
}

func comparePositions(a, b Pos) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Col, b.Col))
}

// A Program is the summaries in view of one package, by import path.
type Program map[string]*Chunk

// Package returns the summaries of a package, or nil.
func (p Program) Package(path string) *Package {
	if c := p[path]; c != nil {
		return c.Package()
	}
	return nil
}

// Func returns the summary of a function, or nil.
func (p Program) Func(path, symbol string) *Func {
	if pkg := p.Package(path); pkg != nil {
		return pkg.Func(symbol)
	}
	return nil
}

// Type returns a named type, or nil.
func (p Program) Type(path, name string) *Named {
	if pkg := p.Package(path); pkg != nil {
		return pkg.Type(name)
	}
	return nil
}
