// Package play runs the IR. The first play of a root takes every side of every
// branch and builds its effect graph; a replay refuses one request, from the
// call that can send it again, and yields a schedule.
//
// It is an abstract interpreter that keeps one state at each point of the code.
package play

import (
	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
	"github.com/ratelint/ratelint/internal/engine/wire"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
)

// The bounds on work. A step is about one instruction.
const (
	maxProgramSteps       = 1_500_000 // of a main, which builds the whole program
	maxPlaySteps          = 600_000   // of any other root
	maxReplaySteps        = 400_000
	maxBuildSteps         = 40_000 // of a constructor or a package's initialisers
	maxImportedBuildSteps = 12_000 // of those that cannot send, in a package that is not judged
	maxInertSteps         = 3_000  // of a call that can only compute, such as a parser
	maxAimlessSteps       = 6_000  // of one that also calls what is not known statically
	maxLimitingSteps      = 12_000 // of one that builds or consults a limiter
	maxLoggerSteps        = 100
	maxCallDepth          = 128
	minPlaySteps          = 5_000 // of a root, once the whole allowance is spent
	minReplaySteps        = 2_000 // then, a root that sends still starts replays until they have taken so many
)

// A Model stands in for a function that is not summarised.
type Model func(c *Call) value.Value

// Native lets a model be a [value.Native].
func (Model) Native() {}

// A Library knows the functions and types that are not summarised.
type Library interface {
	// Model returns the model of a callee, or nil.
	Model(callee *ir.Callee) Model
	// Unresolved plays a call of an interface's method whose implementation is not in view.
	Unresolved(c *Call) value.Value
	// Global returns the value of a package variable, if it is known.
	Global(symbol string) (value.Value, bool)
	// HasMethod reports whether a modelled type has a method, and whether that is known.
	HasMethod(typeID, method string) (has, known bool)
	// KeepsState reports whether a standard function reads what outlives a call, such as a file or a database.
	KeepsState(callee *ir.Callee) bool
	// Retries reports whether a type is a client whose Get method retries by itself.
	Retries(typeID string) bool
}

// A World holds what the plays of one program share.
type World struct {
	program    *wire.Program
	library    Library
	profiles   func() profile.Set
	open       bool
	granted    Allowance
	lost       int // on roots that were cut short
	scoutSteps int // what is left for plays that find no request

	// Steps is what is left of the allowance.
	Steps int
	// Reached holds the calls of sending symbols that some play has made.
	Reached map[effect.Site]bool
	// Production holds the values that the config gives to settings.
	Production Production

	books         *bookkeeper // nil unless a ledger is kept
	playing       *Machine
	ids           value.ID
	routines      map[*ir.Func]*routine
	fields        map[*ir.Package][]*value.Key
	targets       map[*ir.Callee]target
	plain         map[string]*ir.Func // by symbol, the functions that were found to have no model
	constructions map[constructionKey]*construction
	vendors       map[string]*profile.Match
	bound         map[string]bool // by package
	throttles     map[*profile.Match][]effect.Reply
	wide          map[effect.Site]value.ID // the call chain on which a wide call is played
	unplayed      map[*ir.Func]bool        // the judged functions that send, and that no play has run
	roots         map[*ir.Func]bool
	visited       map[effect.Site]bool // the calls of sending functions that some play has made
	habits        effect.Habits
	senders       map[string]bool       // the modules that a request has gone through
	narrow        map[*ir.Func]bool     // the limiting middleware that wraps only single handlers
	shielded      map[*ir.Func]bool     // those handlers
	spent         map[value.ID]*expense // on replays, by [Machine.expensesOf]
	globals       map[string]*value.Object
	inits         map[string]*built
	instances     map[instanceKey]*built
	wired         map[string]value.Value     // by type, what the programs built
	heaps         map[*ir.Package]value.Heap // the variables, as a program that uses the package set them
	transports    []Root                     // those that wait for all other roots to be played
	episodes      map[replayKey][]shapedEpisode
	keptSteps     int                           // of the plays that those keep in memory
	called        map[*value.Closure]*Footprint // of the latest caller, if there is a ledger
	literals      map[*ir.Instr]*value.Literal
	registry      registry
	spareFrames   []*frame // for calls to use again
	spareWays     []*way
}

// NewWorld prepares to play the functions of a program.
// If open is set, importers that are not in view may supply clients that wait.
func NewWorld(program *wire.Program, library Library, profiles func() profile.Set, granted Allowance, open bool) *World {
	w := &World{
		program: program, library: library, profiles: profiles, open: open, Steps: granted.Steps, granted: granted,
		scoutSteps:    granted.Scouts,
		routines:      map[*ir.Func]*routine{},
		fields:        map[*ir.Package][]*value.Key{},
		Reached:       map[effect.Site]bool{},
		targets:       map[*ir.Callee]target{},
		plain:         map[string]*ir.Func{},
		constructions: map[constructionKey]*construction{},
		vendors:       map[string]*profile.Match{},
		bound:         map[string]bool{},
		throttles:     map[*profile.Match][]effect.Reply{},
		wide:          map[effect.Site]value.ID{},
		unplayed:      sendersOf(program.Judged),
		roots:         map[*ir.Func]bool{},
		visited:       map[effect.Site]bool{},
		senders:       map[string]bool{},
		narrow:        map[*ir.Func]bool{},
		shielded:      map[*ir.Func]bool{},
		spent:         map[value.ID]*expense{},
		globals:       map[string]*value.Object{},
		inits:         map[string]*built{},
		instances:     map[instanceKey]*built{},
		wired:         map[string]value.Value{},
		heaps:         map[*ir.Package]value.Heap{},
		episodes:      map[replayKey][]shapedEpisode{},
		called:        map[*value.Closure]*Footprint{},
		literals:      map[*ir.Instr]*value.Literal{},
	}
	w.habits = effect.Habits{Calls: map[effect.Site]bool{}, Loops: map[effect.Site]bool{}, Whole: w.Entered}
	return w
}

// Fresh returns an identity that nothing else has.
func (w *World) Fresh() value.ID {
	w.ids++
	return value.Mix(w.ids, 0)
}
