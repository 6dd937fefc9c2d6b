package check_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/testing/snippet"
	"github.com/ratelint/ratelint/passes/tightretry"
)

// A shape writes the packages of a program that is hard to analyse. Only by
// getting through all of it can one tell whether one of its retries waits.
type shape func(n int, wait string) []string

const backOff = "time.Sleep(time.Second << i)"

// repeat writes a line for each i below n, in which %[1]d is i and %[2]d is i+1.
func repeat(n int, line string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.NewReplacer("%[1]d", fmt.Sprint(i), "%[2]d", fmt.Sprint(i+1)).Replace(line) + "\n")
	}
	return b.String()
}

func retry(name, send, wait string) string {
	return fmt.Sprintf(`func %s(u string, k int) {
	for i := range 5 {
		resp, err := %s
		if err != nil || resp.StatusCode != 429 { return }
		%s
		_ = i
	}
}
`, name, send, wait)
}

const (
	sender = "(u string, k int) (*http.Response, error)"
	sends  = sender + " { return http.Get(u) }\n"
)

func onePackage(parts ...string) []string { return []string{"package p\n" + strings.Join(parts, "")} }

func chain(n int, wait string) []string {
	return onePackage(retry("Run", "f0(u, k)", wait), repeat(n, "func f%[1]d"+sender+" { return f%[2]d(u, k) }"), fmt.Sprint("func f", n, sends))
}

// descent has the retry at the far end of the chain.
func descent(n int, wait string) []string {
	return onePackage("func Run(u string) { f0(u, 0) }\n", repeat(n, "func f%[1]d(u string, k int) { f%[2]d(u, k) }"), retry(fmt.Sprint("f", n), "http.Get(u)", wait))
}

// diamonds has 2^n ways from the retry to the send.
func diamonds(n int, wait string) []string {
	const fork = ` { if k>>%[1]d&1 == 0 { return f%[2]d(u+"/a", k) }; return f%[2]d(u+"/b", k) }`
	return onePackage(retry("Run", "f0(u, k)", wait), repeat(n, "func f%[1]d"+sender+fork), fmt.Sprint("func f", n, sends))
}

// cycle has n functions that all reach each other, and only the last of which sends.
func cycle(n int, wait string) []string {
	const onward = " { if k == %[1]d { return f0(u, k/2) }; return f%[2]d(u, k) }"
	return onePackage(retry("Run", "f0(u, k)", wait), repeat(n, "func f%[1]d"+sender+onward), fmt.Sprint("func f", n, sends))
}

// branches has 2^n ways from one attempt to the next.
func branches(n int, wait string) []string {
	return onePackage(retry("Run", "http.Get(u)", "d := 0\n"+repeat(n, "if k%%[2]d == 0 { d++ }")+"println(d)\n"+wait))
}

func packages(n int, wait string) []string {
	sources := []string{"package p0\nfunc Get" + sends}
	for i := range n {
		sources = append(sources, fmt.Sprintf("package p%d\nfunc Get%s { return p%d.Get(u, k) }", i+1, sender, i))
	}
	return append(sources, "package top\n"+retry("Run", fmt.Sprintf("p%d.Get(u, k)", n), wait))
}

// commands has one root that reaches n correct retries first.
func commands(n int, wait string) []string {
	return onePackage(repeat(n, retry("c%[1]d", "get(u, k)", backOff)), retry("last", "get(u, k)", wait), "func get"+sends,
		"func Run(u string, k int) { switch k {\n", repeat(n, "case %[1]d: c%[1]d(u, k)"), "default: last(u, k) } }")
}

// bulk has the send at the end of a function of n statements.
func bulk(n int, wait string) []string {
	return onePackage(retry("Run", "get(u, k)", wait), "func get"+sender+" {\n", repeat(n, "k = k*%[2]d + len(u)"), "println(k); return http.Get(u) }")
}

// detour sends n other requests between two attempts.
func detour(n int, wait string) []string {
	return onePackage(retry("Run", "http.Get(u)", repeat(n, `http.Head("https://log.example/%[1]d")`)+wait))
}

