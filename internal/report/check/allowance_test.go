package check_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/engine/play"
	"github.com/ratelint/ratelint/internal/engine/wire"
	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/testing/snippet"
	"github.com/ratelint/ratelint/passes/tightretry"
)

// forty returns a package of so many functions, which differ only in their names.
func forty(pkg, function string) string {
	var text strings.Builder
	fmt.Fprintln(&text, "package", pkg)
	for i := range 40 {
		fmt.Fprintf(&text, "func F%d%s\n", i, function)
	}
	return text.String()
}

// busywork is a package whose roots use up the scouts' allowance, and send nothing.
var busywork = forty("busy", "(hook func(int)) { for i := range 60 { for j := range 20 { hook(i * j) } } }")

func TestARequestBehindAFunctionValueOutlastsBusywork(t *testing.T) {
	m := snippet.Lower(t, busywork, `package later
	type Client struct{ fetch func() int }
	func New() *Client {
		return &Client{func() int {
			resp, _ := http.Get("https://api.example.com/items")
			return resp.StatusCode
		}}
	}
	func (c *Client) Insist() {
		for c.fetch() == 429 { // the loop
		}
	}`)
	if got, _ := judge(m, whole(m), tightretry.Check); !strings.HasPrefix(got, "tightretry") {
		t.Errorf("got the findings %q", got)
	}
}

func TestADeclaredSenderIsFollowedAfterALongPrologue(t *testing.T) {
	m := snippet.Lower(t, busywork, `package later
	var Send func(url string) *http.Response
	func Fetch(url string) (*http.Response, error) { return Send(url), nil }
	func Insist(hook func(int)) {
		for i := range 60 { for j := range 5 { hook(i * j) } }
		for {
			if resp, err := Fetch("https://api.example.com/items"); err != nil || resp.StatusCode != 429 {
				return
			}
		}
	}`)
	settings := noVendors
	settings.Declared = []check.Declared{{Symbol: "m/later.Fetch", Role: check.Send}}
	verdicts, later := check.Judge(check.Case{Program: m.Program, Requested: m.Packages}, settings, []check.Check{tightretry.Check}), m.Packages[1]
	if found := verdicts.Of(later, nil, func(bool) *analysis.Pass { return m.Syntax(later) }).Findings; len(found) != 1 {
		t.Errorf("got the findings %v", found)
	}
}

func TestAPackageThatIsJudgedAloneGetsItsShareOfSteps(t *testing.T) {
	m := snippet.Lower(t, busywork, "package small\nfunc Run() { busy.F0(nil) }", "package main\nfunc main() { small.Run() }")
	all := play.AllowanceOf(m.Wire()).Steps
	share := func(i int) int { return play.ShareOf(wire.New(m.Program, m.Packages[i:i+1])).Steps }
	if large, small, command := share(0), share(1), share(2); large < all*9/10 || small > all/10 || small < all/100 || command != all {
		t.Errorf("of %d steps, a large package gets %d, a small one %d, and a command %d", all, large, small, command)
	}
}
