// Ratelint finds misuse of rate-limited APIs in Go code.
//
// Usage:
//
//	ratelint [flags] [packages]
//	go vet -vettool=$(which ratelint) [packages]
//
// Run ratelint -h for the flags and the other commands.
package main

import (
	"os"

	"github.com/ratelint/ratelint/internal/shell/cli"
	"github.com/ratelint/ratelint/internal/shell/hugepage"
	"github.com/ratelint/ratelint/internal/shell/vettool"
)

func main() {
	args := os.Args[1:]
	if vettool.Invoked(args) {
		tuneGC(vetGCPercent)
		os.Exit(vettool.Main(args))
	}
	hugepage.Prefer()
	tuneGC(gcPercent)
	os.Exit(cli.Main(args, os.Stdout, os.Stderr))
}
