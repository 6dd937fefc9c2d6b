package check_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/testing/snippet"
)

var noVendors = check.Settings{Profiles: func() profile.Set { return nil }}

// judge returns the findings of a case as "check at label", sorted.
func judge(m *snippet.Module, c check.Case, checks ...check.Check) (string, []report.Finding) {
	c.Program = m.Program
	verdicts := check.Judge(c, noVendors, checks)
	var findings []report.Finding
	var names []string
	for _, pkg := range c.Requested {
		for _, f := range verdicts.Of(pkg, nil, func(bool) *analysis.Pass { return m.Syntax(pkg) }).Findings {
			findings, names = append(findings, f), append(names, f.Check+" at "+m.Label(f.Pos))
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", "), findings
}

func whole(m *snippet.Module) check.Case { return check.Case{Requested: m.Packages} }

// alone is the case of a driver that sees one package at a time.
func alone(pkg *ir.Package, imported bool) check.Case {
	return check.Case{Requested: []*ir.Package{pkg}, Imported: func() bool { return imported }}
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// onSend returns a check that faults one aspect of every request. adapt may name other aspects of it.
func onSend(name string, aspect check.Aspect, rank check.Rank, adapt ...func(*check.Finding)) check.Check {
	return check.Check{Name: name, Ask: func(q *check.Inquiry) {
		for _, send := range q.Requests() {
			f := check.Finding{At: send.Place, Cause: check.Cause{Aspect: aspect, Place: send.Place}, Rank: rank, Send: send}
			for _, change := range adapt {
				change(&f)
			}
			q.Report(f, "is wrong")
		}
	}}
}

// hasty faults a retry that waits for less than a second.
var hasty = check.Check{Name: "hasty", Ask: func(q *check.Inquiry) {
	for _, r := range q.ThrottledRetries() {
		if r.NoWait() {
			q.Report(check.OfRetry(r, check.Absence), "does not wait")
		} else if r.All[0].Length.Hi < 1e9 {
			q.Report(check.OfRetry(r, check.Shortfall), "waits too little")
		}
	}
}}

func TestOneFindingForACause(t *testing.T) {
	tuning := func(f *check.Finding) []check.Cause { return []check.Cause{{Aspect: check.Tuning, Place: f.At}} }
	also, explains := func(f *check.Finding) { f.Also = tuning(f) }, func(f *check.Finding) { f.Explains = tuning(f) }
	m := snippet.Lower(t, "package p\nfunc F() { http.Get(\"\") } // send")
	for _, c := range []struct {
		name       string
		one, other check.Check
		want       string
	}{
		{"the first rank wins", onSend("a", check.Waits, check.Advice), onSend("b", check.Waits, check.Slip), "b at send"},
		{"aspects are apart", onSend("a", check.Waits, check.Advice), onSend("b", check.Pacing, check.Slip), "a at send, b at send"},
		{"a check speaks once on a line", onSend("a", check.Waits, check.Advice), onSend("a", check.Pacing, check.Slip), "a at send"},
		{"a further cause explains it", onSend("a", check.Waits, check.Advice, also), onSend("b", check.Tuning, check.Slip), "b at send"},
		{"but not from a later rank", onSend("a", check.Waits, check.Slip, also), onSend("b", check.Tuning, check.Advice), "a at send, b at send"},
		{"it explains another", onSend("a", check.Waits, check.Slip, explains), onSend("b", check.Tuning, check.Advice), "a at send"},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, checks := range [][]check.Check{{c.one, c.other}, {c.other, c.one}} {
				got, _ := judge(m, whole(m), checks...)
				expect(t, got, c.want)
			}
		})
	}
}

const client = `package client
func refused(c *http.Client) bool {
	resp, err := c.Get("https://api.example.com/")
	return err == nil && resp.StatusCode == 429
}
`

const alwaysTight = client + `func Get() {
	for refused(http.DefaultClient) {} // loop
}`

const twoCallers = `package app
func A() { client.Get() } // A
func B() { client.Get() } // B`

