package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ratelint/ratelint/internal/knowledge/fieldpath"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
	"github.com/ratelint/ratelint/internal/knowledge/sdk"
	"github.com/ratelint/ratelint/internal/report/check"
)

// Settings validates the config and returns what the engine needs of it.
func (c *Config) Settings() (check.Settings, error) {
	if c.Version != 0 && c.Version != 1 {
		return check.Settings{}, fieldpath.Errorf("version", "this ratelint reads version 1, not %d", c.Version)
	}
	load := sync.OnceValues(c.profiles)
	var profiles profile.Set
	var err error
	if c.namesVendors() {
		profiles, err = load()
	}
	if err = cmp.Or(
		err,
		eachKey("checks", c.Checks, func(name string, _ bool) error { return validCheck(name) }),
		eachKey("severity", c.Severity, validSeverity),
		fieldpath.Each("exclude", c.Exclude, validGlob),
		fieldpath.Each("sdks", c.SDKs, func(d sdk.Description) error { return validSDK(&d, profiles) }),
		fieldpath.Each("functions", c.Functions, func(f Function) error { return f.validate(profiles) }),
		eachKey("settings", c.Production, c.validSetting),
		eachKey("programs", c.Programs, func(name string, p Program) error { return p.validate(name, profiles) }),
	); err != nil {
		return check.Settings{}, err
	}
	settings := check.Settings{Strict: c.Strict, Tests: c.Tests, Production: c.productionByKey()}
	settings.Profiles = func() profile.Set {
		set, _ := load() // only what the config says of vendors can be wrong
		return set
	}
	for _, f := range c.Functions {
		settings.Declared = append(settings.Declared, check.Declared{Symbol: f.Symbol, Role: f.Role, Rate: f.Rate, Vendor: f.Vendor})
	}
	for i := range c.SDKs {
		settings.SDKs = append(settings.SDKs, c.SDKs[i].Complete())
	}
	return settings, nil
}

func (c *Config) namesVendors() bool {
	return len(c.Profiles)+len(c.Vendors)+len(c.SDKs)+len(c.Functions)+len(c.Programs) > 0
}

func validSDK(d *sdk.Description, profiles profile.Set) error {
	if vendor := d.Defaults[sdk.Vendor].Text; vendor != "" && profiles.Named(vendor) == nil {
		return fieldpath.Under("defaults.vendor", unknownVendor(vendor, profiles))
	}
	return d.ValidateForConfig()
}

func validCheck(name string) error {
	if known := append(CheckNames(), Directive); !slices.Contains(known, name) {
		return unknown("check", name, known)
	}
	return nil
}

func validSeverity(name string, s Severity) error {
	if s != Warning && s != Error {
		return unknown("severity", string(s), []string{string(Warning), string(Error)})
	}
	return validCheck(name)
}

var symbolSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\w[\w.~+/-]*(\.[\pL_][\pL\pN_]*){1,2}$`)
})

func (f Function) validate(profiles profile.Set) error {
	roles := []string{string(check.Wait), string(check.Limiter), string(check.Send)}
	switch {
	case !symbolSyntax().MatchString(f.Symbol):
		return fieldpath.Errorf("symbol", "bad symbol %q: want example.com/pkg.Func or example.com/pkg.Type.Method, with no * or brackets", f.Symbol)
	case !slices.Contains(roles, string(f.Role)):
		return fieldpath.Under("role", unknown("role", string(f.Role), roles))
	case f.Rate != profile.Rate{} && f.Role != check.Limiter:
		return fieldpath.Under("rate", errors.New("only a limiter has a rate"))
	case f.Vendor != "" && f.Role != check.Send:
		return fieldpath.Under("vendor", errors.New("only a send has a vendor"))
	case f.Vendor != "" && profiles.Named(f.Vendor) == nil:
		return fieldpath.Under("vendor", unknownVendor(f.Vendor, profiles))
	}
	return nil
}

// eachKey returns the first error, by key, among the entries of the mapping at path.
func eachKey[V any](path string, entries map[string]V, visit func(string, V) error) error {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if err := visit(key, entries[key]); err != nil {
			return fieldpath.Under(fieldpath.Join(path, key), err)
		}
	}
	return nil
}

func unknown(what, name string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q: there are none to choose from", what, name)
	}
	return fmt.Errorf("unknown %s %q: want one of %s", what, name, strings.Join(known, ", "))
}
