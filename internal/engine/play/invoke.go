package play

import (
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// Method calls a method of an interface value, if the method is in view.
func (c *Call) Method(receiver value.Value, name string, args ...value.Value) (value.Value, bool) {
	callee := anyCallee
	callee.Name = name
	return c.relay(&callee, append([]value.Value{receiver}, args...)).invokeKnown()
}

// on returns the same call with another receiver.
func (c *Call) on(receiver value.Value) *Call {
	args := slices.Clone(c.Args)
	args[0] = receiver
	return c.with(c.Callee, args)
}

func (c *Call) invoke() value.Value {
	declared := c.target(c.Callee).model
	if declared != nil && c.program.Program[c.Callee.Pkg] != nil { // the user's word comes before the code's
		return declared(c)
	}
	invokeOn := func(receiver value.Value) value.Value { return c.on(receiver).invoke() }
	if choice, ok := c.Arg(0).(value.Choice); ok {
		return c.either(callable(choice), invokeOn)
	}
	if result, ok := c.invokeKnown(); ok {
		return result
	}
	if candidates := c.candidates(); len(candidates) > 0 {
		if c.isWorthPlaying(len(candidates)) {
			if len(candidates) > maxNarrowCall {
				c.inWideCall = true
				defer func() { c.inWideCall = false }()
			}
			return c.either(candidates, invokeOn)
		}
		c.Wait(&effect.Wait{Kind: effect.Unseen})
		return c.Opaque()
	}
	switch {
	case declared != nil:
		return declared(c)
	case c.Callee.Doer:
		return c.with(c.Callee, c.Args[1:]).unseenDoer()
	}
	return c.library.Unresolved(c)
}

// maxImplementations is the most that stand for an interface which nothing in view fills.
const maxImplementations = 40

// candidates returns what the receiver can be, if it is of the user's own interface and nothing in view fills it.
func (c *Call) candidates() []value.Value {
	receiver := c.Arg(0)
	if value.IsCode(receiver) || receiver == nil {
		return nil
	}
	var all []value.Value
	implementations := c.program.Implementations(c.Callee)
	for _, impl := range implementations {
		running := slices.ContainsFunc(c.calls, func(a *activation) bool { return a.scope.Func == impl.Method })
		if !running && c.isActive(impl.Method, len(implementations) == 1) {
			all = append(all, value.Iface{Type: impl.Type, Value: receiver})
		}
	}
	if len(all) > maxImplementations {
		c.record.Cut = c.record.Cut || c.Place().InLoop() // each is judged by itself, but not as this loop repeats it
		return nil
	}
	return all
}

// maxNarrowCall is the number of candidates above which a call is wide, as one of a storage backend's methods is.
const maxNarrowCall = 8

// isWorthPlaying reports whether a call's candidates are played. Each is judged by itself too, so those
// of a wide call show something new only under a loop, and the same under each loop that leads to it.
func (c *Call) isWorthPlaying(candidates int) bool {
	at := c.Place()
	switch {
	case candidates <= maxNarrowCall:
		return true
	case c.inWideCall: // as when one backend wraps any other
		return false
	case c.replays:
		return c.script.pick(value.Mix(at.Key(), value.ID(candidates))) != nil
	}
	chain, played := c.wide[at.Site()]
	if !played && at.InLoop() && c.abridged == nil {
		chain, c.wide[at.Site()] = at.Key(), at.Key()
	}
	return chain == at.Key()
}

// isActive reports whether a method does anything about requests or, if it is the only
// implementation, yields data. Any other may be a stand-in for one that an importer supplies.
func (c *Call) isActive(method *ir.Func, sole bool) bool {
	yields := len(method.Results) > 0 && !c.Callee.Context && method.Results[0] != ir.ErrorKind
	return method.Effects&(ir.Waits|ir.Limits) != 0 || c.program.Sends(method) || sole && (yields || method.Effects&^ir.Discerns != 0)
}

// unseenDoer sends through a client that the caller supplied, which may wait.
func (c *Call) unseenDoer() value.Value {
	c.Wait(&effect.Wait{Kind: effect.Unseen})
	call, t := c.resolve("net/http", "net/http.Transport.RoundTrip")
	return t.model(call.with(call.Callee, []value.Value{nil, c.Arg(0)}))
}

// invokeKnown calls a method by the receiver's dynamic type.
func (c *Call) invokeKnown() (value.Value, bool) {
	var t *ir.Type
	switch receiver := c.Arg(0).(type) {
	case value.Iface:
		t = receiver.Type
	case value.Ptr: // a type parameter's value is not boxed
		if own := receiver.Object.Type; own != nil && len(receiver.Path) == 0 {
			t = &ir.Type{ID: "*" + own.ID, Pkg: own.Pkg}
		}
	}
	if n := c.Callee.TypeParam; t == nil && n > 0 && n <= len(c.typeArgs) && c.typeArgs[n-1].Kind != ir.IfaceKind && c.typeArgs[n-1].ID != "" {
		t = &c.typeArgs[n-1]
	}
	if t == nil {
		return nil, false
	}
	args := slices.Clone(c.Args)
	args[0] = value.Unwrap(args[0])
	named := c.named(t.Pkg, t.Name())
	if named == nil {
		call, found := c.with(c.Callee, args).resolve(t.Pkg, t.Name()+"."+c.Callee.Name)
		if found.model == nil {
			return nil, false
		}
		return found.model(call), true
	}
	method := named.Method(c.Callee.Name)
	if method == nil {
		return nil, false
	}
	args[0] = c.receiverOf(method, args[0], strings.HasPrefix(t.ID, "*"))
	if method.Symbol == "" {
		return c.with(c.Callee, args).invokeEmbedded(), true
	}
	call, found := c.with(c.Callee, args).resolve(method.Pkg, method.Symbol)
	return call.callTarget(found, nil, false), true
}

// invokeEmbedded calls a method of an interface that a wrapper embeds. What it
// wraps is never taken to be the same wrapper again, which would not end.
func (c *Call) invokeEmbedded() value.Value {
	if c.spend(1); c.wrappers >= maxCallDepth {
		return c.Opaque()
	}
	callee := *c.Callee
	callee.Interface, callee.TypeParam = nil, 0
	c.wrappers++
	defer func() { c.wrappers-- }()
	return c.with(&callee, c.Args).invoke()
}

// receiverOf follows embedded fields to the value that a method belongs to.
func (c *Call) receiverOf(method *ir.MethodRef, v value.Value, pointer bool) value.Value {
	for i := range method.Via {
		if key := value.FieldKey(&method.Via[i], c.World); !pointer {
			v = value.Get(v, key)
		} else if v = value.ToPtr(v).To(key); method.ViaPointer[i] {
			v = c.Load(v)
		}
		pointer = pointer || method.ViaPointer[i]
	}
	if pointer && !method.ByPointer {
		return c.Load(v)
	}
	return v
}
