package play

import (
	"slices"

	"github.com/ratelint/ratelint/internal/engine/ir"
	"github.com/ratelint/ratelint/internal/engine/value"
)

// noteMiddleware records what a limiting middleware is put around. It holds
// back a whole server's visitors, unless it only ever wraps single handlers:
//
//	mux.Handle("/health", throttled(health))
//	mux.Handle("/search", search)
func (w *World) noteMiddleware(middleware *ir.Func, wrapped []value.Value) {
	w.books.current().pin()
	narrow, seen := w.narrow[middleware]
	w.narrow[middleware] = (narrow || !seen) && len(wrapped) > 0 && !slices.ContainsFunc(wrapped, func(v value.Value) bool {
		handler, known := value.Unwrap(v).(*value.Closure)
		return !known || !w.shield(w.program.Func(handler.Pkg, handler.Symbol))
	})
}

// shield records that a handler, and those that it calls, are behind a limiter. It fails if they may pass a visitor on to any other.
func (w *World) shield(handler *ir.Func) bool {
	if handler == nil {
		return false
	}
	w.shielded[handler] = true
	for _, callee := range handler.Calls() {
		if callee.Serves && (callee.Mode != ir.Static || w.target(callee).fn == nil) {
			return false
		}
	}
	return !slices.ContainsFunc(w.program.Uses(handler), func(next *ir.Func) bool { return next.Traits&ir.Serves != 0 && !w.shielded[next] && !w.shield(next) })
}
