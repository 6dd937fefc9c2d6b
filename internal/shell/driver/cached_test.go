package driver_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/txtar"

	"github.com/ratelint/ratelint/internal/engine/lower"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/check"
	"github.com/ratelint/ratelint/internal/shell/arbiter"
	"github.com/ratelint/ratelint/internal/shell/cache"
	"github.com/ratelint/ratelint/internal/shell/config"
	"github.com/ratelint/ratelint/internal/shell/driver"
	"github.com/ratelint/ratelint/internal/shell/suite"
	"github.com/ratelint/ratelint/internal/testing/fixture"
)

// app imports api, which imports pause and dep. other stands alone.
const cachedModule = `
-- go.mod --
module m
go 1.26
require dep v1.0.0
-- vendor/modules.txt --
# dep v1.0.0
## explicit
dep
-- vendor/dep/dep.go --
package dep
const Throttled = 429
-- pause/pause.go --
package pause
import "time"
const Unit = time.Second
type Clock struct{}
func (Clock) Wait() { _ = 1 }
-- api/api.go --
package api
import (
	"dep"
	"m/pause"
	"net/http"
)
func Fetch() {
	wait := pause.Clock{}.Wait
	for {
		resp, err := http.Get("https://api.example.com/items")
		if err != nil || resp.StatusCode != dep.Throttled {
			return
		}
		wait()
	}
}
-- app/app.go --
package app
import "m/api"
func Run() { api.Fetch() }
-- other/other.go --
package other
import ("fmt"; "net/http")
const size = 20
func List() (*http.Response, error) {
	return http.Get(fmt.Sprintf("https://rankbox.xyz/api/public/v1/articles?limit=%d", size))
}
-- other/tagged.go --
//go:build extra
package other
func More() {}
-- app/app_test.go --
package app
import ("m/pause"; "net/http")
func poll() {
	for {
		if resp, err := http.Get("https://test.example.com/"); err != nil || resp.StatusCode != 429 {
			return
		}
		pause.Clock{}.Wait()
	}
}
`

// A workbench is a module with a cache of its own.
type workbench struct {
	fixture.Module
	cacheDir string
	request  driver.Request
}

func newWorkbench(t *testing.T) *workbench {
	t.Parallel()
	w := &workbench{Module: fixture.Module(t.TempDir()), cacheDir: t.TempDir()}
	for _, f := range txtar.Parse([]byte(cachedModule)).Files {
		w.Write(t, f.Name, string(f.Data))
	}
	return w
}

func (w *workbench) replace(t *testing.T, file, old, text string) {
	t.Helper()
	if !strings.Contains(w.Read(t, file), old) {
		t.Fatalf("%s has no %q", file, old)
	}
	w.Write(t, file, strings.Replace(w.Read(t, file), old, text, 1))
}

// A witness notes the work that a run does.
type witness struct {
	*arbiter.Module
	mu       sync.Mutex
	work     []string
	onGather func(name string)
}

func (j *witness) GatherNotes(pass *analysis.Pass, requested bool) ([]byte, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.work = append(j.work, pass.Pkg.Name()); j.onGather != nil {
		j.onGather(pass.Pkg.Name())
	}
	return j.Module.GatherNotes(pass, requested)
}

func (j *witness) Find(syntax func(string, bool) *analysis.Pass) (map[string]report.Package, *check.Ledger) {
	j.work = append(j.work, "JUDGE")
	return j.Module.Find(syntax)
}

const everything = "JUDGE api app other pause"

// run returns all of a run's result as text, and the work that it took.
func (w *workbench) run(t *testing.T, store *cache.Store, judge *witness) (result, work string) {
	cfg, err := config.Open(string(w.Module), "")
	if err != nil {
		t.Error(err)
		return "", ""
	}
	checks, err := arbiter.New(cfg, suite.All(), arbiter.Options{})
	if err != nil {
		t.Error(err)
		return "", ""
	}
	req := w.request
	judge.Module = checks.Module()
	req.Dir, req.Patterns, req.Tests = string(w.Module), []string{"./..."}, cfg.Tests
	req.Summary, req.Judge, req.Cache = lower.Analyzer, judge, store
	got, err := driver.Run(req)
	if err != nil {
		t.Error(err)
	}
	text, err := json.Marshal(got)
	if err != nil {
		t.Error(err)
	}
	slices.Sort(judge.work)
	// The cache keeps an empty list as none.
	return strings.ReplaceAll(string(text), "[]", "null"), strings.Join(judge.work, " ")
}

