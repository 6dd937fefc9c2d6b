package play

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A Setting is a value that a program takes from a flag, a variable or a file.
type Setting struct {
	// Names are what the config may call it, such as "--workers" and "WORKERS". Messages use the first.
	Names []string
	Type  SettingType
	// Default is nil, or empty text, if it has none. Text is parsed by Type.
	Default value.Value
	// At is where the default is spelled; nil stands for the current call.
	At *value.Literal
	// Source tells it from a setting of the same name that is read from elsewhere.
	Source value.Unknown
}

// A SettingType says what a setting's text has to be, in the words of a note.
type SettingType string

// The types.
const (
	AnySetting      SettingType = "" // the text decides
	TextSetting     SettingType = "text"
	BoolSetting     SettingType = "true or false"
	IntSetting      SettingType = "a whole number"
	FloatSetting    SettingType = "a number"
	DurationSetting SettingType = "a duration with its unit"
)

// TypeOfField returns the type of a setting that is stored in a field, if one can be.
func TypeOfField(f *ir.Field) (SettingType, bool) {
	if f.Duration {
		return DurationSetting, true
	}
	t, ok := typesByKind[f.Kind]
	return t, ok
}

var typesByKind = map[ir.Kind]SettingType{ir.TextKind: TextSetting, ir.BoolKind: BoolSetting, ir.IntKind: IntSetting, ir.FloatKind: FloatSetting}

func (t SettingType) parse(text string) (value.Value, bool) {
	switch t {
	case BoolSetting:
		b, err := strconv.ParseBool(text)
		return value.Bool(b), err == nil
	case IntSetting:
		n, err := strconv.ParseInt(text, 0, 64)
		return value.Exactly(n), err == nil
	case FloatSetting:
		n, err := strconv.ParseFloat(text, 64)
		return value.Exactly(n), err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	case DurationSetting:
		d, err := time.ParseDuration(text)
		return value.Exactly(d).Plus(value.Unit), err == nil
	case AnySetting:
		for _, guess := range []SettingType{FloatSetting, DurationSetting, BoolSetting} {
			if v, ok := guess.parse(text); ok {
				return v, true
			}
		}
	case TextSetting:
	}
	return value.Text(text), true
}

// Production holds the values that settings have in production, and what became of them.
type Production struct {
	Values map[string]string // by [SettingKey]
	// Used has the keys that were read, each with what its value should have been if it does not fit.
	Used map[string]string
}

// SettingKey returns what all spellings of a setting's name share. Case does not
// count, since golangci-lint hands over the keys of its config in lower case.
func SettingKey(name string) string {
	if strings.HasPrefix(name, "--") {
		name = name[1:]
	}
	return strings.ToLower(name)
}

func (p *Production) use(name, misfit string) {
	if p.Used == nil {
		p.Used = map[string]string{}
	}
	key := SettingKey(name)
	p.Used[key] = cmp.Or(p.Used[key], misfit)
}

// NoteUnparsed records that the program failed to parse some text, which may be a production value.
func (c *Call) NoteUnparsed(o value.Origin) {
	if o.Literal != nil && o.Literal.Configured {
		c.books.current().pin()
		c.Production.use(o.Literal.Setting, "what "+c.Callee.Symbol+" accepts")
	}
}

// Here returns the innermost place in the user's code that leads to the call.
func (c *Call) Here() *value.Literal {
	at, _ := c.Place().In(func(p *ir.Package) bool { return p.Own })
	if at.Scope == nil {
		return new(value.Literal)
	}
	return &value.Literal{Func: at.Scope.Func, Pos: at.Pos}
}