// implementations has n types that can send, and nothing to say which does.
func implementations(n int, wait string) []string {
	return onePackage("type Getter interface { Get"+sender+" }\nvar Via Getter\n", retry("Run", "Via.Get(u, k)", wait),
		repeat(n, "type T%[1]d struct{}\nfunc (T%[1]d) Get"+sends))
}

// choices picks one of n functions that send.
func choices(n int, wait string) []string {
	return onePackage(retry("Run", "pick(k)(u, k)", wait), repeat(n, "func g%[1]d"+sends),
		"func pick(k int) func"+sender+" { get := g0\n", repeat(n-1, "if k == %[2]d { get = g%[2]d }"), "return get }")
}

// handlers is a server with n correct handlers besides.
func handlers(n int, wait string) []string {
	const handle = `http.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { %s(r.Host, 0) })`
	return []string{"package main\n" + retry("good", "http.Get(u)", backOff) + retry("other", "http.Get(u)", wait) + "func main() {\n" +
		repeat(n/2, fmt.Sprintf(handle, "good")) + fmt.Sprintf(handle+"\n", "other") + repeat(n/2, fmt.Sprintf(handle, "good")) + "}"}
}

// prologue makes 2^n calls, each of which might have sent, before the retry.
func prologue(n int, wait string) []string {
	return onePackage(strings.Replace(retry("Run", "http.Get(u)", wait), "{", "{ f0(0)", 1),
		repeat(n, "func f%[1]d(k int) { f%[2]d(k); f%[2]d(k) }"), fmt.Sprintf(`func f%d(k int) { if k > 0 { http.Get("") } }`, n))
}

// nests has n loops, one within the other, before the retry.
func nests(n int, wait string) []string {
	loops := "{ " + strings.Repeat("for range 50 { k++; ", n) + strings.Repeat("}", n)
	return onePackage(strings.Replace(retry("Run", "http.Get(u)", wait), "{", loops, 1))
}

var shapes = []struct {
	name           string
	write          shape
	ordinary, huge int
}{
	{"chain", chain, 40, 500},
	{"descent", descent, 40, 500},
	{"diamonds", diamonds, 4, 30},
	{"cycle", cycle, 10, 500},
	{"branches", branches, 50, 1000},
	{"packages", packages, 12, 60},
	{"commands", commands, 70, 500},
	{"bulk", bulk, 1000, 42_000},
	{"detour", detour, 5, 40},
	{"implementations", implementations, 4, 12},
	{"choices", choices, 4, 12},
	{"handlers", handlers, 50, 2400},
	{"prologue", prologue, 8, 30},
	{"nests", nests, 2, 30},
}

// stress returns the messages of the findings, and the bounds that were met.
func stress(t *testing.T, sources []string) (messages []string, bounds []report.Unresolved) {
	t.Helper()
	m := snippet.Lower(t, sources...)
	verdicts := check.Judge(check.Case{Program: m.Program, Requested: m.Packages}, noVendors, []check.Check{tightretry.Check})
	for _, pkg := range m.Packages {
		result := verdicts.Of(pkg, nil, func(bool) *analysis.Pass { return m.Syntax(pkg) })
		for _, f := range result.Findings {
			messages = append(messages, f.Message)
		}
		bounds = append(bounds, result.Bounds()...)
	}
	return messages, bounds
}

func isTheFault(messages []string) bool {
	return len(messages) == 1 && strings.Contains(messages[0], "with no wait")
}

func TestAFaultInsideAHardShapeIsFound(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			if messages, bounds := stress(t, s.write(s.ordinary, "")); !isTheFault(messages) || len(bounds) > 0 {
				t.Errorf("got the findings %q and the bounds %v", messages, bounds)
			}
			if messages, _ := stress(t, s.write(s.ordinary, backOff)); len(messages) > 0 {
				t.Errorf("the correct twin gets %q", messages)
			}
		})
	}
}

func TestARootThatRunsOutOfStepsIsNamed(t *testing.T) {
	const lineOfRun = 2
	if messages, bounds := stress(t, nests(5, "")); !isTheFault(messages) && (len(bounds) == 0 || bounds[0].Pos.Line != lineOfRun) {
		t.Errorf("got the findings %q and the bounds %v", messages, bounds)
	}
}
