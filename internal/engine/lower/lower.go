package lower

import (
	"go/constant"
	"go/token"
	"go/types"
	"net/http"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// A lowering turns one SSA function into its summary.
type lowering struct {
	*builder
	fn     *ssa.Function
	f      ir.Func
	regs   map[ssa.Value]ir.Reg
	consts map[ir.Const]ir.Reg
	// folded holds the instructions that a List replaces.
	folded map[ssa.Instruction]bool
	lists  map[*ssa.Slice][]ssa.Value
	last   ir.Pos
}

// lower completes f. It fails for a function without a body or with a jump into a loop.
func lower(b *builder, fn *ssa.Function, f ir.Func) (ir.Func, bool) {
	order := reversePostorder(fn)
	if len(order) == 0 {
		return f, false
	}
	f.Effects, f.Results = 0, resultKinds(fn.Signature)
	f.Params, f.Free = len(fn.Params), len(fn.FreeVars)
	size := f.Params + f.Free
	for _, block := range order {
		size += len(block.Instrs)
	}
	l := &lowering{
		builder: b, fn: fn, f: f, last: f.Pos,
		regs: make(map[ssa.Value]ir.Reg, size/2), consts: map[ir.Const]ir.Reg{},
		folded: map[ssa.Instruction]bool{}, lists: map[*ssa.Slice][]ssa.Value{},
	}
	for _, p := range fn.Params {
		l.reg(p)
	}
	for _, v := range fn.FreeVars {
		l.reg(v)
	}
	index := make([]int, len(fn.Blocks))
	for i, block := range order {
		index[block.Index] = i
		l.foldLists(block)
	}
	l.f.Blocks = make([]ir.Block, len(order))
	for i, block := range order {
		l.block(&l.f.Blocks[i], block, index)
	}
	l.nameResults()
	l.f.Regs = len(l.regs) + 1
	if !findLoops(&l.f, order, index) {
		for _, block := range l.f.Blocks {
			f.Unplayed = append(f.Unplayed, slices.DeleteFunc(block.Instrs, func(in ir.Instr) bool { return !in.IsCall() })...)
		}
		return f, false
	}
	findLive(&l.f)
	return l.f, true
}

// nameResults records where the results are read from after a recovery.
func (l *lowering) nameResults() {
	if l.fn.Recover == nil {
		return
	}
	for _, result := range l.fn.Recover.Instrs[len(l.fn.Recover.Instrs)-1].(*ssa.Return).Results {
		variable := ir.Reg(0)
		if load, ok := result.(*ssa.UnOp); ok {
			variable = l.regs[load.X]
		}
		l.f.Named = append(l.f.Named, variable)
	}
}

func (l *lowering) block(out *ir.Block, block *ssa.BasicBlock, index []int) {
	for i, succ := range block.Succs {
		pred := slices.Index(succ.Preds, block)
		if i == 1 && succ == block.Succs[0] {
			pred += 1 + slices.Index(succ.Preds[pred+1:], block)
		}
		out.Succs = append(out.Succs, ir.Edge{To: index[succ.Index], Pred: pred})
	}
	instrs := l.scratch[:0]
	for _, instr := range inCompiledOrder(block.Instrs) {
		if phi, ok := instr.(*ssa.Phi); ok {
			out.Phis = append(out.Phis, ir.Phi{Dst: l.reg(phi), From: l.operands(phi.Edges...)})
			continue
		}
		if l.folded[instr] {
			continue
		}
		in, keep := l.instr(instr)
		if !keep {
			continue
		}
		if v, ok := instr.(ssa.Value); ok {
			in.Dst = l.reg(v)
		}
		if pos := l.pos(instr.Pos()); pos.IsValid() {
			l.last = pos
		}
		in.Pos = l.last
		instrs = append(instrs, in)
	}
	out.Instrs, l.scratch = slices.Clip(slices.Clone(instrs)), instrs
}

func (l *lowering) operands(values ...ssa.Value) []ir.Reg {
	regs := make([]ir.Reg, len(values))
	for i, v := range values {
		regs[i] = l.reg(v)
	}
	return regs
}

func (l *lowering) reg(v ssa.Value) ir.Reg {
	switch v := v.(type) {
	case nil:
		return l.constant(ir.Const{})
	case *ssa.ChangeInterface:
		return l.reg(v.X)
	case *ssa.ChangeType:
		return l.reg(v.X)
	case *ssa.Const:
		return l.constant(l.literal(v))
	case *ssa.Function:
		symbol, pkg := l.mention(l.fn, v, false)
		l.f.Effects |= l.effectsOf(&ir.Callee{Symbol: symbol, Pkg: pkg}) // as in "get: http.Get"
		return l.constant(ir.Const{Kind: ir.FuncConst, Text: symbol, Pkg: pkg})
	case *ssa.Global:
		c := ir.Const{Kind: ir.GlobalConst, Pkg: l.out.Path}
		if obj := v.Object(); obj != nil {
			c.Pkg = pathOf(obj)
		}
		if c.Text = c.Pkg + "." + v.Name(); kindOf(v.Type().(*types.Pointer).Elem()) == ir.ErrorKind {
			c.Kind = ir.ErrorGlobalConst
		}
		l.needs[c.Pkg] = true
		return l.constant(c)
	}
	r, ok := l.regs[v]
	if !ok {
		r = ir.Reg(len(l.regs) + 1)
		l.regs[v] = r
	}
	return r
}

func (l *lowering) constant(c ir.Const) ir.Reg {
	r, ok := l.consts[c]
	if !ok {
		r = ^ir.Reg(len(l.f.Consts))
		l.consts[c], l.f.Consts = r, append(l.f.Consts, c)
	}
	return r
}

// maxLiteral bounds the text that a summary keeps of one string.
const maxLiteral = 1024

func (l *lowering) literal(v *ssa.Const) ir.Const {
	if v.Value == nil {
		return ir.Const{}
	}
	c := ir.Const{Kind: ir.NumberConst}
	switch v.Value.Kind() {
	case constant.String:
		text := constant.StringVal(v.Value)
		text = text[:min(len(text), maxLiteral)]
		if wordsThrottling(text) {
			l.noteDiscerning()
		}
		return ir.Const{Kind: ir.TextConst, Text: text}
	case constant.Bool:
		if constant.BoolVal(v.Value) {
			c.Number = 1
		}
		return c
	case constant.Int, constant.Float:
		c.Number, _ = constant.Float64Val(constant.ToFloat(v.Value))
	}
	if n := int(c.Number); 200 <= n && n <= 204 && kindOf(v.Type()) == ir.IntKind && !slices.Contains(l.f.Successes, n) {
		l.f.Successes = append(l.f.Successes, n)
	}
	if c.Number == http.StatusTooManyRequests {
		l.noteDiscerning()
	}
	l.literals.annotate(&c, outermost(l.fn), v.Type())
	return c
}

// foldLists finds the slices that are built only to hold a few values, as for
// a variadic call. They make up much of SSA, and become one instruction each.
func (l *lowering) foldLists(block *ssa.BasicBlock) {
	for _, instr := range block.Instrs {
		slice, ok := instr.(*ssa.Slice)
		if !ok {
			continue
		}
		array, ok := slice.X.(*ssa.Alloc)
		if !ok || array.Comment != "varargs" && array.Comment != "slicelit" {
			continue
		}
		parts := []ssa.Instruction{array}
		var elements []ssa.Value
		for _, use := range *array.Referrers() {
			if addr, ok := use.(*ssa.IndexAddr); ok && len(*addr.Referrers()) == 1 && isInt(addr.Index, len(elements)) {
				if store, ok := (*addr.Referrers())[0].(*ssa.Store); ok {
					parts, elements = append(parts, addr, store), append(elements, store.Val)
				}
			}
		}
		if int64(len(elements)) == pointee(array.Type()).Underlying().(*types.Array).Len() {
			l.lists[slice] = elements
			for _, part := range parts {
				l.folded[part] = true
			}
		}
	}
}

func isInt(v ssa.Value, n int) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.Value != nil && c.Value.Kind() == constant.Int && constant.Compare(c.Value, token.EQL, constant.MakeInt64(int64(n)))
}
