package play

import (
	"cmp"
	"slices"
)

// shortcuts are the grounds on which a function's calls are skipped or cut short.
type shortcuts struct {
	costly bool // it cannot send, and did not finish within an excursion
	dear   int  // the steps of its long calls, if it is a library's
	chore  *chore
	bulk   *bulk
}

func (s shortcuts) clone() shortcuts {
	if s.chore != nil {
		s.chore = new(*s.chore)
	}
	if s.bulk != nil {
		s.bulk = new(*s.bulk)
		s.bulk.shapes, s.bulk.silent = slices.Clip(s.bulk.shapes), slices.Clip(s.bulk.silent)
	}
	return s
}

// useProgramsShortcuts sets aside all but what earlier programs have shown. What a program
// builds must not depend on which handlers were played before it, since a recheck spares most of them.
func (w *World) useProgramsShortcuts() {
	for _, r := range w.routines {
		r.shortcuts, r.others = r.others, r.shortcuts
	}
}

// shareShortcuts undoes that, and lets all roots gain from a program's play.
func (w *World) shareShortcuts() {
	for _, r := range w.routines {
		shown, earlier := r.shortcuts, r.others
		r.shortcuts = shortcuts{earlier.costly || shown.costly, max(earlier.dear, shown.dear), cmp.Or(earlier.chore, shown.chore), cmp.Or(shown.bulk, earlier.bulk)}
		r.others = shown.clone()
	}
}
