package play

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
)

// Send records a request, and returns it with its reply.
func (c *Call) Send(r effect.Request) *effect.Send {
	send := &effect.Send{
		Place: c.Place(), Request: r, Number: int32(len(c.record.Sends) + 1),
		Before: c.trail, Step: c.steps, Clock: c.clock, Lock: c.lock, Aside: c.aside,
	}
	c.route(send)
	c.scout.find()
	send.Throttles = c.throttlesOf(send.Vendor)
	c.record.Sends = append(c.record.Sends, send)
	if g := send.Goroutine(); g != nil {
		g.Sends = append(g.Sends, send)
	}
	c.note(send)
	c.last = latest{send.Number, send}
	c.noteWayTo(send)
	c.abridged.noteSend(c.Machine, send)
	if c.script != nil {
		c.follow(send)
	}
	return send
}

// noteWayTo keeps the calls that lead to a send, from which it can be played again.
func (m *Machine) noteWayTo(send *effect.Send) {
	if m.activations == nil {
		return
	}
	m.activations[m.root.scope] = m.root
	for _, a := range m.calls {
		m.activations[a.scope] = a
	}
	for _, a := range m.task.callers() {
		m.activations[a.scope] = a
	}
	for p := range send.Outward() {
		m.senders[p.Module()] = true
		if m.Reached[p.Site()] = true; p.Scope == send.Scope {
			m.noteCalled(p)
		}
	}
}

// noteCalled records a call that sends, unless only an aside of its own function leads to it.
func (m *Machine) noteCalled(at effect.Place) {
	if !m.replays && (m.aside == nil || len(m.calls) > 0 && m.aside == m.calls[len(m.calls)-1].aside) {
		m.record.Called[at.Key()], m.habits.Calls[at.Site()] = true, true
	}
}

// ToVendor returns, of the addresses that a URL can have, the first that is a known vendor's. One faulty alternative is enough:
//
//	base := "https://api.example.com"
//	if sandbox {
//		base = "https://sandbox.example.com"
//	}
func (w *World) ToVendor(address value.Str) value.Str {
	i := slices.IndexFunc(address.Parts, func(p value.Part) bool { return p.Hole != 0 })
	if i < 0 || len(address.Parts[i].Alts) == 0 || strings.Count(value.Str{Parts: address.Parts[:i]}.String(), "/") > 2 {
		return address
	}
	for _, start := range (value.Str{Parts: address.Parts[:i+1]}).Expand() {
		whole := value.Concat(start, value.Str{Parts: address.Parts[i+1:], Origin: address.Origin})
		_, rest, _ := strings.Cut(whole.String(), "://")
		if host, path, _ := strings.Cut(rest, "/"); w.profiles().Find(profile.Request{Host: host, Path: "/" + path}) != nil {
			return whole
		}
	}
	return address
}

// route finds the vendor. A URL that came from a reply, such as a next link,
// is taken to be like the URL of that reply's request.
func (c *Call) route(send *effect.Send) {
	if o := send.Host.Origin; o.Has(value.Data) && !send.Host.IsConst() && o.Reply > 0 {
		if from := c.SendOf(o); from != nil && from.Key() == send.Key() {
			send.Vendor, send.Query = from.Vendor, from.Query
			return
		}
	}
	request := profile.Request{Method: send.Method, Host: send.Host.String(), Path: send.Path.String()}
	if send.SDK != nil {
		request.Operation = send.SDK.Name
	}
	request.Fallback = send.Host.Origin.Has(value.Override)
	if !send.Host.IsConst() || request.Host == "" || request.Fallback {
		for p := range send.Outward() {
			if path := p.Scope.Func.Package().Path; c.isBound(path) && !slices.Contains(request.Packages, path) {
				request.Packages = append(request.Packages, path)
			}
		}
	}
	send.Vendor = c.vendorOf(request, send.VendorName)
}

// isBound reports whether some profile claims the requests of a package.
func (w *World) isBound(pkg string) bool {
	bound, known := w.bound[pkg]
	if !known {
		bound = w.profiles().Find(profile.Request{Packages: []string{pkg}}) != nil
		w.bound[pkg] = bound
	}
	return bound
}

// vendorOf gives one match to all requests that look alike. It falls back on the named profile, if there is one.
func (w *World) vendorOf(r profile.Request, name string) *profile.Match {
	key := strings.Join(append([]string{name, r.Method, r.Host, r.Path, r.Operation}, r.Packages...), "\n")
	match, known := w.vendors[key]
	if known {
		return match
	}
	if match = w.profiles().Find(r); match == nil {
		if p := w.profiles().Named(name); p != nil {
			match = &profile.Match{Profile: p, Method: r.Method, Path: r.Path, Bound: true}
		}
	}
	w.vendors[key] = match
	return match
}

func (w *World) throttlesOf(vendor *profile.Match) []effect.Reply {
	replies, known := w.throttles[vendor]
	if !known {
		replies = effect.ThrottlesOf(vendor)
		w.throttles[vendor] = replies
	}
	return replies
}

// SendOf returns the latest send whose reply went into a value, or nil.
func (m *Machine) SendOf(o value.Origin) *effect.Send {
	if o.Reply <= 0 || int(o.Reply) > len(m.record.Sends) {
		return nil
	}
	return m.record.Sends[o.Reply-1]
}