// want expects a run with the cache to do some work, and to end as one without it.
func (w *workbench) want(t *testing.T, wantWork string) (result string) {
	t.Helper()
	want, _ := w.run(t, nil, new(witness))
	got, work := w.run(t, cache.Open(w.cacheDir), new(witness))
	if got != want {
		t.Errorf("with the cache:\n%s\nwithout:\n%s", got, want)
	}
	if work != wantWork {
		t.Errorf("the run worked on %q, want %q", work, wantWork)
	}
	return got
}

// An edit replaces text in a file. It causes some work, and shows in the result or does not.
type edit struct {
	name, file, old, text, work string
	shows                       bool
}

// wantAfterEach makes the edits in turn. last is the result before the first.
func (w *workbench) wantAfterEach(t *testing.T, last string, edits []edit) {
	t.Helper()
	for _, edit := range edits {
		t.Log(edit.name)
		w.replace(t, edit.file, edit.old, edit.text)
		got := w.want(t, edit.work)
		if (got != last) != edit.shows {
			t.Errorf("%s changes the result: %t, want %t", edit.name, got != last, edit.shows)
		}
		last = got
	}
}

func TestCacheRedoesWhatAnEditBearsOn(t *testing.T) {
	w := newWorkbench(t)
	last := w.want(t, everything)
	for _, check := range []string{`"tightretry"`, `"pagesize"`, `"Edits"`} {
		if !strings.Contains(last, check) {
			t.Fatalf("the module has no %s:\n%s", check, last)
		}
	}
	w.want(t, "")
	w.wantAfterEach(t, last, []edit{
		{"a comment", "pause/pause.go", "_ = 1 }", "_ = 1 } // soon", "pause", false},
		{"a directive", "app/app.go", "Fetch() }", "Fetch() } //ratelint:ignore tightretry for now", "app", true},
		{"its removal", "app/app.go", " //ratelint:ignore tightretry for now", "", "", true},
		{"lines that move", "pause/pause.go", "type Clock", "\n\nfunc helper() { time.Sleep(1) }\ntype Clock", "JUDGE pause", false},
		{"a constant", "pause/pause.go", "time.Second", "time.Minute", "JUDGE api app pause", false},
		{"what a method does", "pause/pause.go", "_ = 1", "time.Sleep(Unit)", "JUDGE api app pause", true},
		{"how long it waits", "pause/pause.go", "Sleep(Unit)", "Sleep(0)", "JUDGE pause", true},
		{"a dependency", "vendor/dep/dep.go", "429", "200", "JUDGE api app", true},
		{"a file that the build leaves out", "other/tagged.go", "More() {}", "More() int { return size }", "JUDGE", true},
		{"a type error", "pause/pause.go", "Sleep(0)", "Sleep(nil)", "JUDGE", true},
		{"its repair", "pause/pause.go", "Sleep(nil)", "Sleep(0)", "", true},
		{"a name that is not exported", "app/app.go", "api.Fetch", "api.fetch", "JUDGE", true},
	})
}

func TestCacheSparesTheJudgeWhenCodeOnlyMoves(t *testing.T) {
	w := newWorkbench(t)
	w.Write(t, "idle/idle.go", "package idle\nfunc Twice(n int) int { return 2 * n }\n")
	w.replace(t, "pause/pause.go", "_ = 1", "time.Sleep(0)")
	last := w.want(t, "JUDGE api app idle other pause")
	w.wantAfterEach(t, last, []edit{
		{"a new line", "idle/idle.go", "func Twice", "\n// Twice doubles.\nfunc Twice", "idle", false},
		{"wider code", "idle/idle.go", "return 2 * n", "/* doubled */ return 2   * n", "idle", false},
		{"another number", "idle/idle.go", "return 2", "return 3", "idle", false},
		{"the package of a finding", "other/other.go", "func List", "\nfunc List", "JUDGE other", true},
		{"the package of its wait", "pause/pause.go", "func (Clock)", "\nfunc (Clock)", "JUDGE pause", true},
		{"the package of its caller", "app/app.go", "func Run", "\nfunc Run", "JUDGE app", true},
	})
}

