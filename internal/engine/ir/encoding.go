package ir

import (
	"encoding/binary"
	"errors"
	"go/token"
	"math"
	"math/bits"
	"reflect"
)

// Under go vet every package's process reads and writes the summaries of all that lies below it.
// gob is too slow for that: it describes and compiles the types for each chunk, and repeats each string.
// The reader is always the binary that wrote, so this encoding holds only values:
//
//	number   a varint
//	string   its number among those so far; a new one has the next number, its length and its bytes
//	slice    its length, and its elements
//	struct   a bit for each field that is exported and not zero, and those fields
//	pointer  what it points to
//
// Instructions are most of it, and go without reflection: all their fields, in order.

type encoder struct {
	out     []byte
	strings map[string]int
	// setAside, if set, gets the valid positions, which are then not written.
	setAside func(Pos)
}

func (e *encoder) uint(n uint64) { e.out = binary.AppendUvarint(e.out, n) }

func (e *encoder) int(n int64) { e.out = binary.AppendVarint(e.out, n) }

func (e *encoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		e.int(v.Int())
	case v.CanUint():
		e.uint(v.Uint())
	case kind == reflect.Struct:
		e.fields(v)
	case v.Type() == reflect.TypeFor[[]Instr]():
		instrs, _ := reflect.TypeAssert[[]Instr](v)
		e.instrs(instrs)
	case kind == reflect.Slice:
		e.uint(uint64(v.Len()))
		for i := range v.Len() {
			e.value(v.Index(i))
		}
	case kind == reflect.String:
		e.string(v.String())
	case kind == reflect.Pointer:
		e.value(v.Elem())
	case kind == reflect.Bool:
		e.bool(v.Bool())
	default:
		e.uint(bits.ReverseBytes64(math.Float64bits(v.Float()))) // round numbers end in zeros
	}
}

func (e *encoder) bool(b bool) {
	if b {
		e.uint(1)
	} else {
		e.uint(0)
	}
}

func (e *encoder) string(s string) {
	if n, known := e.strings[s]; known {
		e.uint(uint64(n))
		return
	}
	if e.strings == nil {
		e.strings = map[string]int{}
	}
	e.uint(uint64(len(e.strings)))
	e.uint(uint64(len(s)))
	e.strings[s], e.out = len(e.strings), append(e.out, s...)
}

func (e *encoder) instrs(instrs []Instr) {
	e.uint(uint64(len(instrs)))
	for _, in := range instrs {
		for _, n := range [...]int64{int64(in.Op), int64(in.Flags), int64(in.Tok), int64(in.Dst), int64(in.Ref)} {
			e.int(n)
		}
		e.uint(uint64(len(in.Args)))
		for _, arg := range in.Args {
			e.int(int64(arg))
		}
		e.pos(in.Pos)
	}
}

func (e *encoder) pos(pos Pos) {
	if e.setAside == nil {
		e.int(int64(pos.File))
		e.int(int64(pos.Line))
		e.int(int64(pos.Col))
	} else if e.bool(pos.IsValid()); pos.IsValid() {
		e.setAside(pos)
	}
}

func (e *encoder) fields(v reflect.Value) {
	if e.setAside != nil && v.Type() == reflect.TypeFor[Pos]() {
		pos, _ := reflect.TypeAssert[Pos](v)
		e.pos(pos)
		return
	}
	var present uint64
	for i := range v.NumField() {
		if field := v.Field(i); field.CanInterface() && !isEmpty(field) {
			present |= 1 << i
		}
	}
	for e.uint(present); present != 0; present &= present - 1 {
		e.value(v.Field(bits.TrailingZeros64(present)))
	}
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Slice {
		return v.Len() == 0
	}
	return v.IsZero()
}

type decoder struct {
	rest    string // the strings that it returns share this memory
	strings []string
	spare   []Reg
	err     error
}

var errTruncated = errors.New("the summaries are cut short")

func (d *decoder) fail() uint64 {
	d.rest, d.err = "", errTruncated
	return 0
}

func (d *decoder) uint() (n uint64) {
	for i := range len(d.rest) {
		if n |= uint64(d.rest[i]&0x7f) << (7 * i); d.rest[i] < 0x80 {
			d.rest = d.rest[i+1:]
			return n
		}
	}
	return d.fail()
}

func (d *decoder) int() int64 {
	n := d.uint()
	return int64(n>>1) ^ -int64(n&1)
}

// length reads a count of things that each take at least a byte.
func (d *decoder) length() int {
	n := d.uint()
	if n > uint64(len(d.rest)) {
		n = d.fail()
	}
	return int(n)
}

// value fills in v, which is zero.
func (d *decoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		v.SetInt(d.int())
	case v.CanUint():
		v.SetUint(d.uint())
	case kind == reflect.Struct:
		for present := d.uint(); present != 0; present &= present - 1 {
			d.value(v.Field(bits.TrailingZeros64(present)))
		}
	case v.Type() == reflect.TypeFor[[]Instr]():
		*v.Addr().Interface().(*[]Instr) = d.instrs()
	case kind == reflect.Slice:
		n := d.length()
		v.Grow(n)
		v.SetLen(n)
		for i := range n {
			d.value(v.Index(i))
		}
	case kind == reflect.String:
		v.SetString(d.string())
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.value(v.Elem())
	case kind == reflect.Bool:
		v.SetBool(d.uint() != 0)
	default:
		v.SetFloat(math.Float64frombits(bits.ReverseBytes64(d.uint())))
	}
}

func (d *decoder) instrs() []Instr {
	instrs := make([]Instr, d.length())
	for i := range instrs {
		instrs[i] = Instr{
			Op: Op(d.int()), Flags: Flags(d.int()), Tok: token.Token(d.int()), Dst: Reg(d.int()), Ref: int32(d.int()),
			Args: d.regs(), Pos: Pos{int32(d.int()), int32(d.int()), int32(d.int())},
		}
	}
	return instrs
}

// regs cuts its result from a larger array, to save an allocation for each instruction.
func (d *decoder) regs() (regs []Reg) {
	n := d.length()
	if n == 0 {
		return nil
	}
	if len(d.spare) < n {
		d.spare = make([]Reg, max(n, 256))
	}
	regs, d.spare = d.spare[:n:n], d.spare[n:]
	for i := range regs {
		regs[i] = Reg(d.int())
	}
	return regs
}

func (d *decoder) string() string {
	if n := d.uint(); n < uint64(len(d.strings)) {
		return d.strings[n]
	}
	n := d.length()
	s := d.rest[:n]
	d.strings, d.rest = append(d.strings, s), d.rest[n:]
	return s
}