// seeksRefusalInSuccess reports whether a field of a successful reply is compared
// with 429 or with a code of its vendor's refusals, which it never equals.
func (m *Machine) seeksRefusalInSuccess(field, code value.Value) bool {
	u, unknown := field.(value.Unknown)
	if !unknown || u.Origin.Sources&value.FromReply != value.Data {
		return false
	}
	switch code := code.(type) {
	case value.Num:
		return code.Is(http.StatusTooManyRequests)
	case value.Str:
		if send := m.SendOf(u.Origin); send != nil && send.Vendor != nil && len(code.Parts) > 0 {
			asValue := `: "` + code.String() + `"`
			return slices.ContainsFunc(send.Vendor.Replies, func(r profile.Reply) bool { return strings.Contains(r.Body, asValue) })
		}
	}
	return false
}

// OriginOf returns the origin of the parts of a send's reply.
func OriginOf(send *effect.Send, part value.Source) value.Origin {
	if send.Suffers(effect.EmptyPage) {
		return value.Origin{Sources: value.Data | value.Empty, Reply: send.Number}
	}
	if send.Succeeds() {
		return value.Origin{Sources: value.Data, Reply: send.Number}
	}
	return value.Origin{Sources: value.Refusal | part, Reply: send.Number}
}

// Status returns the status of a send's reply. A success has the one that the code expects.
func Status(send *effect.Send) value.Num {
	if !send.Succeeds() {
		return value.Exactly(send.Reply.Status).From(OriginOf(send, value.Status))
	}
	success := value.Origin{Sources: value.Assumed, Reply: send.Number}
	for status := http.StatusOK; status <= http.StatusNoContent; status++ {
		if send.Expects(status) && (status != http.StatusNoContent || !isSharedExit(send)) {
			return value.Exactly(status).From(success)
		}
	}
	return value.Exactly(http.StatusOK).From(success)
}

// isSharedExit reports whether a GET meets a test for 204 only in a helper that sends other methods too:
//
//	func (c *Client) do(method, url string, into any) error {
//		...
//		if resp.StatusCode == http.StatusNoContent {
//			return nil
func isSharedExit(send *effect.Send) bool {
	for p := range send.Outward() {
		fn := p.Scope.Func
		spellsMethod := slices.ContainsFunc(fn.Consts, func(c ir.Const) bool { return c.Text == http.MethodGet })
		if slices.Contains(fn.Successes, http.StatusNoContent) && (spellsMethod || fn.Params < 2 || p.Scope.Parent == nil) {
			return false
		}
	}
	return send.Method == http.MethodGet
}

// Body returns the body of a send's reply.
func Body(send *effect.Send) value.Str {
	o := OriginOf(send, value.Code)
	if send.Reply == nil || send.Reply.Body == "" {
		return value.ToStr(value.Unknown{ID: value.Mix(value.ID(send.Number), value.Hash("body")), Origin: o})
	}
	return send.Reply.Text(send.Reply.Body, TimeOf(send), o)
}

// TimeOf returns when a request was sent.
func TimeOf(send *effect.Send) time.Time {
	return time.Unix(0, int64(min(send.Clock, 1<<62)))
}

// replyHeaders marks the object that holds a reply's headers.
type replyHeaders struct{ send *effect.Send }

func (replyHeaders) Resource() {}

// Headers returns the headers of a send's reply.
func (m *Machine) Headers(send *effect.Send) value.Value {
	u := value.Unknown{ID: m.Fresh(), Origin: OriginOf(send, 0)}
	return value.Ptr{Object: &value.Object{ID: u.ID, Init: u, Resource: replyHeaders{send}}}
}

func (m *Machine) headersOf(v value.Value) *effect.Send {
	if p, ok := v.(value.Ptr); ok {
		if h, ok := p.Object.Resource.(replyHeaders); ok {
			return h.send
		}
	}
	return nil
}

// HeaderValues returns the list of a header's values.
func (m *Machine) HeaderValues(pos ir.Pos, headers value.Value, name value.Str) value.Value {
	text := m.Header(pos, headers, name)
	present := value.IsZero(text).Not()
	if present.Is(0) {
		return value.Missing{Origin: value.OriginOf(text)}
	}
	list := m.List(text)
	list.Len = present
	return list
}

// Header returns the value of a header, of a request or a reply.
func (m *Machine) Header(pos ir.Pos, headers value.Value, name value.Str) value.Value {
	name = name.MapText(http.CanonicalHeaderKey)
	send := m.headersOf(headers)
	if send == nil {
		list, _ := m.Lookup(headers, name)
		return m.Heap.Load(value.ToSlice(list).Element(value.False))
	}
	key, o := name.String(), OriginOf(send, 0)
	if strings.Contains(key, "Remaining") {
		o = o.Plus(value.Remaining)
	}
	unknown := value.Unknown{ID: value.Mix(value.IDOf(headers), value.IDOf(name)), Origin: o}
	if send.Succeeds() || !name.IsConst() {
		return unknown
	}
	m.mark(&effect.Mark{Place: m.place(pos), Kind: effect.ReadReply, Text: key})
	text, sent := send.Reply.Headers[key]
	switch {
	case sent && effect.IsHint(text):
		return send.Reply.Text(text, TimeOf(send), o.Plus(value.Hint))
	case sent:
		return value.Text(text).From(o)
	case !effect.ConcernsLimits(key):
		return unknown
	case send.Reply.Open && strings.Contains(key, "Reset"):
		unknown.Origin = o.Plus(value.Reset)
		return unknown
	case send.Reply.Open && !strings.HasPrefix(key, "Retry-After"):
		return unknown
	}
	return value.Str{Origin: o.Plus(value.Absent)}
}
