package play

import (
	"cmp"
	"slices"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// A replayKey is a reply, and the calls from a restart to the request that gets it.
type replayKey struct {
	way, reply value.ID
}

// A shapedEpisode is a replay, with what was known of the arguments that it started from.
type shapedEpisode struct {
	shape, tuning value.ID
	*effect.Episode
}

// So many callers' arguments are tried on code that retries for none of them, and on any code before
// only their numbers and functions count. An SDK has a thousand routes for one retry loop.
const (
	maxIdleShapes  = 3
	maxTunedShapes = 12
)

// replay plays the part of m's play that can bring control back to a send, and
// refuses the send. Callers that use that part in the same way share the result.
func (m *Machine) replay(story *effect.Story, send *effect.Send, reply effect.Reply) *effect.Episode {
	from, keeper := m.restartFor(send, nil)
	if !reply.Succeeds() {
		// If the refusal makes a call fail whose callers only pass that on, they have nothing
		// to add. So a client's hundreds of callers share one replay.
		calls := m.passingOn(send, from)
		for i := 1; i < len(calls); i++ {
			_, inner := m.restartFor(send, calls[i])
			if episode := m.replayAffordably(story, send, reply, calls[i-1], inner); episode.Fails {
				return episode
			}
		}
	}
	return m.replayAffordably(story, send, reply, from, keeper)
}

// passingOn returns the calls on the way from a restart to a send, innermost first,
// as far down as each only passes on a failure of the next.
func (m *Machine) passingOn(send *effect.Send, from *activation) (calls []*activation) {
	var inner *effect.Scope
	for p := range send.Outward() {
		a := m.activations[p.Scope]
		if p.Scope.Goroutine != nil || p.Scope.Call && a == nil {
			calls, inner = nil, nil
		}
		if a == nil {
			continue
		}
		if inner == nil || inner.Relayed || a != from && !p.Scope.Func.CanFail() || !m.program.PassesOnFailure(p.Scope.Func, inner.At) {
			calls = calls[:0]
		}
		if calls, inner = append(calls, a), p.Scope; a == from {
			break
		}
	}
	return calls
}

// replayAffordably replays from a call or, if its keeper has used up its allowance, from one below that.
func (m *Machine) replayAffordably(story *effect.Story, send *effect.Send, reply effect.Reply, from, keeper *activation) *effect.Episode {
	var expenses [2]*expense
	retried, untried := false, false // by the functions that are left out
	for keeper != nil {
		if expenses = m.expensesOf(keeper, send, reply); expenses[0].steps <= maxCallReplaySteps && expenses[1].steps <= m.share(maxKeeperReplaySteps) {
			break
		}
		retried, untried = retried || expenses[0].retried, untried || expenses[0].replays == 0
		from, keeper = m.restartFor(send, keeper)
	}
	if keeper == nil && expenses[0] != nil && reply.Mishap != 0 { // all that is asked of a mishap is how it is retried
		return &effect.Episode{Reply: reply, Attempts: []*effect.Send{send}, Doubt: true, Partial: true, Fails: true}
	}
	episode := m.replayFrom(story, send, reply, from, keeper, expenses)
	if !episode.Retried() && (retried || untried && effect.Has(episode.After, effect.Failed)) {
		unsure := *episode
		unsure.Doubt, unsure.Partial = true, true
		return &unsure
	}
	return episode
}

// A function that can send requests again is played for so many steps of replays:
// for one of its calls, vendor and reply, and in all. The requests that are left,
// of the hundreds below an agent's or a scheduler's loop, are followed as far as that function.
const (
	maxCallReplaySteps   = 20_000
	maxKeeperReplaySteps = 400_000
)

// An expense is what some replays have cost. Those that start near their request, and soon show a schedule, are free.
type expense struct {
	replays, steps int
	retried        bool
}

func (w *World) expensesOf(keeper *activation, send *effect.Send, reply effect.Reply) (expenses [2]*expense) {
	whole := value.Hash(keeper.scope.Func.Symbol)
	if user, ok := (effect.Place{Scope: keeper.scope.Parent, Pos: keeper.scope.At}).In(func(pkg *ir.Package) bool { return pkg.Own }); ok && !keeper.scope.Func.Package().Own {
		whole = value.Mix(whole, value.Hash(user.Scope.Func.Symbol)) // each use of a library's helper is a retry of its own
	}
	call := value.Mix(whole, value.Hash(send.Peer())+reply.Key())
	for p := range send.Outward() {
		if p.Scope.Key == keeper.scope.Key {
			call = value.Mix(call, value.ID(p.Pos.Line))
			break
		}
	}
	for i, key := range []value.ID{call, whole} {
		if w.spent[key] == nil {
			w.spent[key] = new(expense)
		}
		expenses[i] = w.spent[key]
	}
	return expenses
}

func (m *Machine) replayFrom(story *effect.Story, send *effect.Send, reply effect.Reply, from, keeper *activation, expenses [2]*expense) *effect.Episode {
	if from.shape == 0 {
		from.shape = from.Heap.Shape(value.Tuple(slices.Concat(from.args, from.bindings))) | 1
	}
	key := replayKey{wayOf(from, send), reply.Key()}
	known := m.episodes[key]
	if i := slices.IndexFunc(known, func(e shapedEpisode) bool { return e.shape == from.shape }); i >= 0 {
		return known[i].Episode
	}
	if len(known) >= maxIdleShapes && !slices.ContainsFunc(known, func(e shapedEpisode) bool { return len(e.Attempts) == 0 || e.Retried() }) {
		return known[0].Episode
	}
	tuning := from.Heap.Tuning(value.Tuple(slices.Concat(from.args, from.bindings)))
	if i := slices.IndexFunc(known, func(e shapedEpisode) bool { return e.tuning == tuning }); i >= 0 && len(known) >= m.share(maxTunedShapes) {
		return known[i].Episode
	}
	episode := &effect.Episode{Reply: reply, Tested: map[effect.Site]bool{}}
	m.episodes[key] = append(known, shapedEpisode{from.shape, tuning, episode})
	left := m.Steps
	m.refuse(story, send, from, keeper, episode)
	if !m.kept {
		m.kept, m.keptSteps = true, m.keptSteps+m.steps
	}
	m.keptSteps += (left - m.Steps) / keptOfReplay
	if story.FindRetries(send, episode); keeper != nil && (!showsSchedule(episode) || send.Step-from.step > maxLeadSteps || left-m.Steps > maxCallReplaySteps) {
		for _, e := range expenses {
			e.replays, e.steps, e.retried = e.replays+1, e.steps+left-m.Steps, e.retried || episode.Retried()
		}
	}
	if reply.Mishap != 0 && !episode.Retried() && !episode.Endless { // nothing more is asked of it, and there are thousands
		*episode = effect.Episode{Reply: reply, Attempts: []*effect.Send{send}, Inspected: episode.Inspected, Fails: episode.Fails}
	}
	return episode
}

// showsSchedule reports whether a refusal was retried after a wait that can be judged.
// How a failed connection is retried is up to the keeper, and the same for all its callers.
func showsSchedule(e *effect.Episode) bool {
	if !e.Retried() || e.Reply.Mishap != 0 {
		return false
	}
	gap, _ := effect.GapBetween(e.Attempts[0], e.Attempts[1])
	return gap.Length.Bounded()
}

// A replay keeps its root's whole graph in memory. Replays are shared between roots until
// those that have any were played for so many steps.
const (
	maxKeptSteps = 500_000
	keptOfReplay = 16 // a replay keeps one way of its own, about so small a part of its steps
)

func (w *World) forgetEpisodes() {
	if w.keptSteps > maxKeptSteps {
		clear(w.episodes)
		w.keptSteps = 0
	}
}

// wayOf identifies a request and the calls that lead to it from a restart.
func wayOf(from *activation, send *effect.Send) value.ID {
	id := value.Hash(send.Peer() + send.Method + send.Grant)
	for p := range send.Outward() {
		if id = value.Mix(value.Mix(id, value.Hash(p.Scope.Func.Symbol)), value.ID(p.Pos.Line)<<16|value.ID(p.Pos.Col)); p.Scope == from.scope {
			break
		}
	}
	return id
}

// A replay starts at most so many steps before its request, unless it has to.
// Past that lie the setting up of a program, and the other work of a batch or a daemon.
const maxLeadSteps = 3_000

// heedingCalls is how many of the user's calls above a request are played to see
// what they make of its refusal. So is the nearest loop over items.
const heedingCalls = 3

// restartFor returns the call at which the replay of a send starts, and the outermost
// call on the send's goroutine that can send it again, or nil. If below is set, both lie within it, if they can.
func (m *Machine) restartFor(send *effect.Send, below *activation) (from, keeper *activation) {
	own, inLoop := 0, false
	// What the scopes within the current call can do: go round only on a failure, go round for the same item, or for the next.
	var retries, repeats, iterates bool
	for p := range send.Outward() {
		s := p.Scope
		if s.Goroutine != nil && from != nil && !retries && !repeats && !repliesTo(s.Goroutine.Events(), s.Parent) {
			break
		}
		switch loop := s.Loop; {
		case loop == nil:
			repeats = repeats || m.record.ResendsOnFailure(p)
		case m.record.AwaitsFailure(loop):
			retries = true
		case loop.Counted() && !loop.Draining:
			iterates, repeats = true, repeats || m.record.ResendsOnFailure(p)
		default:
			repeats = true
		}
		a := m.activations[s]
		if a == nil {
			continue
		}
		if a == below {
			return cmp.Or(from, a), keeper
		}
		near := send.Step-a.step <= maxLeadSteps
		if retries || repeats && near {
			keeper = a
		}
		if keeper == a || from == nil || near && (own < heedingCalls || iterates && !inLoop) {
			from = a
		}
		if s.Func.Package().Own {
			own++
		}
		inLoop, retries, repeats, iterates = inLoop || iterates, false, false, false
	}
	return from, keeper
}

// heeds reports whether the code that a replay would play can make anything of a refusal.
func (m *Machine) heeds(send *effect.Send) bool {
	from, keeper := m.restartFor(send, nil)
	for p := range send.Outward() {
		if fn := p.Scope.Func; fn.Effects&ir.Discerns != 0 && (fn.Package().Own || p.Scope.Loop != nil) || !p.Pos.IsValid() {
			return true
		}
		if p.Scope == from.scope {
			break
		}
	}
	return keeper != nil
}
