package main

import (
	"runtime"
	"runtime/debug"
	"testing"
)

func TestMemoryLimitLeavesRoomForALargeHeap(t *testing.T) {
	live := make([]byte, usualMemory)
	runtime.GC()
	followLiveHeap(usualMemory)
	if limit := debug.SetMemoryLimit(-1); limit < 3*usualMemory {
		t.Errorf("the limit is %d MiB, with %d alive", limit>>20, len(live)>>20)
	}
	runtime.KeepAlive(live)
}
