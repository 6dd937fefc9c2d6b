package hugepage

import (
	"runtime"
	"syscall"
)

const reserved = 256 << 20

// Prefer has the heap's next pages be huge ones, where the system gives those only on request.
// It takes addresses, and no memory until they are used.
func Prefer() {
	_ = syscall.Madvise(make([]byte, reserved), syscall.MADV_HUGEPAGE) // without them the run is only slower
	runtime.GC()                                                       // which frees them for the heap to grow into
}
