package arbiter

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
)

// Settings returns a hash of what the findings depend on besides the code, or nil in a run that explains.
func (m *Module) Settings() []byte {
	a := m.arbiter
	hash := sha256.New()
	for _, c := range a.checks {
		hash.Write([]byte(c.Name + " "))
	}
	// The config holds its own text, and what the flags have changed.
	if encoder := json.NewEncoder(hash); a.settings.Focus != nil || errors.Join(encoder.Encode(a.cfg), encoder.Encode(a.opts)) != nil {
		return nil
	}
	return hash.Sum(nil)
}

// GatherNotes is [Module.Gather], and returns what it takes from the syntax.
func (m *Module) GatherNotes(pass *analysis.Pass, requested bool) ([]byte, error) {
	p := m.gather(pass, requested)
	if check.HasFailed(report.Package{Findings: p.InTests}) {
		return nil, errors.New("a failure is not to be kept")
	}
	var notes bytes.Buffer
	err := gob.NewEncoder(&notes).Encode(p)
	return notes.Bytes(), err
}

// Regather stands for [Module.Gather], given an earlier run's notes and the summaries in the package's view.
func (m *Module) Regather(notes []byte, program ir.Program, requested bool) error {
	p := &part{requested: requested}
	if err := gob.NewDecoder(bytes.NewReader(notes)).Decode(p); err != nil {
		return err
	}
	m.add(p, program)
	return nil
}