// commands is a module in which most requests lie out of an edit's reach. One command reads another package's flag by name.
const commands = `
-- go.mod --
module m
go 1.26
require (
	dep v1.0.0
	github.com/spf13/pflag v1.0.0
)
-- vendor/modules.txt --
# dep v1.0.0
## explicit
dep
# github.com/spf13/pflag v1.0.0
## explicit
github.com/spf13/pflag
-- vendor/github.com/spf13/pflag/flag.go --
package pflag
import "time"
type FlagSet struct{}
func Duration(name string, value time.Duration, usage string) *time.Duration { return nil }
func (*FlagSet) GetDuration(name string) (time.Duration, error) { return 0, nil }
-- client/client.go --
package client
import ("net/http"; "time")
func Get(pause time.Duration) {
	for {
		if resp, err := http.Get("https://api.example.com/jobs"); err != nil || resp.StatusCode != 429 {
			return
		}
		time.Sleep(pause)
	}
}
-- flags/flags.go --
package flags
import ("time"; "github.com/spf13/pflag")
func init() { pflag.Duration("pause", time.Duration(60e9), "how long to wait") }
-- list/list.go --
package list
import ("m/client"; "time")
func Run() { client.Get(time.Minute) }
-- view/view.go --
package view
import ("m/client"; "github.com/spf13/pflag")
func Run(flags *pflag.FlagSet) {
	pause, _ := flags.GetDuration("pause")
	client.Get(pause)
}
`

func TestCacheSparesTheRootsThatAnEditCannotReach(t *testing.T) {
	w := newWorkbench(t)
	for _, f := range txtar.Parse([]byte(commands)).Files {
		w.Write(t, f.Name, string(f.Data))
	}
	for i := range 8 {
		w.Write(t, fmt.Sprintf("many/%d.go", i), fmt.Sprintf("package many\nimport \"m/client\"\nfunc Run%d() { client.Get(%[1]d*1e9+60e9) }\n", i))
	}
	w.wantAfterEach(t, w.want(t, "JUDGE api app client flags list many other pause view"), []edit{
		{"a longer wait", "list/list.go", "time.Minute", "2*time.Minute", "list", false},
		{"and again", "list/list.go", "2*", "3*", "list", false},
		{"a fault", "list/list.go", "3*time.Minute", "0*time.Minute", "JUDGE list", true},
		{"taking that back", "list/list.go", "0*time.Minute", "3*time.Minute", "", true},
		{"an edit after that", "list/list.go", "3*", "4*", "list", false},
		{"a flag's help", "flags/flags.go", "how long", "the time", "flags", false},
		{"its default", "flags/flags.go", "60e9", "60", "JUDGE flags", true},
	})
}

func TestCacheKnowsHowTheCodeIsBuiltAndJudged(t *testing.T) {
	w := newWorkbench(t)
	w.want(t, everything)
	w.Write(t, ".ratelint.yaml", "checks: {pagesize: false}")
	w.want(t, "JUDGE")
	w.request.Tags = "extra"
	w.want(t, "other")
	w.request.Overlay = map[string][]byte{w.Path("app/app.go"): []byte("package app\nimport _ \"m/api\"\n")}
	w.want(t, "JUDGE app")
	w.request.Overlay = nil
	w.replace(t, "go.mod", "go 1.26", "go 1.21")
	w.want(t, everything)
	w.request.Env = []string{"GOOS=plan9", "GOARCH=386"}
	w.want(t, everything)
}

