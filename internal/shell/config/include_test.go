package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// loadFiles saves files, and loads the one named app/config.yaml.
func loadFiles(t *testing.T, files map[string]string) (cfg *Config, dir string, err error) {
	t.Helper()
	if dir, err = filepath.EvalSymlinks(t.TempDir()); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cfg, _, err = Load(filepath.Join(dir, "app", "config.yaml"))
	return cfg, dir, err
}

func TestIncludedFilesLieUnderTheConfig(t *testing.T) {
	cfg, dir, err := loadFiles(t, map[string]string{
		"corp/apis.yaml": "\uFEFFprofiles:\r\n- {name: ledger, hosts: [old.example]}\r\n- {name: mail, hosts: [mail.example]}\r\n",
		"corp/all.yaml": `{include: [apis.yaml], strict: true, tests: true, checks: {backoff: off, nolimit: off}, baseline: b.json,
			vendors: {mail: {hosts: [proxy.example], limit: 1/s}, ryno: {limit: 2/s}},
			functions: [{symbol: a.b/c.F, role: wait}]}`,
		"app/config.yaml": `{include: [../corp/all.yaml, ../corp/apis.yaml], strict: false, checks: {backoff: on},
			profiles: [{name: ledger, hosts: [new.example]}], vendors: {mail: {limit: 9/s}},
			functions: [{symbol: a.b/c.F, role: limiter}]}`,
	})
	if err != nil {
		t.Fatal(err)
	}
	settings, err := cfg.Settings()
	if err != nil {
		t.Fatal(err)
	}
	mail := settings.Profiles().Named("mail")
	for what, holds := range map[string]bool{
		"its own switch wins":        !cfg.Strict && cfg.Enabled("backoff"),
		"the others are kept":        cfg.Tests && !cfg.Enabled("nolimit") && cfg.Vendors["ryno"].Limit.PerSecond() == 2,
		"its own profile wins":       slices.Equal(settings.Profiles().Named("ledger").Hosts, []string{"new.example"}),
		"a vendor's keys are merged": slices.Contains(mail.Hosts, "proxy.example") && mail.Limits[0].Rate.PerSecond() == 9,
		"its own function wins":      len(cfg.Functions) == 1 && cfg.Functions[0].Role == "limiter",
		"it knows what is its own":   len(cfg.Own.Profiles) == 1 && len(cfg.Own.Vendors) == 1,
		"a path starts at its file":  cfg.Baseline == filepath.Join(dir, "corp", "b.json"),
		"the hash has their text":    strings.Contains(string(cfg.Included), "mail.example"),
	} {
		if !holds {
			t.Errorf("want that %s: %+v", what, cfg)
		}
	}
}

func TestBadIncludes(t *testing.T) {
	for _, test := range []struct{ config, other, want string }{
		{"strict: true\ninclude: [none.yaml]", "", "config.yaml:2: include[0]: cannot include none.yaml"},
		{"include: other.yaml", "", "config.yaml:1: include: want a list"},
		{"include: [https://corp.example/a.yaml]", "", "want the path of one file"},
		{"include: [.]", "", "config.yaml:1: include[0]: "},
		{"include: [other.yaml]", "include: [config.yaml]", "includes itself"},
		{"include: [other.yaml]", "\n\nchecks: {backof: off}", "other.yaml:3: checks.backof: unknown check"},
		{"include: [other.yaml]\nexclude:\n- /abs", "exclude: [a, b]", "config.yaml:3: exclude[0]: bad glob"},
	} {
		_, _, err := loadFiles(t, map[string]string{"app/config.yaml": test.config, "app/other.yaml": test.other})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.config, err, test.want)
		}
	}
}

func TestIncludesAreBounded(t *testing.T) {
	files := map[string]string{"app/config.yaml": "include: [0.yaml]"}
	for i := range maxIncluded + 1 {
		files[fmt.Sprintf("app/%d.yaml", i)] = fmt.Sprintf("include: [%d.yaml]", i+1)
	}
	if _, _, err := loadFiles(t, files); err == nil || !strings.Contains(err.Error(), "at most 100 files") {
		t.Errorf("got %v", err)
	}
}
