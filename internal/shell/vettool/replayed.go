package vettool

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// mayBeReplayed reports whether go vet may later serve this run, which asks
// for facts only, to a user who asks for the package's findings: both have one
// cache key. Such a run has to report. A package with tests of its own is
// vetted together with them, under another key, and would be reported twice.
func (u *unit) mayBeReplayed() bool {
	// A run that writes fixes is not served from one that wrote none.
	writesFixes := u.fix && !u.diff
	return u.isInWorkspace() && !writesFixes && !u.hasOwnTests()
}

// hasOwnTests reports whether some test file belongs to the package itself.
func (u *unit) hasOwnTests() bool {
	entries, _ := os.ReadDir(u.Dir) // the go command has just read it
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		name := entry.Name()
		path := filepath.Join(u.Dir, name)
		if !isTest(name) || name[0] == '_' || name[0] == '.' || slices.Contains(u.IgnoredFiles, path) {
			return false
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly)
		return err == nil && !strings.HasSuffix(file.Name.Name, "_test")
	})
}

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }
