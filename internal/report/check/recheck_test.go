package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/testing/snippet"
	"github.com/ratelint/ratelint/passes/backoff"
	"github.com/ratelint/ratelint/passes/tightretry"
)

// retrier retries after whatever wait it is given.
const retrier = `package client
func Get(wait func()) {
	for {
		if resp, err := http.Get("https://api.example.com/items"); err != nil || resp.StatusCode != 429 {
			return
		}
		wait()
	}
}`

// ballast takes enough steps for a recheck to be worth trying.
var ballast = forty("ballast", "() { client.Get(func() { time.Sleep(time.Minute) }) }")

// An edited program has one place that reads «before→after».
type edited struct {
	name    string
	sources []string
}

func (e edited) lower(t *testing.T, version int) (m *snippet.Module, path string) {
	sources := []string{retrier, ballast}
	for _, source := range e.sources {
		if head, rest, found := strings.Cut(source, "«"); found {
			change, tail, _ := strings.Cut(rest, "»")
			source, path = head+strings.Split(change, "→")[version]+tail, "m/"+strings.Fields(head)[1]
		}
		sources = append(sources, source)
	}
	return snippet.Lower(t, sources...), path
}

// recheck makes the edit, or takes it back. It returns the findings of whole runs, and whether a recheck kept the first.
func (e edited) recheck(t *testing.T, from int) (before, after string, holds bool) {
	checks := []check.Check{tightretry.Check, backoff.Check}
	earlier, _ := e.lower(t, from)
	later, path := e.lower(t, 1-from)
	before, _ = judge(earlier, whole(earlier), checks...)
	after, _ = judge(later, whole(later), checks...)
	ledger := check.Judge(check.Case{Program: earlier.Program, Requested: earlier.Packages, KeepsLedger: true}, noVendors, checks).Ledger
	if ledger == nil {
		t.Fatal("there is no ledger")
	}
	return before, after, check.Recheck(check.Case{Program: later.Program, Requested: later.Packages}, noVendors, checks, ledger, []string{path}) != nil
}

func TestRecheckKeepsFindingsThatAnEditLeavesAlone(t *testing.T) {
	const faulty = "package faulty\nfunc Run() { client.Get(func() {}) }"
	for _, edit := range []edited{
		{"a body", []string{"package leaf\nfunc Run() { client.Get(func() { time.Sleep(«2→3» * time.Minute) }) }"}},
		{"a new sender", []string{"package leaf\n«→func Run() { client.Get(func() { time.Sleep(time.Minute) }) }»"}},
		{"the setup of one command", []string{
			`package command
			type Command struct{ Help string; Run func() }`,
			`package leaf
			func New() *command.Command {
				«→_ = map[string]*int{"more": new(int)}»
				return &command.Command{Run: func() { client.Get(func() { time.Sleep(time.Minute) }) }}
			}`,
			`package other
			func New() *command.Command {
				pause := new(time.Duration)
				return &command.Command{Run: func() { client.Get(func() { time.Sleep(*pause) }) }}
			}`,
			"package main\nvar all []*command.Command\nfunc main() { log.Print(leaf.New().Help, other.New().Help) }",
		}},
	} {
		t.Run(edit.name, func(t *testing.T) {
			edit.sources = slices.Insert(edit.sources, 0, faulty)
			for from := range 2 {
				if before, after, holds := edit.recheck(t, from); before == "" || before != after || !holds {
					t.Errorf("from version %d: the findings go from %q to %q, and the recheck says that they hold: %t", from, before, after, holds)
				}
			}
		})
	}
}

