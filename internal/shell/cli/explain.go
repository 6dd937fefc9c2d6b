package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ratelint/ratelint/docs"
	"github.com/ratelint/ratelint/internal/knowledge/profile"
	"github.com/ratelint/ratelint/internal/report/output"
)

func (c *command) explain(args []string) error {
	set := newFlagSet()
	configFile := defineConfigFlag(set)
	names, err := parse(set, args)
	if err != nil {
		return err
	}
	if len(names) != 1 {
		return errors.New("usage: ratelint explain <check|vendor>")
	}
	name := strings.ToLower(names[0])
	if page, found := docs.Check(name); found {
		return c.print([]byte(page))
	}
	profiles, err := c.profiles(*configFile)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(profiles, func(p *profile.Profile) bool { return p.Name == name || strings.EqualFold(p.Title, name) })
	if i < 0 {
		return fmt.Errorf("%q is neither a check nor a vendor; ratelint -h lists the checks, and ratelint vendors the vendors", names[0])
	}
	return c.print(output.Vendor(profiles[i]))
}

func (c *command) vendors(args []string) error {
	set := newFlagSet()
	configFile := defineConfigFlag(set)
	rest, err := parse(set, args)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return errors.New("vendors takes no arguments; for one vendor's rules, run ratelint explain <vendor>")
	}
	profiles, err := c.profiles(*configFile)
	if err != nil {
		return err
	}
	return c.print(output.Vendors(profiles))
}

// profiles returns the profiles that the checks would use here: with the
// config's plans and limits, and with its own APIs.
func (c *command) profiles(configFile string) (profile.Set, error) {
	cfg, err := c.loadConfig(configFile)
	if err != nil {
		return nil, err
	}
	settings, err := cfg.Settings()
	if err != nil {
		return nil, err
	}
	return settings.Profiles(), nil
}
