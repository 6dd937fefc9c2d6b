package check

import (
	"fmt"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/play"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A Ledger is what a run leaves for [Recheck]. It is plain data.
type Ledger struct {
	play.Ledger
	Wiring map[string]value.ID // by package
	Notes  string              // what the run reports that no root's footprint stands for
}

// A recheck is tried if the roots that it spares took so many times the steps of the rest.
// If it fails, its own steps are lost.
const minSparedPerPlayed = 2

// Recheck returns a new ledger if an earlier run's results still hold, after an edit to packages that they do not point into.
// They do if the roots that can reach the edit had no findings, and have none now. It plays only those.
func Recheck(c Case, settings Settings, checks []Check, earlier *Ledger, edited []string) *Ledger {
	j := newJudge(c, settings, checks)
	wiring := j.wiring()
	for path, id := range wiring {
		if id != earlier.Wiring[path] {
			edited = append(edited, path)
		}
	}
	j.rechecks = true
	spares := earlier.Untouched(edited, j.wired.LeadingTo(edited))
	spared, played := 0, 0
	for key, f := range earlier.Footprints {
		switch {
		case spares[key] != nil:
			spared += f.Steps
		case f.Loud:
			return nil
		default:
			played += f.Steps
		}
	}
	if spared < minSparedPerPlayed*played {
		return nil
	}
	j.world.KeepLedger(spares)
	j.playAll(j.world)
	later := j.ledger(earlier, wiring)
	if later == nil || len(j.findings)+len(j.cut) > 0 || later.Notes != earlier.Notes {
		return nil
	}
	// A function with findings may no longer be a root, now that the edited code calls it.
	for key, f := range spares {
		if f.Loud && later.Footprints[key] != f {
			return nil
		}
	}
	return later
}

func (j *judge) wiring() map[string]value.ID {
	wiring := map[string]value.ID{}
	for path, facts := range j.wired.Wiring() {
		wiring[path] = value.Hash(strings.Join(facts, " "))
	}
	return wiring
}

func (j *judge) ledger(earlier *Ledger, wiring map[string]value.ID) *Ledger {
	plays, ok := j.world.CloseLedger(&earlier.Ledger)
	if !ok || len(j.failures) > 0 {
		return nil
	}
	notes := fmt.Sprint(j.unseenPackages(), j.settingsInUse())
	for _, pkg := range j.wired.Judged {
		for _, f := range pkg.Funcs {
			notes += strings.Repeat(f.Symbol, len(f.Xors))
		}
	}
	return &Ledger{*plays, wiring, notes}
}
