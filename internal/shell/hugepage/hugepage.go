// Package hugepage saves a short process the page faults of its growing heap.
// Under go vet they are a fifth of the time that a package takes.
package hugepage

import "runtime"

const reserved = 256 << 20

// Prefer has the heap's next pages be huge ones, where the system gives those only on request.
// It takes addresses, and no memory until they are used.
func Prefer() {
	advise(reserved)
	runtime.GC() // which frees them for the heap to grow into
}