// Setting returns the value of a setting as it is shipped: the config's, else its default, else an unknown.
func (c *Call) Setting(s Setting) value.Value {
	if s.At == nil {
		s.At = c.Here()
	}
	literal := &value.Literal{Func: s.At.Func, Pos: s.At.Pos, Setting: strings.ReplaceAll(s.Names[0], value.Hole, "{}")}
	v := s.defaultValue()
	for _, name := range s.Names {
		text, given := c.Production.Values[SettingKey(name)]
		if !given {
			continue
		}
		c.books.current().pin() // the run tells which values were used
		parsed, fits := s.Type.parse(text)
		switch {
		case !fits:
			c.Production.use(name, string(s.Type))
			v = nil // whatever production has, it is not the default
		case !literal.Configured:
			v, literal.Setting, literal.Configured = parsed, name, true
		}
		c.Production.use(name, "")
	}
	if v == nil {
		id := value.Mix(value.Hash("setting "+s.Names[0]), s.Source.ID)
		return value.Unknown{ID: id, Origin: s.Source.Origin.With(value.Origin{Sources: value.Unset, Literal: literal})}
	}
	literal.Text, _ = value.ToStr(v).Const()
	return value.Tag(v, value.Origin{Sources: value.Assumed | value.Override, Literal: literal})
}

// Tagged implements [value.Defaults].
func (w *World) Tagged(f *ir.Field) value.Value {
	kind, fits := TypeOfField(f)
	if !fits {
		return value.Unknown{ID: value.Hash(f.Owner + f.Name)}
	}
	return (&Call{Machine: w.playing}).Setting(Setting{Names: []string{f.Setting}, Type: kind, Default: value.Text(f.Default), At: new(value.Literal)})
}

// defaultValue returns the default as a value of the setting's type, or nil.
func (s Setting) defaultValue() value.Value {
	switch v := value.Unwrap(s.Default).(type) {
	case value.Str:
		text, known := v.Const()
		if len(v.Parts) == 0 {
			return nil
		}
		if s.Type == TextSetting || s.Type == AnySetting {
			return v
		}
		if parsed, ok := s.Type.parse(text); known && ok {
			return value.Tag(parsed, v.Origin)
		}
	case value.Num:
		if s.Type != TextSetting || !v.Origin.Has(value.Unit) { // as text, a Duration is no count of nanoseconds
			return v
		}
	case value.Unknown:
		return v
	}
	return nil
}

// orDefault returns the fallback of a setting that code out of view looks up, or else the result:
//
//	settings.StringOr("SERVER", "https://api.example.com")
func (c *Call) orDefault(result value.Value) value.Value {
	constants := slices.DeleteFunc(slices.Clone(c.Args), func(v value.Value) bool { return !value.IsConstant(v) })
	if c.Callee.Standard || len(c.Callee.Results) != 1 || len(constants) != 2 || !value.IsConstant(c.Arg(len(c.Args)-1)) {
		return result
	}
	key, named := constants[0].(value.Str)
	_, isText := constants[1].(value.Str)
	kind := c.Callee.Results[0]
	if !named || len(key.Parts) == 0 || isText != (kind == ir.TextKind) || !isText && kind != ir.IntKind && kind != ir.FloatKind {
		return result
	}
	s := Setting{Names: []string{key.String()}, Type: typesByKind[kind], Default: constants[1]}
	if !isText && value.OriginOf(s.Default).Has(value.Unit) {
		s.Type = DurationSetting
	}
	return c.Setting(s)
}

// forSetting returns a value that is about to be stored. A number that is a default remembers its line:
//
//	&cli.IntFlag{Name: "size", Value: 20}
//	if cfg.Size == 0 { cfg.Size = 20 }
//
// And a flag's destination is no longer zero, even if the code that parses the flags is not in view.
func (f *frame) forSetting(store *ir.Instr, to value.Ptr, v value.Value) value.Value {
	if len(to.Path) == 0 || to.Path[len(to.Path)-1].Field == nil {
		return v
	}
	use := to.Path[len(to.Path)-1].Field.Use
	switch v := v.(type) {
	case value.Ptr:
		if use == ir.HoldsDestination {
			f.Store(v, value.Unknown{ID: value.Mix(value.IDOf(v), 1), Origin: value.Origin{Sources: value.Unset}})
		}
	case value.Num:
		if store.Args[1] >= 0 || !f.pkg.Own {
			break
		}
		if old, _ := f.Heap.Load(to).(value.Unknown); use == ir.HoldsDefault || old.Origin.Has(value.Unset) {
			return v.From(f.writtenAt(store))
		}
	}
	return v
}
