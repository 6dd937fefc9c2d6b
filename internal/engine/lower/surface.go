package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"io"
	"strings"

	"github.com/ratelint/ratelint/internal/engine/ir"
)

// WriteSurface writes all of a package that bears on the summaries of its importers, its own imports
// aside: what it declares, and the header of the chunk that it passes on, if any. A cache keeps those
// summaries while this stays the same, so lowering must read nothing else of another package, not even a position.
func WriteSurface(w io.Writer, pkg *types.Package, passed *ir.Chunk) {
	fmt.Fprintln(w, pkg.Path(), pkg.Name())
	for _, name := range pkg.Scope().Names() {
		// An importer can come by a value of an unexported type.
		if obj := pkg.Scope().Lookup(name); obj.Exported() || isType(obj) {
			writeObject(w, obj)
		}
	}
	if passed == nil {
		return
	}
	fmt.Fprintln(w, passed.Path, passed.Local, passed.Needs)
	if !passed.Local {
		fmt.Fprintln(w, passed.Size)
	}
	for _, f := range passed.Active {
		if name := f.Name[strings.LastIndexByte(f.Name, '.')+1:]; token.IsExported(name) && !strings.Contains(name, "$") {
			fmt.Fprintln(w, f.Name, f.Effects)
		}
	}
}

// Telltales returns the imports of a package that bear on its importers, even if only its function
// bodies use them. They show which generator wrote an SDK that it hands out.
func Telltales(pkg *types.Package) (paths []string) {
	for _, imported := range pkg.Imports() {
		if shapeOf(imported).family != "" {
			paths = append(paths, imported.Path())
		}
	}
	return paths
}

func isType(obj types.Object) bool {
	_, ok := obj.(*types.TypeName)
	return ok
}

func writeObject(w io.Writer, obj types.Object) {
	fmt.Fprintln(w, types.ObjectString(obj, nil))
	if c, ok := obj.(*types.Const); ok {
		fmt.Fprintln(w, c.Val().Kind(), c.Val().ExactString())
	}
	if named, ok := obj.Type().(*types.Named); ok && named.Obj() == obj {
		for method := range named.Methods() {
			fmt.Fprintln(w, types.ObjectString(method, nil))
		}
	}
}