func TestCacheKnowsWhatFindingsInTestsDependOn(t *testing.T) {
	w := newWorkbench(t)
	w.replace(t, "pause/pause.go", "_ = 1", "time.Sleep(0)")
	w.Write(t, ".ratelint.yaml", "tests: true")
	const inTest = "app_test.go"
	if !strings.Contains(w.want(t, everything), inTest) {
		t.Fatal("the test has no finding")
	}
	w.want(t, "")
	w.Write(t, ".ratelint.yaml", "tests: true\nchecks: {tightretry: false}")
	w.want(t, "JUDGE app")
	w.Write(t, ".ratelint.yaml", "tests: true")
	w.replace(t, "pause/pause.go", "Sleep(0)", "Sleep(time.Hour)")
	if strings.Contains(w.want(t, "JUDGE app pause"), inTest) {
		t.Error("the test's finding outlives its cause")
	}
}

func TestCacheKeepsNothingOfAFileThatChangesUnderTheRun(t *testing.T) {
	w := newWorkbench(t)
	before := w.Read(t, "api/api.go")
	// api is hashed and summarised, and then parsed again for the wording of its finding.
	w.run(t, cache.Open(w.cacheDir), &witness{onGather: func(name string) {
		if name == "app" {
			w.replace(t, "api/api.go", "func Fetch", "\n\nfunc Fetch")
		}
	}})
	w.Write(t, "api/api.go", before)
	w.want(t, "JUDGE")
}

// eachEntry changes each file of the cache, and returns how many there are.
func (w *workbench) eachEntry(t *testing.T, change func(name string) error) (n int) {
	t.Helper()
	err := filepath.WalkDir(w.cacheDir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		n++
		return change(name)
	})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestDamagedCacheIsMended(t *testing.T) {
	w := newWorkbench(t)
	w.want(t, everything)
	for _, damage := range []func([]byte) []byte{
		func(data []byte) []byte { return data[:len(data)/2] },
		func(data []byte) []byte { data[len(data)/2]++; return data },
	} {
		w.eachEntry(t, func(name string) error {
			data, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			return os.WriteFile(name, damage(data), 0o600)
		})
		w.want(t, everything)
		w.want(t, "")
	}
}

// Permissions do not stop root, so here a folder stands where each file is to be written.
func TestCacheThatTakesNoWrites(t *testing.T) {
	w := newWorkbench(t)
	w.want(t, everything)
	w.eachEntry(t, func(name string) error {
		if err := os.Remove(name); err != nil {
			return err
		}
		return os.Mkdir(name, 0o500)
	})
	w.want(t, everything)
	w.want(t, everything)
}

func TestRunsShareACache(t *testing.T) {
	w := newWorkbench(t)
	want, _ := w.run(t, nil, new(witness))
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() {
			if got, _ := w.run(t, cache.Open(w.cacheDir), new(witness)); got != want {
				t.Errorf("with the cache:\n%s\nwithout:\n%s", got, want)
			}
		})
	}
	runs.Wait()
	w.want(t, "")
}

func TestCacheDropsWhatIsNotUsed(t *testing.T) {
	w := newWorkbench(t)
	w.want(t, everything)
	w.replace(t, "app/app.go", "func Run", "func Start")
	w.want(t, "JUDGE app")
	long := time.Now().AddDate(0, 0, -6)
	before := w.eachEntry(t, func(name string) error { return os.Chtimes(name, long, long) })
	if err := os.Remove(filepath.Join(w.cacheDir, "trim.txt")); err != nil {
		t.Fatal(err)
	}
	w.want(t, "")
	if after := w.eachEntry(t, func(string) error { return nil }); after >= before {
		t.Errorf("%d files before, and %d after", before, after)
	}
	w.want(t, "")
}

// The cache would drop an unexported field without a word.
func TestResultsArePlainData(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(typ reflect.Type) {
		if seen[typ] {
			return
		}
		switch seen[typ] = true; typ.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Array:
			visit(typ.Elem())
		case reflect.Func, reflect.Chan, reflect.Interface:
			t.Errorf("%s cannot be stored", typ)
		case reflect.Struct:
			for field := range typ.Fields() {
				if !field.IsExported() {
					t.Errorf("%s.%s cannot be stored", typ, field.Name)
				}
				visit(field.Type)
			}
		}
	}
	visit(reflect.TypeFor[report.Package]())
}
