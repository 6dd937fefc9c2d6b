package play

import (
	"testing"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

func TestSharesShrinkAsTheRunUsesUpItsSteps(t *testing.T) {
	const senders = 100
	unplayed := map[*ir.Func]bool{}
	for range senders {
		unplayed[&ir.Func{}] = true
	}
	const enough = senders * stepsPerSender
	for name, test := range map[string]struct{ granted, left, lost, want int }{
		"fresh":                    {maxRunSteps, maxRunSteps, 0, maxPlaySteps},
		"small, with few left":     {longRunSteps, enough - 1, 0, maxPlaySteps},
		"long":                     {maxRunSteps, enough, 0, maxPlaySteps / longRunShare},
		"much lost on cut roots":   {maxRunSteps, maxRunSteps - longRunLoss - 1, longRunLoss + 1, maxPlaySteps / longRunShare},
		"too few for every sender": {maxRunSteps, enough - 1, 0, maxPlaySteps / tightRunShare},
	} {
		w := &World{granted: Allowance{Steps: test.granted, Long: longRunSteps}, Steps: test.left, lost: test.lost, unplayed: unplayed}
		if got := w.share(maxPlaySteps); got != test.want {
			t.Errorf("%s: a root gets %d steps, want %d", name, got, test.want)
		}
	}
}