func TestCallersShareTheFindingOfAHelper(t *testing.T) {
	m := snippet.Lower(t, alwaysTight, twoCallers)
	got, findings := judge(m, whole(m), hasty)
	if got != "hasty at loop" {
		t.Fatalf("got %q, want one finding at the loop", got)
	}
	var way, sharers []string
	for _, step := range findings[0].Way {
		way = append(way, step.Func)
	}
	for _, note := range findings[0].Related {
		if strings.Contains(note.Text, "shares the cause") {
			sharers = append(sharers, m.Label(note.Pos))
		}
	}
	expect(t, strings.Join(slices.Compact(slices.Sorted(slices.Values(way))), " "), "A B Get refused")
	expect(t, strings.Join(sharers, " "), "B")
}

func TestAHelpersOwnFaultIsNotItsImporters(t *testing.T) {
	m := snippet.Lower(t, alwaysTight, twoCallers)
	for name, c := range map[string]struct {
		check.Case
		want string
	}{
		"the importer is requested": {check.Case{Requested: m.Packages[1:]}, ""},
		"the importer by itself":    {alone(m.Packages[1], false), ""},
		"the helper is requested":   {check.Case{Requested: m.Packages[:1], Importers: m.Packages[1:]}, "hasty at loop"},
		"the helper by itself":      {alone(m.Packages[0], true), "hasty at loop"},
	} {
		t.Run(name, func(t *testing.T) {
			got, _ := judge(m, c.Case, hasty)
			expect(t, got, c.want)
		})
	}
}

func TestEachCallersNumberIsACauseOfItsOwn(t *testing.T) {
	m := snippet.Lower(t, client+`func Get(pause time.Duration) {
	for refused(http.DefaultClient) { time.Sleep(pause) }
}`, `package app
func A() { client.Get(time.Millisecond) } // A
func B() { client.Get(2 * time.Millisecond) } // B
func C() { client.Get(time.Minute) } // C`)
	got, _ := judge(m, whole(m), hasty)
	expect(t, got, "hasty at A, hasty at B")

	got, _ = judge(m, check.Case{Requested: m.Packages[:1], Importers: m.Packages[1:]}, hasty)
	expect(t, got, "")
}

func TestAVerdictWaitsForTheClientThatACallerPasses(t *testing.T) {
	const library = client + `func Get(c *http.Client) {
	for refused(c) {} // loop
}`
	plain := snippet.Lower(t, library, "package app\nfunc A() { client.Get(&http.Client{}) } // call")
	paced := snippet.Lower(t, library, `package app
type slow struct{}
func (slow) RoundTrip(r *http.Request) (*http.Response, error) { time.Sleep(time.Second); return http.DefaultTransport.RoundTrip(r) }
func A() { client.Get(&http.Client{Transport: slow{}}) }`)
	for name, c := range map[string]struct {
		m *snippet.Module
		check.Case
		want, message string
	}{
		"a plain client":                     {plain, whole(plain), "hasty at loop", "does not wait"},
		"a client that waits":                {paced, whole(paced), "", ""},
		"nothing imports the library":        {plain, alone(plain.Packages[0], false), "hasty at loop", "does not wait"},
		"something imports the library":      {plain, alone(plain.Packages[0], true), "", ""},
		"the importer by itself":             {plain, alone(plain.Packages[1], false), "hasty at call", "does not wait; the cause is in client.Get"},
		"the importer that waits, by itself": {paced, alone(paced.Packages[1], false), "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			got, findings := judge(c.m, c.Case, hasty)
			expect(t, got, c.want)
			for _, f := range findings {
				expect(t, f.Message, c.message)
			}
		})
	}
}

func TestACheckThatPanicsLosesNoOtherFinding(t *testing.T) {
	m := snippet.Lower(t, "package p\nfunc F() { http.Get(\"\") } // F")
	broken := check.Check{Name: "broken", Ask: func(q *check.Inquiry) { _ = effect.Only[*effect.Send](nil)[len(q.Sends)] }}
	got, findings := judge(m, whole(m), broken, onSend("a", check.Waits, check.Slip))
	expect(t, got, "a at F, internal at F")
	for _, f := range findings {
		if f.Check == check.Internal && !slices.ContainsFunc(f.Trace, func(s report.Step) bool { return strings.Contains(s.Text, "verdict_test.go") }) {
			t.Errorf("the stack is lost: %v", f.Trace)
		}
	}
}
