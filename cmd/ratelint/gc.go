package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// These trade memory for time: most of what a run allocates soon dies, and
// under go vet a process lives for one package.
const (
	gcPercent    = 400
	vetGCPercent = 600
)

// The trade ends at usualMemory. A run that needs more gets a multiple of what it keeps alive.
const (
	usualMemory   = 410 << 20
	memoryPerLive = 3.6
)

// tuneGC paces the collector, unless the user has.
func tuneGC(percent int) {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(percent)
		followLiveHeap(usualMemory)
	}
}

// followLiveHeap sets the limit on memory, and raises it after each collection that
// calls for that. A fixed limit would have a large run do nothing but collect.
func followLiveHeap(limit int64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	live, stacks := int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
	limit = max(limit, int64(memoryPerLive*float64(live))+stacks)
	debug.SetMemoryLimit(limit)
	runtime.AddCleanup(new(*byte), followLiveHeap, limit) // nothing refers to it, so the next collection frees it
}