// Most of these change a finding without touching the code that its root runs.
func TestRecheckNoticesAnEditThatChangesFindings(t *testing.T) {
	const serves = `func(http.ResponseWriter, *http.Request)`
	for _, edit := range []edited{
		{"the root itself", []string{"package leaf\nfunc Run() { client.Get(func() { «time.Sleep(time.Minute)→» }) }"}},
		{"a function that it calls", []string{
			"package leaf\nfunc Delay() time.Duration { return «time.Minute→0» }",
			"package user\nfunc Run() { client.Get(func() { time.Sleep(leaf.Delay()) }) }",
		}},
		{"a variable", []string{
			"package leaf\nvar Delay time.Duration = «time.Minute→1»",
			"package user\nfunc Run() { client.Get(func() { time.Sleep(leaf.Delay) }) }",
		}},
		{"what a variable is initialised from", []string{
			"package leaf\nvar Delay time.Duration = «time.Minute→1»",
			"package middle\nvar Delay = leaf.Delay\nfunc Show(hook func(time.Duration)) { hook(Delay) }",
			"package user\nfunc Run() { client.Get(func() { time.Sleep(middle.Delay) }) }",
		}},
		{"what a constructor takes as its default", []string{
			"package leaf\nfunc Delay() time.Duration { return «time.Minute→0» }",
			`package user
			type API struct{ delay time.Duration }
			func New() *API { return &API{leaf.Delay()} }
			func (a *API) Delay(hook func(time.Duration)) { hook(a.delay) }
			func (a *API) Run() { client.Get(func() { time.Sleep(a.delay) }) }`,
		}},
		{"what a program gives a handler", []string{
			"package leaf\nfunc Delay() time.Duration { return «time.Minute→0» }",
			"package user\nfunc Handler(d time.Duration) " + serves + " { return " + serves + " { client.Get(func() { time.Sleep(d) }) } }",
			`package main
			func main() { http.HandleFunc("/", user.Handler(leaf.Delay())) }`,
		}},
		{"what a program stores in a variable", []string{
			"package user\nvar Wait func()\nfunc Handler() " + serves + " { return " + serves + " { client.Get(Wait) } }",
			`package main
			func main() { user.Wait = func() { «time.Sleep(time.Minute)→» }; http.HandleFunc("/", user.Handler()) }`,
		}},
		{"a number that a program stores", []string{
			"package user\nvar Delay time.Duration\nfunc Setup() {}\nfunc Run() { client.Get(func() { time.Sleep(Delay) }) }",
			"package main\nfunc main() { user.Setup(); user.Delay = «time.Minute→1» }",
		}},
		{"whether a constructor is given options", []string{
			`package user
			type API struct{ delay time.Duration }
			func New(options ...func(*API)) *API {
				a := &API{delay: 1}
				for _, option := range options { option(a) }
				return a
			}
			func Delay(d time.Duration) func(*API) { return func(a *API) { a.delay = d } }
			func (a *API) Run() { client.Get(func() { time.Sleep(a.delay) }) }`,
			"package leaf\n«→func Make() *user.API { return user.New(user.Delay(time.Minute)) }»",
		}},
		{"an instance that a program builds", []string{
			`package user
			type API struct{ Delay time.Duration }
			func (a *API) Run() { client.Get(func() { time.Sleep(a.Delay) }) }`,
			"package main\nfunc main() { log.Print(&user.API{Delay: «time.Minute→1»}) }",
		}},
		{"another implementation", []string{
			`package user
			type Pacer interface{ Delay() time.Duration }
			func Run(p Pacer) { client.Get(func() { time.Sleep(p.Delay()) }) }`,
			"package user/leaf\ntype Eager struct{}\nfunc (Eager) «Other→Delay»() time.Duration { return 0 }",
		}},
		{"the only call of a function", []string{
			"package user\nfunc Run(d time.Duration) { if d == 0 { d = 1 }; client.Get(func() { time.Sleep(d) }) }",
			"package leaf\nfunc Start() { «user.Run(time.Minute)→» }",
		}},
		{"a fault that needs no request", []string{
			"package leaf\nfunc Delay(n int) time.Duration { return time.Duration(2«*→^»n) * time.Second }",
		}},
	} {
		t.Run(edit.name, func(t *testing.T) {
			for from := range 2 {
				if before, after, holds := edit.recheck(t, from); before == after || holds {
					t.Errorf("from version %d: the findings go from %q to %q, and the recheck says that they hold: %t", from, before, after, holds)
				}
			}
		})
	}
}
