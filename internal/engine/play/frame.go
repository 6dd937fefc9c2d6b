package play

import (
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A frame is one call of a summarised function.
type frame struct {
	*Machine
	known   *routine
	fn      *ir.Func
	pkg     *ir.Package
	regs    []value.Value
	consts  []value.Value
	keys    []*value.Key
	pending []*way         // by block
	loops   []*effect.Loop // being played, by number
	// The ways that return: with an error, without one, and with one that is not known.
	failed, passed, unsure *way
	recovering             *way         // the way on which a panic comes back to it
	before                 int32        // the number of sends before the call
	soft                   value.Source // the assumptions by which it took one side of a branch
}

// newFrame returns an empty frame, which may be one that an earlier call has left.
func (m *Machine) newFrame(r *routine) *frame {
	f := take(&m.spareFrames)
	r.running++
	*f = frame{
		Machine: m, known: r, fn: r.Func, pkg: r.Package(), consts: m.constants(r), keys: r.keys,
		regs:    slices.Grow(f.regs, r.Regs)[:r.Regs],
		pending: slices.Grow(f.pending, len(r.Blocks))[:len(r.Blocks)],
		before:  int32(len(m.record.Sends)),
	}
	return f
}

func (f *frame) release() {
	f.known.running--
	clear(f.regs)
	clear(f.pending)
	f.spareFrames = append(f.spareFrames, f)
	*f = frame{regs: f.regs[:0], pending: f.pending[:0]}
}

// take returns one of the spares, or else a new one.
func take[T frame | way](spares *[]*T) *T {
	last := len(*spares) - 1
	if last < 0 {
		return new(T)
	}
	spare := (*spares)[last]
	*spares = (*spares)[:last]
	return spare
}

// run plays a function in the current scope, and returns its results.
func (m *Machine) run(r *routine, args, bindings []value.Value) value.Value {
	fn, key := r.Func, m.scope.Key
	if !m.replays {
		m.ran[fn] = true
	} else if m.script.started() && fn.Traits&ir.Discerning != 0 {
		m.script.Discerned = true
	}
	f := m.newFrame(r)
	defer f.release()
	m.steps += fn.Regs / 16
	copy(f.regs[1:1+fn.Params], args)
	copy(f.regs[1+fn.Params:1+fn.Params+fn.Free], bindings)
	m.calls = append(m.calls, &activation{m.scope, m.state, args, bindings, m.typeArgs, m.steps, f.before, 0})
	if m.root == nil {
		m.root = m.calls[0]
	}
	outer, from, dropped := m.defers, m.trail, m.dropped
	m.defers = nil
	f.pending[0] = take(&m.spareWays)
	f.pending[0].state = m.state
	m.frames = append(m.frames, f)
	f.region(0, 0, len(fn.Blocks)-1)
	if f.recovering != nil && !m.halted {
		f.recoverAndReturn()
	}
	m.calls, m.frames = m.calls[:len(m.calls)-1], m.frames[:len(m.frames)-1]
	switch {
	case m.replays || m.building != nil:
	case m.halted:
		m.record.Unfinished[key] = true
	default:
		m.noteEntered(r)
	}
	result := f.result()
	if m.dead = result == nil || m.halted; m.dead {
		return nil
	}
	m.state, m.defers = result.state, outer
	if m.attempt != nil && len(m.script.doubts) > 0 && m.dropped == dropped && len(m.record.Sends) == int(f.before) {
		settleForks(from, m.trail)
	}
	if len(result.values) == 1 {
		return result.values[0]
	}
	return value.Tuple(result.values)
}

// region plays the blocks from first to last that lie directly in a loop, and the loops among them.
func (f *frame) region(loop, first, last int) {
	for b := first; b <= last && !f.halted; b++ {
		switch own := f.fn.Blocks[b].Loop; {
		case f.pending[b] == nil:
		case own == loop:
			f.block(b)
		case own != 0 && f.fn.Loops[own-1].Header == b && f.fn.Loops[own-1].Parent == loop:
			f.loop(own)
		}
	}
}

func (f *frame) loop(number int) {
	shape := f.fn.Loops[number-1]
	if f.loops == nil {
		f.loops = make([]*effect.Loop, len(f.fn.Loops)+1)
	}
	f.repeat(shape.Pos, f.pending[shape.Header], func(l *effect.Loop, in *way, testOnly bool) *way {
		f.loops[number], f.pending[shape.Header] = l, in
		if testOnly {
			f.testToLeave(number)
			return nil
		}
		f.block(shape.Header)
		f.region(number, shape.Header+1, shape.Last)
		back := f.pending[shape.Header]
		f.pending[shape.Header] = nil
		return back
	})
}

// testToLeave plays the top of a loop, if that can leave it without a request, and drops the ways that stay in it.
func (f *frame) testToLeave(number int) {
	shape := f.fn.Loops[number-1]
	if !slices.ContainsFunc(f.fn.Blocks[shape.Header].Instrs, func(in ir.Instr) bool { return f.program.MaySend(f.fn, &in) }) {
		f.block(shape.Header)
	}
	for b := shape.Header; b <= shape.Last; b++ {
		if f.fn.InLoop(b, number) {
			f.pending[b] = nil
		}
	}
}

func (f *frame) block(b int) {
	block, in := &f.fn.Blocks[b], f.pending[b]
	f.pending[b], f.state, f.dead = nil, in.state, false
	if f.attempt == nil && f.script.started() {
		return // this way has passed the request by
	}
	for i, v := range in.values {
		if i < len(block.Live) {
			f.regs[block.Live[i]] = v
		} else {
			f.regs[block.Phis[i-len(block.Live)].Dst] = v
		}
	}
	f.spend(len(block.Instrs) + len(in.values)/8)
	if block.Loop == 0 || f.fn.Loops[block.Loop-1].Header != b { // a loop compares the ways into its turns
		f.recycle(in)
	}
	f.finishBlock(b, 0)
}

// finishBlock plays a block from its first'th instruction on.
func (f *frame) finishBlock(b, first int) {
	block := &f.fn.Blocks[b]
	last := len(block.Instrs) - 1
	for i := first; i < last && !f.dead; i++ {
		instr := &block.Instrs[i]
		if instr.Op == ir.Select {
			f.selectCases(b, i)
			return
		}
		f.regs[instr.Dst] = f.exec(instr)
	}
	if f.dead {
		return
	}
	switch instr := &block.Instrs[last]; instr.Op {
	case ir.Jump:
		f.follow(block.Succs[0])
	case ir.If:
		f.branch(b)
	case ir.Return:
		f.noteVerdict(block, instr)
		f.leave(instr.Pos, f.spelled(instr))
	default:
		f.raise(instr)
	}
}

func (f *frame) get(r ir.Reg) value.Value {
	if r < 0 {
		return f.consts[^r]
	}
	return f.regs[r]
}

func (f *frame) operands(regs []ir.Reg) []value.Value {
	values := make([]value.Value, len(regs))
	for i, r := range regs {
		values[i] = f.get(r)
	}
	return values
}

// spelled returns an instruction's operands, of which a time that is written there,
// or a number for another package, remembers its place.
func (f *frame) spelled(in *ir.Instr) []value.Value {
	values := f.operands(in.Args)
	for i, r := range in.Args {
		values[i] = f.spell(in, r, values[i])
	}
	return values
}

func (f *frame) spell(in *ir.Instr, r ir.Reg, v value.Value) value.Value {
	if r >= 0 || !f.pkg.Own {
		return v
	}
	if c := f.fn.Consts[^r]; !c.HasUnit && !c.Duration && (c.Kind != ir.NumberConst || c.Number == 1 || !f.goesToOtherPackage(in)) {
		return v
	}
	return value.Tag(v, f.writtenAt(in))
}

// goesToOtherPackage reports whether an instruction passes its operands to another package of the user's.
func (f *frame) goesToOtherPackage(in *ir.Instr) bool {
	path := f.pkg.Path
	if in.IsCall() {
		path = f.pkg.Callees[in.Ref].Pkg
	} else if p, ok := f.get(in.Args[0]).(value.Ptr); ok && in.Op == ir.Store && len(p.Path) > 0 && p.Path[len(p.Path)-1].Field != nil {
		path = p.Path[len(p.Path)-1].Field.Pkg
	}
	chunk := f.program.Program[path]
	return path != f.pkg.Path && chunk != nil && chunk.Local
}

func (f *frame) writtenAt(in *ir.Instr) value.Origin {
	if f.literals[in] == nil {
		f.literals[in] = &value.Literal{Func: f.fn, Pos: in.Pos}
	}
	return value.Origin{Literal: f.literals[in]}
}

// follow sends the current state along an edge.
func (f *frame) follow(e ir.Edge) {
	e = f.skipCaseTests(e)
	to := &f.fn.Blocks[e.To]
	w := take(&f.spareWays)
	w.state, w.values = f.state, slices.Grow(w.values, len(to.Live)+len(to.Phis))
	for _, r := range to.Live {
		w.values = append(w.values, f.regs[r])
	}
	for _, phi := range to.Phis {
		w.values = append(w.values, f.get(phi.From[e.Pred]))
	}
	earlier := f.pending[e.To]
	f.pending[e.To] = f.meet(earlier, w)
	for _, left := range [...]*way{earlier, w} {
		if left != nil && left != f.pending[e.To] {
			f.recycle(left)
		}
	}
}

// recycle lets a later edge use a way that nothing refers to any more.
func (w *World) recycle(spent *way) {
	clear(spent.values)
	*spent, w.spareWays = way{values: spent.values[:0]}, append(w.spareWays, spent)
}
