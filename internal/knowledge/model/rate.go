package model

import (
	"go/token"
	"math"
	"time"

	"github.com/ratelint/ratelint/internal/engine/effect"
	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/play"
	"github.com/ratelint/ratelint/internal/engine/value"
)

const ratePackage = "golang.org/x/time/rate"

func rateModels(t table) {
	t.add(ratePackage, "NewLimiter", ir.Limits, func(c *play.Call) value.Value { return newLimiter(c, c.Num(0), c.Num(1)) })
	t.add(ratePackage, "Every", 0, func(c *play.Call) value.Value { return rateOf(value.True, c.Num(0)) })
	t.add(ratePackage, "Limiter.Wait", limits, waitOnLimiter)
	t.add(ratePackage, "Limiter.WaitN", limits, func(c *play.Call) value.Value {
		takeSeveral(c, c.Num(2))
		return nil
	})
	// Code that looks at the answer is taken to wait, or to drop the request.
	t.add(ratePackage, "Limiter.Allow Limiter.AllowN Limiter.Reserve Limiter.ReserveN", limits, func(c *play.Call) value.Value {
		askLimiter(c, c.Arg(0))
		return value.True
	})
	t.add(ratePackage, "Reservation.OK", 0, yes)
	t.add(ratePackage, "Reservation.Delay Reservation.DelayFrom Reservation.Cancel", 0, nothing)
	t.add(ratePackage, "Limiter.SetBurst Limiter.SetBurstAt", 0, setBurst)
	t.add(ratePackage, "Limiter.SetLimit Limiter.SetLimitAt", 0, func(c *play.Call) value.Value {
		c.Store(value.ToPtr(c.Arg(0)), intervalOf(c.Num(len(c.Args)-1)))
		return nil
	})
	t.add(ratePackage, "Limiter.Limit Limiter.Burst Limiter.Tokens Limiter.TokensAt", 0, func(c *play.Call) value.Value { return unknown(c) })
}

// limits are the effects of taking from a limiter.
const limits = ir.Waits | ir.Limits

// unlimited is the least rate that counts as no limit at all.
const unlimited = 1e300

// rateOf returns the rate a second of count requests in each period.
func rateOf(count, period value.Num) value.Num {
	o := period.Origin.With(count.Origin).Minus(value.Unit)
	if period.Hi <= 0 {
		return value.Exactly(math.MaxFloat64).From(o)
	}
	if period.Hi < float64(time.Millisecond) && !period.Origin.Has(value.Unit) {
		o = o.Plus(value.Unitless)
	}
	rate := value.Arith(token.QUO, value.Scale(count, float64(time.Second)), period, false)
	rate.Origin = o
	return rate
}

func intervalOf(rate value.Num) value.Num {
	if rate.Lo >= unlimited {
		return value.Num{}
	}
	interval := value.Arith(token.QUO, value.Exactly(time.Second), rate, false)
	interval.Origin = value.Origin{Sources: value.Unit | rate.Origin.Sources&value.Override, Literal: rate.Origin.Literal}
	return interval
}

// newLimiter builds a limiter with a rate a second, and a burst.
func newLimiter(c *play.Call, rate, burst value.Num) value.Ptr {
	return c.NewGate(&effect.Gate{Kind: effect.RateLimiter, Rate: rate, Size: burst}, intervalOf(rate))
}

// burstOf points to the burst that a limiter has on the way being played.
func burstOf(gate *effect.Gate) value.Ptr {
	return value.Ptr{Object: &value.Object{ID: value.Mix(gate.ID, value.Hash("burst")), Init: value.AnyNum(gate.ID, value.Origin{})}}
}

func setBurst(c *play.Call) value.Value {
	gate, burst := play.GateOf(c.Arg(0)), c.Num(len(c.Args)-1)
	if gate == nil {
		return nil
	}
	c.Store(burstOf(gate), burst)
	// A burst of 0 may be a pause, and counts only once something takes from the limiter.
	if !burst.Is(0) {
		c.Resize(gate, burst)
	}
	return nil
}

// takeFrom records a take from a limiter, which need not be in view.
func takeFrom(c *play.Call, limiter value.Value, kind effect.WaitKind) {
	c.Wait(takeOf(c, limiter, kind))
}

func takeOf(c *play.Call, limiter value.Value, kind effect.WaitKind) *effect.Wait {
	w := &effect.Wait{Kind: kind, Gate: play.GateOf(limiter), Cancelable: true}
	if w.Gate != nil {
		w.For, w.Builtin = value.ToNum(c.Load(limiter)), w.Gate.Builtin
		if burst := value.ToNum(c.Load(burstOf(w.Gate))); burst.Is(0) {
			c.Resize(w.Gate, burst)
		}
	} else {
		w.For = value.AnyNum(value.IDOf(limiter), value.Origin{Sources: value.OriginOf(limiter).Sources & value.Shared})
		w.Gate = &effect.Gate{ID: w.For.ID, Kind: effect.RateLimiter, Rate: w.For, Size: w.For}
	}
	return w
}

func waitOnLimiter(c *play.Call) value.Value {
	takeFrom(c, c.Arg(0), effect.Limiter)
	return nil
}

// takeSeveral records a wait for so many tokens of the receiver's.
func takeSeveral(c *play.Call, count value.Num) {
	w := takeOf(c, c.Arg(0), effect.Limiter)
	w.For = value.Arith(token.MUL, w.For, count, false)
	c.Wait(w)
}

// askLimiter records a take that does not block, and so does nothing if its result is dropped.
func askLimiter(c *play.Call, limiter value.Value) {
	if c.Flags&ir.Dropped != 0 {
		takeFrom(c, limiter, effect.Ignored)
	} else {
		takeFrom(c, limiter, effect.Limiter)
	}
}

// IgnoresDelay reports whether a method of a reservation says nothing of how long to wait.
func IgnoresDelay(symbol string) bool { return symbol == ratePackage+".Reservation.OK" }
