package hugepage

import "syscall"

func advise(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // without them the run is only slower
}
