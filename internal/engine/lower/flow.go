package lower

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// reversePostorder returns the reachable blocks, each before those that it leads to, loops aside.
func reversePostorder(fn *ssa.Function) []*ssa.BasicBlock {
	var order []*ssa.BasicBlock
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(b *ssa.BasicBlock) {
		seen[b.Index] = true
		for _, succ := range slices.Backward(b.Succs) {
			if !seen[succ.Index] {
				visit(succ)
			}
		}
		order = append(order, b)
	}
	if len(fn.Blocks) > 0 {
		visit(fn.Blocks[0])
	}
	slices.Reverse(order)
	return order
}

// inCompiledOrder reads the variables of a return statement after its calls, as the compiler does and SSA does not:
//
//	var reply *Reply
//	return reply, c.get(path, &reply)
func inCompiledOrder(instrs []ssa.Instruction) []ssa.Instruction {
	last := len(instrs) - 1
	ret, ok := instrs[last].(*ssa.Return)
	if !ok || len(ret.Results) < 2 || !ret.Pos().IsValid() {
		return instrs
	}
	var early, late []ssa.Instruction
	for _, instr := range instrs[:last] {
		load, ok := instr.(*ssa.UnOp)
		if ok && load.Op == token.MUL && load.Pos() > ret.Pos() && slices.Equal(*load.Referrers(), instrs[last:]) {
			late = append(late, instr)
		} else {
			early = append(early, instr)
		}
	}
	return slices.Concat(early, late, instrs[last:])
}

// findLoops records the natural loops. It fails if a jump enters one from the side.
func findLoops(f *ir.Func, order []*ssa.BasicBlock, index []int) bool {
	for h, header := range order { // outer loops come first
		var work []*ssa.BasicBlock
		for _, pred := range header.Preds {
			if index[pred.Index] >= h {
				if !header.Dominates(pred) {
					return false
				}
				work = append(work, pred)
			}
		}
		if len(work) == 0 {
			continue
		}
		loop := ir.Loop{Header: h, Last: h, Parent: f.Blocks[h].Loop, Pos: f.Blocks[h].Instrs[0].Pos}
		number := len(f.Loops) + 1
		f.Blocks[h].Loop = number
		for len(work) > 0 {
			block := work[len(work)-1]
			work = work[:len(work)-1]
			if i := index[block.Index]; f.Blocks[i].Loop != number {
				f.Blocks[i].Loop, loop.Last = number, max(loop.Last, i)
				work = append(work, block.Preds...)
			}
		}
		f.Loops = append(f.Loops, loop)
		f.Effects |= ir.Repeats
	}
	return true
}

// findLive records the registers that each block needs from its predecessors.
func findLive(f *ir.Func) {
	preds := make([][]int, len(f.Blocks))
	defined := make([]int, f.Regs) // parameters are defined in block 0
	uses := make([][]int, f.Regs)
	use := func(r ir.Reg, block int) {
		if r > 0 && (len(uses[r]) == 0 || uses[r][len(uses[r])-1] != block) {
			uses[r] = append(uses[r], block)
		}
	}
	for i, block := range f.Blocks {
		for _, phi := range block.Phis {
			defined[phi.Dst] = i
		}
		for _, in := range block.Instrs {
			defined[in.Dst] = i
			for _, arg := range in.Args {
				use(arg, i)
			}
		}
		for _, edge := range block.Succs {
			preds[edge.To] = append(preds[edge.To], i)
			for _, phi := range f.Blocks[edge.To].Phis {
				use(phi.From[edge.Pred], i)
			}
		}
	}
	for r, work := range uses {
		for len(work) > 0 {
			i := work[len(work)-1]
			work = work[:len(work)-1]
			live := &f.Blocks[i].Live
			if i != defined[r] && (len(*live) == 0 || (*live)[len(*live)-1] != ir.Reg(r)) {
				*live = append(*live, ir.Reg(r))
				work = append(work, preds[i]...)
			}
		}
	}
}
