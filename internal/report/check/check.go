// Package check defines what a check is, and runs checks over a package.
package check

import (
	"fmt"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
	"github.com/ratelint/ratelint/internal/knowledge/sdk"
	"github.com/ratelint/ratelint/internal/report"
)

// A Check is one question about timelines.
type Check struct {
	Name    string
	Summary string // one line, lower case, no full stop
	Ask     func(*Inquiry)
	// Why, if set, says in the user's words why Ask has no finding for a request. It reports nothing.
	Why func(*Inquiry, *effect.Send) string
}

// An Inquiry is one check's look at one entry point.
type Inquiry struct {
	*effect.Story
	Strict bool

	check    string
	findings *[]Finding
}

// Report records a finding, with a message that says what happens, the vendor's rule, and the remedy.
func (q *Inquiry) Report(f Finding, format string, args ...any) {
	f.check, f.message = q.check, fmt.Sprintf(format, args...)
	if w := f.wait(); w != nil && f.Rank >= Shortfall {
		f.message = AtSetting(w.For.Origin) + f.message
	}
	*q.findings = append(*q.findings, f)
}

// Settings are the parts of the config that change verdicts.
type Settings struct {
	Strict bool
	Tests  bool // judge _test.go files too
	Survey bool // also list the call sites and what is unresolved
	// Profiles is called once there is a request. Under go vet most processes see none, and need not parse them.
	Profiles func() profile.Set
	Declared []Declared
	SDKs     []*sdk.Description // the user's own
	// Production holds the values of the program's settings, by [play.SettingKey].
	Production map[string]string
	// Focus, if set, picks requests to explain.
	Focus Focus
}

func (s Settings) declaresSenders() bool {
	return len(s.SDKs) > 0 || slices.ContainsFunc(s.Declared, func(d Declared) bool { return d.Role == Send })
}

// Declared says what one of the user's own functions does.
type Declared struct {
	// Symbol is "example.com/pkg.Func" or "example.com/pkg.Type.Method";
	// Type may be an interface.
	Symbol string
	Role   Role
	Rate   profile.Rate // of a limiter; zero if not stated
	Vendor string       // of a send; empty if its URL argument tells
}

// A Role is what a declared function does.
type Role string

// The roles.
const (
	Wait    Role = "wait"    // waits for its time.Duration argument, or for an unknown time
	Limiter Role = "limiter" // waits on a limiter that all callers share
	Send    Role = "send"    // sends the *http.Request or URL among its arguments
)

// Internal is the check name under which ratelint reports its own failures.
const Internal = "internal"

// HasFailed reports whether a package's findings tell of such a failure.
func HasFailed(result report.Package) bool {
	return slices.ContainsFunc(result.Findings, func(f report.Finding) bool { return f.Check == Internal })
}
