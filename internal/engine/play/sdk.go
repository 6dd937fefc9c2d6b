package play

import (
	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
)

// Refused returns the latest send that was refused on this way, or nil.
func (c *Call) Refused() *effect.Send { return c.attempt }

// NoteDiscerned records that an SDK treats this refusal unlike others.
func (c *Call) NoteDiscerned() { c.script.Discerned = true }

// PageOf returns how the vendor of a request pages it, or nil.
func (c *Call) PageOf(r profile.Request) *profile.Page {
	if match := c.profiles().Find(r); match != nil {
		match.ThroughSDK = true
		return match.Route().Page
	}
	return nil
}

// Quietly plays a call of code that is not in view, and is known not to wait.
func (c *Call) Quietly() value.Value {
	callee := *c.Callee
	callee.Quiet = true
	return c.with(&callee, c.Args).Opaque()
}

// noteLimitError records that finding an error's type recognises the refusal.
// A model says so of its error by giving the pointer the status as an origin.
func (m *Machine) noteLimitError(pos ir.Pos, err value.Iface) {
	if p, ok := err.Value.(value.Ptr); ok && p.Origin.Has(value.Status) {
		m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.Matched, Origin: value.Origin{Sources: value.Status}})
	}
}

// HasOwnMethod reports whether v points to a variable whose type is in view, and has the method.
func (c *Call) HasOwnMethod(v value.Value, name string) bool {
	t := value.ToPtr(v).Object.Type
	if t == nil {
		return false
	}
	named := c.named(t.Pkg, t.ID)
	return named != nil && named.Method(name) != nil
}
