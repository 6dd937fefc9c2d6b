package cli

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/knowledge/model"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/output"
	"github.com/ratelint/ratelint/internal/shell/config"
	"github.com/ratelint/ratelint/internal/shell/driver"
)

// entries are what one vendor's part of a config says about the code.
type entries struct {
	vendor          string
	packages, hosts []string
	routes          []profile.Pattern
}

// ownPart leaves out the included files, which serve other projects too.
func ownPart(cfg *config.Config) *config.Config {
	if cfg.Own != nil {
		return cfg.Own
	}
	return cfg
}

func entriesOf(cfg *config.Config) (all []entries) {
	cfg = ownPart(cfg)
	for _, p := range cfg.Profiles {
		e := entries{vendor: p.Name, packages: p.Packages, hosts: p.Hosts}
		for _, route := range p.Routes {
			e.routes = append(e.routes, route.Match...)
		}
		for _, limit := range p.Limits {
			e.routes = append(e.routes, limit.Routes...)
		}
		all = append(all, e)
	}
	for _, name := range slices.Sorted(maps.Keys(cfg.Vendors)) {
		v := cfg.Vendors[name]
		all = append(all, entries{name, v.Packages, v.Hosts, v.TokenRoutes})
	}
	return all
}

// namesRequests reports whether a config has entries that only the list of requests can confirm.
func namesRequests(cfg *config.Config) bool {
	return slices.ContainsFunc(entriesOf(cfg), func(e entries) bool { return len(e.hosts)+len(e.routes) > 0 })
}

// noteIdleEntries names the entries that match nothing, of each config whose code was all analysed.
func (c *command) noteIdleEntries(j *job, result *driver.Result) {
	done := make(map[*config.Config]bool)
	for _, p := range j.parts {
		if done[p.cfg] || !j.coversAllOf(p) {
			continue
		}
		done[p.cfg] = true
		note := func(kind string, idle []string, remedy string) {
			if len(idle) > 0 {
				c.notef("%s: no match for %s %s; %s", output.Path(c.dir, p.cfg.File), kind, output.Some(idle), remedy)
			}
		}
		packages, functions := idleCode(j, p.cfg)
		note("the package", packages, "give the import path of a package that the module uses")
		note("the function", functions, "write example.com/pkg.Func or example.com/pkg.Type.Method, as it is declared")
		hosts, routes := idleRequests(j, p.cfg, result)
		note("the host", hosts, "if the code does not show it, list the client under packages")
		note("the route", routes, "compare with ratelint budget, or move routes that are not in use to an included file")
		note("the setting", idleSettings(j, p.cfg, result), "name one that a program with requests reads, and write a flag with its dashes")
	}
}

// settingsInUse returns the production values of a config that the code reads.
func settingsInUse(j *job, cfg *config.Config, result *driver.Result) (used []report.Setting) {
	for _, p := range result.Packages {
		if j.partOf[p.Dir].cfg == cfg {
			used = append(used, p.Settings...)
		}
	}
	return used
}

// idleSettings returns the names of the production values that no code reads.
func idleSettings(j *job, cfg *config.Config, result *driver.Result) []string {
	idle := slices.Sorted(maps.Keys(ownPart(cfg).Production))
	for _, s := range settingsInUse(j, cfg, result) {
		idle = slices.DeleteFunc(idle, func(name string) bool { return name == cfg.SettingName(s.Key) })
	}
	return idle
}

// idleCode returns the packages and functions of a config that no part has or imports.
func idleCode(j *job, cfg *config.Config) (packages, functions []string) {
	for _, e := range entriesOf(cfg) {
		packages = append(packages, e.packages...)
	}
	for _, f := range ownPart(cfg).Functions {
		functions = append(functions, f.Symbol)
	}
	for _, p := range j.parts {
		if p.cfg != cfg || len(packages)+len(functions) == 0 {
			continue
		}
		l, failed := goList(p.request, "-deps")
		if failed {
			return nil, nil
		}
		for _, pkg := range l.packages {
			packages = slices.DeleteFunc(packages, func(pattern string) bool {
				return profile.Set{{Packages: []string{pattern}}}.Find(profile.Request{Packages: []string{pkg.ImportPath}}) != nil
			})
			functions = slices.DeleteFunc(functions, pkg.declares)
		}
	}
	return packages, functions
}

// declares reports whether a symbol may be one of the package's functions or methods.
func (pkg listed) declares(symbol string) bool {
	rest, ok := strings.CutPrefix(symbol, pkg.ImportPath+".")
	if !ok {
		rest, ok = strings.CutPrefix(model.Canonical(symbol), model.Canonical(pkg.ImportPath)+".")
	}
	if !ok {
		return false
	}
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles, pkg.IgnoredGoFiles) {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		for n := range ast.Preorder(file) {
			if slices.Contains(declaredBy(n), rest) {
				return true
			}
		}
	}
	return false
}

// declaredBy returns the names, such as "Func" and "Type.Method", that a node declares.
func declaredBy(n ast.Node) (names []string) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		if n.Recv == nil {
			return []string{n.Name.Name}
		}
		for _, receiver := range n.Recv.List {
			for part := range ast.Preorder(receiver.Type) { // the first name in *T[K]
				if name, ok := part.(*ast.Ident); ok {
					return []string{name.Name + "." + n.Name.Name}
				}
			}
		}
	case *ast.TypeSpec:
		if methods, ok := n.Type.(*ast.InterfaceType); ok {
			for _, method := range methods.Methods.List {
				for _, name := range method.Names {
					names = append(names, n.Name.Name+"."+name.Name)
				}
			}
		}
	}
	return names
}

// idleRequests returns the hosts and routes of a config that no request has.
func idleRequests(j *job, cfg *config.Config, result *driver.Result) (hosts, routes []string) {
	settings, _ := cfg.Settings() // the analysis has used them
	byVendor := make(map[string][]report.Site)
	for _, p := range result.Packages {
		for _, site := range p.Sites {
			if j.partOf[p.Dir].cfg == cfg {
				byVendor[site.Vendor] = append(byVendor[site.Vendor], site)
			}
		}
	}
	for _, e := range entriesOf(cfg) {
		sites := byVendor[settings.Profiles().Named(e.vendor).Title]
		for _, host := range e.hosts {
			if !slices.ContainsFunc(sites, func(s report.Site) bool { return mayHaveHost(s, host) }) {
				hosts = append(hosts, profile.CleanHost(host))
			}
		}
		for _, route := range e.routes {
			// With no request at all, the host or the package is what to mend.
			if len(sites) > 0 && !slices.ContainsFunc(sites, func(s report.Site) bool { return mayHaveRoute(s, route) }) {
				routes = append(routes, string(route))
			}
		}
	}
	return hosts, routes
}

func mayHaveHost(site report.Site, entry string) bool {
	host, _, _ := strings.Cut(profile.CleanHost(entry), "/")
	return site.Host == "" || profile.Set{{Hosts: []string{host}}}.Find(profile.Request{Host: site.Host}) != nil
}

func mayHaveRoute(site report.Site, pattern profile.Pattern) bool {
	method, path, ok := strings.Cut(site.Route, " /")
	if !ok {
		return true // its method or path is not known, or it is an SDK's call
	}
	only := &profile.Profile{Routes: []profile.Route{{Match: []profile.Pattern{pattern}}}}
	return (&profile.Match{Profile: only, Method: method, Path: "/" + path}).Route().Match != nil
}
