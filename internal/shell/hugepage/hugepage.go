// Package hugepage saves a short process the page faults of its growing heap.
// Under go vet they are a fifth of the time that a package takes.
package hugepage
