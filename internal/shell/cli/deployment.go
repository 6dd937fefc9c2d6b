package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ratelint/ratelint/internal/report"
	"github.com/ratelint/ratelint/internal/report/budget"
	"github.com/ratelint/ratelint/internal/shell/config"
	"github.com/ratelint/ratelint/internal/shell/driver"
)

// deployment ties the programs of the job's configs to those that the run found.
func (c *command) deployment(j *job, result *driver.Result) (budget.Deployment, error) {
	found := map[report.Program]bool{}
	for _, p := range result.Packages {
		for _, site := range p.Sites {
			for _, program := range site.Load.Programs {
				found[program] = true
			}
		}
	}
	configs := []*config.Config{j.cfg}
	for _, part := range j.parts {
		if !slices.Contains(configs, part.cfg) {
			configs = append(configs, part.cfg)
		}
	}
	d := budget.Deployment{Programs: map[report.Program]budget.Deployed{}}
	for _, cfg := range configs {
		for _, name := range slices.Sorted(maps.Keys(cfg.Programs)) {
			if err := c.deploy(&d, cfg, name, found); err != nil {
				return d, fmt.Errorf("%s: programs: %s: %w", cfg.File, name, err)
			}
		}
	}
	return d, nil
}

// deploy adds one entry of a config.
func (c *command) deploy(d *budget.Deployment, cfg *config.Config, name string, found map[report.Program]bool) error {
	entry := cfg.Programs[name]
	deployed := budget.Deployed{Replicas: entry.Copies(), Accounts: entry.Accounts}
	folder, err := os.Stat(filepath.Join(cfg.RootFor(c.dir), filepath.FromSlash(name)))
	if err != nil && strings.HasPrefix(name, ".") { // a slip here would leave replicas out of the totals
		return err
	}
	matched := false
	for program := range found {
		if dir, err := os.Stat(program.Dir); program.Path == name || err == nil && os.SameFile(dir, folder) {
			d.Programs[program], matched = deployed, true
		}
	}
	if !matched && len(entry.Uses) == 0 && entry.Copies() > 0 {
		c.notef("programs: %s is no main package that sends a request in this run, so it is in no total", name)
	}
	if len(entry.Uses) == 0 {
		return nil
	}
	settings, err := cfg.Settings()
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(entry.Uses)) {
		vendor, limit, err := config.BudgetNamed(key, settings.Profiles())
		if err != nil {
			return err
		}
		other := budget.Other{Name: name, Deployed: deployed, Limit: report.LimitOf(vendor, limit), PerSecond: entry.Uses[key].PerSecond()}
		// The configs of several modules may include the same entry.
		if !slices.ContainsFunc(d.Others, func(o budget.Other) bool {
			return o.Name == name && o.Limit.Vendor == vendor.Name && o.Limit.Name == limit.Name
		}) {
			d.Others = append(d.Others, other)
		}
	}
	return nil
}
